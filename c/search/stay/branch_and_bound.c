/* Branch and bound on the order of the items. A case fixes the order of a few and ignores the rest,
 * which can only shorten a route, so its bound holds for all the orders that extend it. The prices
 * also bound what each missing item would add to each leg. A case that they cannot close is split
 * by where one of those items goes, and the parts start from the cells and shares that it has left.
 * A case with every item cannot be split, and gets more rounds of prices and ever wider beams until
 * it closes.
 */
#include "search/stay/branch_and_bound.h"

#include <float.h>

#include "search/stay/beam.h"
#include "search/tour/rest_costs.h"

enum {
    MOST_NODES = 1 << 22,
    MOST_KEPT_NODES = 1 << 20,
    MOST_OUTLINED_NODES = 1 << 23,
    PARTIAL_ITERATIONS = 6,
    TIMETABLE_WORK = 16, /* for each node: about as much as the first rounds of prices */
    FIRST_BEAM_STAGE = 2,
    LAST_STAGE = 16,
};

/* The item furthest from both ends raises the bound soonest. */
static int32_t most_remote_item(const WbLegCosts *legs) {
    const int32_t start = legs->item_count;
    int32_t chosen = 0;
    int32_t most = 0;
    for (int32_t item = 0; item < legs->item_count; item++) {
        int32_t remoteness = wb_min(legs->cost[start][item], legs->cost[start + 1][item]);
        chosen = remoteness > most ? item : chosen;
        most = wb_max(most, remoteness);
    }
    return chosen;
}

static void add_case(WbBranching *branching, WbOrderCase child) {
    child.bound = wb_max(child.bound, wb_order_cost(&branching->tables.legs, &child.order));
    if (WB_RESERVE(branching->search->budget, &branching->arena, branching->cases, 1)) {
        branching->cases.at[branching->cases.count++] = child;
        if (child.outline) {
            child.outline->users++;
        }
    }
}

/* The missing item that leaves the least to search, which grows steeply with the gap in a case. */
static int32_t item_to_insert(const WbLagrangian *dual) {
    const int32_t most = (wb_ticks_to_beat(dual->search) + 1) * WB_TICK;
    int32_t chosen = 0;
    double least = DBL_MAX;
    for (uint32_t items = wb_missing_items(dual); items != 0; items &= items - 1) {
        const int32_t item = __builtin_ctz(items);
        double left = 0;
        for (int32_t leg = 0; leg < dual->corridors.order.legs; leg++) {
            double gap = wb_max(0, most - dual->insertion[leg][item]);
            left += gap * gap * gap * gap * gap * gap;
        }
        chosen = left < least ? item : chosen;
        least = left < least ? left : least;
    }
    return chosen;
}

/* Splits a case by the leg in which one more item is collected. */
static void split(WbBranching *branching, WbOrderCase parent) {
    const WbLagrangian *dual = parent.dual;
    const int32_t legs = dual->corridors.order.legs;
    const int32_t chosen = item_to_insert(dual);
    WbOutline *outline =
        wb_corridors_outline(&dual->corridors, branching->search->budget, &branching->arena);
    for (int32_t leg = 0; outline && leg < legs; leg++) {
        int32_t bound = wb_max(parent.bound, wb_whole_ticks(dual->insertion[leg][chosen]));
        add_case(branching, (WbOrderCase){.order = wb_order_with(parent.order, leg, chosen),
                                          .bound = bound,
                                          .ticks_per_break = parent.ticks_per_break,
                                          .outline = outline});
    }
    branching->outlined_nodes += dual->corridors.count;
}

bool wb_branching_begin(WbBranching *branching, WbSearch *search, const WbSteiner *steiner,
                        float ticks_per_break) {
    const uint8_t start = (uint8_t)search->item_count;
    *branching = (WbBranching){
        .search = search, .steiner = steiner, .arena = wb_arena(search->budget->memory)};
    if (!wb_tables_begin(&branching->tables, search, true, &branching->arena) ||
        !wb_tables_bound(&branching->tables, search)) {
        return false;
    }
    WbOrder order;
    wb_raise_bound(search, wb_best_order(&branching->tables.legs, &order, search->budget));
    order = wb_order_with((WbOrder){1, {start, start + 1}}, 0,
                          most_remote_item(&branching->tables.legs));
    add_case(branching, (WbOrderCase){.order = order, .ticks_per_break = ticks_per_break});
    return !wb_stopped(search->budget);
}

static void drop_outline(WbBranching *branching, WbOrderCase *open) {
    if (open->outline && --open->outline->users == 0) {
        branching->outlined_nodes -= open->outline->begin[open->outline->order.legs];
        wb_free(&branching->arena, open->outline);
    }
    open->outline = NULL;
}

static void drop_dual(WbBranching *branching, WbOrderCase *open) {
    if (open->dual) {
        branching->kept_nodes -= open->dual->room;
        wb_arena_release(&open->dual->arena);
        wb_free(&branching->arena, open->dual);
        open->dual = NULL;
    }
}

