/* Branch and bound on the order of the items. A case fixes the order of a few and ignores the rest,
 * which can only shorten a route, so its bound holds for all the orders that extend it. A case that
 * the prices cannot close is split by where the next item goes. A case with every item cannot be
 * split, and gets more rounds of prices and ever wider beams until it closes.
 *
 * The work is scheduled by counting, never by the clock, so a proved puzzle has one route. */
#include "search/stay/branch_and_bound.h"

#include "search/stay/beam.h"

enum {
    MOST_NODES = 1 << 22,
    MOST_KEPT_NODES = 1 << 21,
    FIRST_BEAM_STAGE = 2,
    LAST_STAGE = 16,
};

/* The most remote items first: they raise the bounds soonest. */
static void sequence_items(WbBranching *branching) {
    const WbLegCosts *legs = &branching->tables.legs;
    int32_t count = legs->item_count;
    int32_t remoteness[WB_MAX_ITEMS] = {0};
    for (int32_t item = 0; item < count; item++) {
        remoteness[item] = wb_min(legs->cost[count][item], legs->cost[count + 1][item]);
    }
    for (int32_t place = 0; place < count; place++) {
        int32_t chosen = 0;
        for (int32_t item = 1; item < count; item++) {
            chosen = remoteness[item] > remoteness[chosen] ? item : chosen;
        }
        branching->items[place] = (uint8_t)chosen;
        for (int32_t item = 0; item < count; item++) {
            remoteness[item] = wb_min(remoteness[item], legs->cost[chosen][item]);
        }
    }
}

static void split(WbBranching *branching, WbOrderCase parent) {
    if (!WB_RESERVE(branching->search->budget, &branching->arena, branching->cases,
                    parent.order.legs)) {
        return;
    }
    for (int32_t leg = 0; leg < parent.order.legs; leg++) {
        WbOrder order = wb_order_with(parent.order, leg, branching->items[parent.order.legs - 1]);
        branching->cases.at[branching->cases.count++] = (WbOrderCase){
            .order = order,
            .bound = wb_max(parent.bound, wb_order_cost(&branching->tables.legs, &order)),
            .ticks_per_break = parent.ticks_per_break};
    }
}

bool wb_branching_begin(WbBranching *branching, WbSearch *search, const WbSteiner *steiner,
                        float ticks_per_break) {
    uint8_t start = (uint8_t)search->item_count;
    *branching = (WbBranching){
        .search = search, .steiner = steiner, .arena = wb_arena(search->budget->memory)};
    if (!wb_tables_begin(&branching->tables, search, true, &branching->arena) ||
        !wb_tables_bound(&branching->tables, search)) {
        return false;
    }
    wb_raise_bound(search, wb_least_order_cost(&branching->tables.legs, search->budget));
    sequence_items(branching);
    split(branching,
          (WbOrderCase){.order = {1, {start, start + 1}}, .ticks_per_break = ticks_per_break});
    return !wb_stopped(search->budget);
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
    bool made = wb_corridors_build(&dual->corridors, search, &open->order, &branching->tables,
                                   detour, MOST_NODES, &dual->arena) &&
                dual->corridors.whole && wb_lagrangian_begin(dual, search, open->ticks_per_break);
    branching->kept_nodes += dual->room;
    return made;
}

static bool is_complete(const WbBranching *branching, const WbOrderCase *open) {
    return open->order.legs == branching->search->item_count + 1;
}

/* Raises the case's bound by one stage's worth of work. Returns whether to split it. */
static bool work_on(WbBranching *branching, WbOrderCase *open) {
    WbSearch *search = branching->search;
    WbLagrangian *dual = open->dual;
    int32_t stage = wb_min(open->stage++, LAST_STAGE);
    bool complete = is_complete(branching, open);
    bool hopeful = true;
    while (hopeful && dual->iterations < 4 << stage && (complete || !dual->promising)) {
        hopeful = wb_lagrangian_improve(dual);
    }
    open->bound = wb_max(open->bound, wb_whole_ticks(dual->best_value));
    open->ticks_per_break = dual->ticks_per_break;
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
    return !complete && hopeful && (dual->promising || stage >= 1);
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
            continue;
        }
        WbOrderCase *open = &branching->cases.at[kept++];
        *open = branching->cases.at[index];
        least = wb_min(least, open->bound);
        if (open->too_large_at != search->best.ticks &&
            (!chosen || open->bound + 2 * open->stage < chosen->bound + 2 * chosen->stage)) {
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
    bool splitting = work_on(branching, open);
    if (splitting || branching->kept_nodes > MOST_KEPT_NODES) {
        drop_dual(branching, open);
    }
    if (splitting) {
        WbOrderCase parent = *open;
        open->bound = WB_NEVER;
        split(branching, parent);
    }
    return true;
}

void wb_branching_end(WbBranching *branching) {
    for (int32_t index = 0; index < branching->cases.count; index++) {
        drop_dual(branching, &branching->cases.at[index]);
    }
    wb_arena_release(&branching->arena);
}
