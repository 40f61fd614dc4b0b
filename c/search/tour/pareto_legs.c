/* One search from each stop finds its legs to all the others. */
#include "search/tour/pareto_legs.h"

#include <string.h>

#include "search/grid/block_sweep.h"
#include "search/grid/sweep.h"

static bool add_way(WbWays *ways, WbCost way, WbBudget *budget, WbArena *arena) {
    if (!WB_RESERVE(budget, arena, *ways, 1)) {
        return false;
    }
    ways->at[ways->count++] = way;
    return true;
}

/* The quicker sweep if K allows it, and else the other. */
typedef struct {
    WbBlockSweep blocks;
    WbSweep walkers;
} Sweeps;

static void sweep_from(Sweeps *sweeps, int32_t from, int32_t phase, WbWays *ways, WbArena *arena) {
    WbBlockSweep *blocks = &sweeps->blocks;
    WbSweep *sweep = &sweeps->walkers;
    const WbSearch *search = sweep->search;
    const bool by_blocks = search->rules.breaks <= WB_MAX_BLOCK_BREAKS;
    const int32_t stops = search->item_count + 2;
    const uint8_t *in_block[WB_MAX_STOPS] = {0};
    int32_t known[WB_MAX_STOPS] = {0};
    int32_t open_legs = stops;
    bool going = by_blocks ? wb_block_sweep_begin(blocks, search->stops[from], phase)
                           : wb_sweep_begin(sweep, search->stops[from], phase);
    for (int32_t to = 0; to < stops && going && by_blocks; to++) {
        in_block[to] = wb_block_spare(blocks, search->stops[to]);
    }
    for (int32_t ticks = 0; going && open_legs > 0;
         ticks++, going =
                      going && (by_blocks ? wb_block_sweep_tick(blocks) : wb_sweep_tick(sweep))) {
        for (int32_t to = 0; to < stops && going; to++) {
            int32_t spare = in_block[to] ? *in_block[to] : sweep->spare[search->stops[to]];
            if (spare > known[to]) {
                WbCost way = {ticks, wb_sweep_breaks(sweep, spare)};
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
    Sweeps sweeps = {{.search = search, .arena = &scratch}, {.search = search, .arena = &scratch}};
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
                sweep_from(&sweeps, from, phase, ways, arena);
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