static bool make_dual(WbBranching *branching, WbOrderCase *open) {
    WbSearch *search = branching->search;
    WbLagrangian *dual = open->dual = WB_CLAIM(search->budget, &branching->arena, WbLagrangian, 1);
    if (!dual) {
        return false;
    }
    *dual = (WbLagrangian){.arena = wb_arena(search->budget->memory)};
    int32_t detour =
        wb_ticks_to_beat(search) - wb_order_cost(&branching->tables.legs, &open->order);
    bool made = wb_corridors_build(
                    &dual->corridors, search, &open->order,
                    (WbCorridorLimits){&branching->tables, detour, MOST_NODES, open->outline},
                    &dual->arena) &&
                dual->corridors.whole && wb_lagrangian_begin(dual, search, open->ticks_per_break);
    branching->kept_nodes += dual->room;
    return made;
}

static bool is_complete(const WbBranching *branching, const WbOrderCase *open) {
    return open->order.legs == branching->search->item_count + 1;
}

static bool has_every_stop(const WbCorridors *corridors) {
    bool all = true;
    for (int32_t leg = 0; leg < corridors->order.legs; leg++) {
        all &= corridors->source[leg] != WB_NO_NODE && corridors->target[leg] != WB_NO_NODE;
    }
    return all;
}

/* Raises the case's bound by one stage's worth of work. Returns whether to split it. */
static bool work_on(WbBranching *branching, WbOrderCase *open) {
    WbSearch *search = branching->search;
    WbLagrangian *dual = open->dual;
    int32_t stage = wb_min(open->stage++, LAST_STAGE);
    bool complete = is_complete(branching, open);
    bool hopeful = has_every_stop(&dual->corridors);
    while (hopeful && dual->iterations < (complete ? 4 << stage : PARTIAL_ITERATIONS) &&
           (complete || !dual->promising)) {
        hopeful = wb_lagrangian_improve(dual);
    }
    open->bound = wb_max(open->bound, wb_whole_ticks(dual->best_value));
    open->ticks_per_break = dual->ticks_per_break;
    if (hopeful && search->rules.day_night) {
        open->bound =
            wb_max(open->bound, wb_min(wb_lagrangian_count_waits(dual), search->best.ticks));
        hopeful =
            open->bound <= wb_ticks_to_beat(search) &&
            !(complete && wb_lagrangian_try_timetables(
                              dual, (int64_t)dual->corridors.count * TIMETABLE_WORK << stage));
    }
    if (hopeful && complete && stage >= FIRST_BEAM_STAGE) {
        hopeful = wb_lagrangian_restore_best(dual);
        int32_t width = 128;
        for (int32_t wider = FIRST_BEAM_STAGE; wider < stage; wider++) {
            width *= 3;
        }
        open->bound = wb_max(open->bound, hopeful ? wb_beam(dual, branching->steiner, width) : 0);
    }
    if (!hopeful && !wb_stopped(search->budget)) {
        open->bound = search->best.ticks;
    }
    return !complete && hopeful;
}

/* Which of two cases to work on. Going deep frees outlines, when they take too much memory. */
static bool comes_before(const WbBranching *branching, const WbOrderCase *a, const WbOrderCase *b) {
    if (branching->outlined_nodes > MOST_OUTLINED_NODES && a->stage == 0 && b->stage == 0 &&
        a->order.legs != b->order.legs) {
        return a->order.legs > b->order.legs;
    }
    return a->bound + 2 * a->stage < b->bound + 2 * b->stage;
}

/* Closes the cases that cannot beat the best route, and returns the one to work on, or NULL. */
static WbOrderCase *review(WbBranching *branching) {
    WbSearch *search = branching->search;
    WbOrderCase *chosen = NULL;
    int32_t least = WB_NEVER;
    int32_t kept = 0;
    for (int32_t index = 0; index < branching->cases.count; index++) {
        if (branching->cases.at[index].bound > wb_ticks_to_beat(search)) {
            drop_dual(branching, &branching->cases.at[index]);
            drop_outline(branching, &branching->cases.at[index]);
            continue;
        }
        WbOrderCase *open = &branching->cases.at[kept++];
        *open = branching->cases.at[index];
        least = wb_min(least, open->bound);
        if (open->too_large_at != search->best.ticks &&
            (!chosen || comes_before(branching, open, chosen))) {
            chosen = open;
        }
    }
    branching->cases.count = kept;
    if (wb_spend(search->budget, kept)) {
        wb_raise_bound(search, least);
    }
    return chosen;
}

bool wb_branching_step(WbBranching *branching) {
    WbSearch *search = branching->search;
    WbOrderCase *open = review(branching);
    if (!open || !branching->tables.whole || search->best.ticks > WB_MAX_PRICED_TICKS) {
        return false;
    }
    if (!open->dual && !make_dual(branching, open)) {
        open->too_large_at = search->best.ticks;
        drop_dual(branching, open);
        return true;
    }
    const ptrdiff_t index = open - branching->cases.at;
    const bool splitting = work_on(branching, open);

    if (splitting) {
        split(branching, *open);
        open = &branching->cases.at[index];
        open->bound = wb_stopped(search->budget) ? open->bound : WB_NEVER;
    }
    if (splitting || branching->kept_nodes > MOST_KEPT_NODES) {
        drop_dual(branching, open);
    }
    return true;
}

void wb_branching_end(WbBranching *branching) {
    for (int32_t index = 0; index < branching->cases.count; index++) {
        drop_dual(branching, &branching->cases.at[index]);
    }
    wb_arena_release(&branching->arena);
}
