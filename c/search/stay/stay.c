/* Items, with walls that stay open. Legs can share a hole, so this is a choice of at most K walls
 * that makes the tour shortest, and no search over (cell, breaks, items) solves it.
 *
 * A Steiner tree decides whether there is a route, and gives a first one. Then two things take
 * turns until the bound meets the best route: local_search.c looks for better routes, and
 * branch_and_bound.c rules out the orders of the items one by one. */
#include "search/stay/stay.h"

#include "search/grid/distance_field.h"
#include "search/stay/branch_and_bound.h"
#include "search/stay/close_bound.h"
#include "search/stay/local_search.h"
#include "search/tour/heuristic.h"
#include "search/tour/tour.h"

enum {
    /* The size up to which the Steiner table is worth having just to prune the beam. */
    MOST_PRUNING_SQUARES = 1 << 18,
    /* Past these a proof is unlikely, and better routes matter more. */
    FEW_ITEMS = 6,
    FEW_SQUARES = 1 << 14,
    /* A few milliseconds. */
    SPARING_WORK = 1 << 19,
};

/* Offers a route, or proves that there is none. */
static void find_first_route(WbSearch *search, WbSteiner *steiner) {
    int32_t breaks = search->rules.breaks;
    WbOrder order = wb_order_by_manhattan(search);
    if (breaks >= WB_MANY_BREAKS) {
        wb_follow_order(search, &search->board, &order,
                        1); /* far quicker than a tree, if it fits K */
    }
    bool going = wb_steiner_begin(steiner, search);
    while (going && steiner->needed <= breaks && breaks < steiner->enough) {
        going = wb_steiner_grow(steiner);
    }
    if (steiner->needed > breaks) {
        wb_raise_bound(search, WB_NEVER);
    } else if (steiner->enough <= breaks) {
        wb_follow_order(search, &steiner->opened, &order, WB_SOLID);
    }
}

static void take_turns(WbSearch *search, WbLocalSearch *local, WbBranching *branching,
                       bool provable) {
    const int64_t *work = &search->budget->deadline.work;
    int64_t credit = 0; /* work that the proof may do before the local search goes on */
    while (!wb_finished(search)) {
        int64_t before = *work;
        if (credit >= 0 && wb_branching_step(branching)) {
            credit -= *work - before;
        } else if (!wb_finished(search)) {
            wb_local_search_step(local);
            credit += (*work - before) * (provable ? 16 : 1);
        }
    }
}

static void improve(WbSearch *search, WbSteiner *steiner, WbArena *arena) {
    bool provable = search->item_count <= FEW_ITEMS && search->board.size <= FEW_SQUARES;
    WbLocalSearch local;
    if (!wb_local_search_begin(&local, search, steiner, arena)) {
        return;
    }
    wb_local_search_step(&local);
    WbBranching branching;
    if (wb_branching_begin(&branching, search, steiner, (float)local.price) &&
        !wb_finished(search)) {
        if (!provable) {
            wb_bound_by_closing(search);
        }
        wb_solve_tour(search);
        while (!wb_finished(search) && steiner->needed > 0 &&
               search->board.size <= MOST_PRUNING_SQUARES >> (steiner->bit_count + 1) &&
               wb_steiner_grow(steiner)) {
        }
        if (search->rules.day_night) {
            wb_raise_bound(search, 2 * steiner->needed); /* a night follows each break */
        }
        take_turns(search, &local, &branching, provable);
    }
    wb_branching_end(&branching);
}

static void find_shortest(WbSearch *search) {
    WbArena scratch = wb_arena(search->budget->memory);
    WbSteiner steiner;
    find_first_route(search, &steiner);
    if (!wb_finished(search)) {
        improve(search, &steiner, &scratch);
    }
    wb_steiner_end(&steiner);
    wb_arena_release(&scratch);
}

/* Replaces the shortest route by an equally short one with fewer breaks, if it finds one. */
static bool spare_a_wall(WbSearch *search, WbBudget *budget) {
    WbSearch frugal = wb_search_with_breaks(search, search->best.breaks - 1);
    frugal.budget = budget;
    /* As if it had a slightly longer route, so that it looks for no other length than this one. */
    frugal.best.ticks = search->best.ticks + wb_tick_step(&frugal);
    frugal.bound = search->best.ticks;
    (frugal.rules.breaks == 0 ? wb_solve_tour : find_shortest)(&frugal);
    bool spared = frugal.best.ticks == search->best.ticks;
    if (spared) {
        wb_take_route(search, &frugal);
    }
    wb_search_end(&frugal);
    return spared;
}

/* Offers the route along the best tree, in place of one that breaks more walls. */
static void offer_tree(WbSearch *search, const WbSteiner *steiner) {
    if (steiner->enough < search->rules.breaks) {
        WbSearch frugal = wb_search_with_breaks(search, steiner->enough);
        WbOrder order = wb_order_by_manhattan(search);
        wb_follow_order(&frugal, &steiner->opened, &order, WB_SOLID);
        if (frugal.best.ticks < WB_NEVER) {
            search->rules = frugal.rules;
            wb_take_route(search, &frugal);
        }
        wb_search_end(&frugal);
    }
}

bool wb_lower_to_fewest_holes(WbSearch *search) {
    WbSteiner steiner;
    for (bool going = wb_steiner_begin(&steiner, search); going;
         going = steiner.needed < steiner.enough && wb_steiner_grow(&steiner)) {
        offer_tree(search, &steiner);
    }
    wb_steiner_end(&steiner);
    return !wb_stopped(search->budget);
}

void wb_solve_stay(WbSearch *search) {
    find_shortest(search);
    /* Limited by work and not by the clock, so that the route is the same under any time limit. */
    WbBudget brief = {
        .memory = search->budget->memory, .deadline = wb_deadline(NULL), .most_work = SPARING_WORK};
    while (wb_proved(search) && search->board.size <= FEW_SQUARES && search->best.breaks > 0 &&
           spare_a_wall(search, &brief)) {
    }
}
