/* One search from each stop finds its legs to all the others. */
#include "search/tour/pareto_legs.h"

#include <string.h>

#include "search/grid/sweep.h"

static bool add_way(WbWays *ways, WbCost way, WbBudget *budget, WbArena *arena) {
    if (!WB_RESERVE(budget, arena, *ways, 1)) {
        return false;
    }
    ways->at[ways->count++] = way;
    return true;
}

static void sweep_from(WbSweep *sweep, int32_t from, int32_t phase, WbWays *ways, WbArena *arena) {
    const WbSearch *search = sweep->search;
    const int32_t stops = search->item_count + 2;
    int32_t known[WB_MAX_STOPS] = {0};
    int32_t open_legs = stops;
    bool going = wb_sweep_begin(sweep, search->stops[from], phase);
    for (; going && open_legs > 0; going = going && wb_sweep_tick(sweep)) {
        for (int32_t to = 0; to < stops && going; to++) {
            int32_t spare = sweep->spare[search->stops[to]];
            if (spare > known[to]) {
                WbCost way = {sweep->ticks, wb_sweep_breaks(sweep, spare)};
                going = add_way(&ways[to], way, search->budget, arena);
                open_legs -= way.breaks == 0;
                known[to] = spare;
            }
        }
    }
}

/* Where breaks are none or are not counted, a distance field is quicker. */
static void field_from(const WbSearch *search, WbDistanceField *field, int32_t from, WbWays *ways,
                       WbArena *arena) {
    bool going =
        wb_fill_field(field, &search->board, search->stops[from], WB_EVERYWHERE, search->budget);
    for (int32_t to = 0; to < search->item_count + 2 && going; to++) {
        int32_t ticks = field->cost[search->stops[to]];
        going = ticks >= WB_NEVER || add_way(&ways[to], (WbCost){ticks, 0}, search->budget, arena);
    }
}

static bool reaches_all(const WbSearch *search, const WbWays *ways) {
    for (int32_t to = 0; to < search->item_count + 2; to++) {
        if (ways[to].count == 0) {
            return false;
        }
    }
    return true;
}

WbParetoLegs *wb_pareto_legs(const WbSearch *search, bool free_breaks, WbArena *arena) {
    WbBudget *budget = search->budget;
    WbParetoLegs *pareto = WB_CLAIM(budget, arena, WbParetoLegs, 1);
    if (!pareto) {
        return NULL;
    }
    memset(pareto, 0, sizeof *pareto);
    pareto->phases = search->rules.day_night ? 2 : 1;
    WbArena scratch = wb_arena(budget->memory);
    WbSweep sweep = {.search = search, .arena = &scratch};
    WbDistanceField field = {.price = free_breaks ? 0 : WB_SOLID,
                             .day_night = search->rules.day_night};
    if (free_breaks || search->rules.breaks == 0) {
        field.cost = WB_CLAIM(budget, &scratch, int32_t, search->board.size);
    }
    for (int32_t from = search->item_count; from >= 0 && !pareto->stranded && !wb_stopped(budget);
         from--) {
        for (int32_t phase = 0; phase < pareto->phases; phase++) {
            WbWays *ways = pareto->ways[phase][from];
            field.wall_parity = 1 - phase;
            if (field.cost) {
                field_from(search, &field, from, ways, arena);
            } else {
                sweep_from(&sweep, from, phase, ways, arena);
            }
            if (!wb_has_exit(search)) {
                ways[search->item_count + 1].count = 0;
                add_way(&ways[search->item_count + 1], (WbCost){0, 0}, budget, arena);
            }
        }
        pareto->stranded = !reaches_all(search, pareto->ways[0][search->item_count]);
    }
    wb_arena_release(&scratch);
    return wb_stopped(budget) ? NULL : pareto;
}
