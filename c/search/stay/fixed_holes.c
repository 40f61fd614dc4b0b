/* The moves follow from the best order of the items, and the waits from the holes' colours on a
 * chessboard. Until it first waits, a walker steps onto the start's colour only at night. So one
 * hole of that colour costs a wait, and after any break a hole of the other colour than the last
 * does. Only with one hole of each colour does it matter which is broken first: beginning with the
 * one that is reached by day costs one wait, and beginning with the other two. */
#include "search/stay/fixed_holes.h"

#include "search/tour/heuristic.h"
#include "search/tour/rest_costs.h"

static bool is_reached_at_night(const WbSearch *search, WbSquare hole) {
    return search->rules.day_night && hole != 0 &&
           wb_manhattan(&search->board, wb_start(search), hole) % 2 == 0;
}

static int32_t fewest_waits(const WbSearch *search, const WbFixedHoles *holes) {
    return is_reached_at_night(search, holes->squares[0]) ||
           is_reached_at_night(search, holes->squares[1]);
}

int32_t wb_most_moves(const WbSearch *search, const WbFixedHoles *holes) {
    int32_t most = wb_ticks_to_beat(search) - fewest_waits(search, holes);
    int32_t straight = wb_manhattan(&search->board, wb_start(search), wb_exit(search));
    return wb_has_exit(search) ? most - ((most ^ straight) & 1) : most;
}

typedef struct {
    WbSearch *search;
    const WbFixedHoles *holes;
    WbArena arena;
    WbRestCosts rest;
    WbBoard opened;
    WbDistanceField field;
    WbOrder order;
    /* For breaking one given hole first: the moves between it and each stop, before and after. */
    WbSquare first, second;
    int32_t before[WB_MAX_STOPS], after[WB_MAX_STOPS];
} Router;

/* Offers `order`, with `second` shut until the leg `breaking`, if any, has gone by `first`.
 */
static void offer_order(Router *router, int32_t breaking) {
    WbSearch *search = router->search;
    WbMoves moves = {0};
    bool going = true;
    for (int32_t leg = 0; going && leg < wb_leg_count(search); leg++) {
        WbSquare from = search->stops[router->order.stops[leg]];
        if (leg <= breaking) {
            router->opened.kind[router->second] = WB_WALL;
        }
        if (leg == breaking) {
            going = wb_append_leg(search, &router->opened, &router->field, from, router->first,
                                  &moves, &router->arena);
            from = router->first;
            router->opened.kind[router->second] = WB_FLOOR;
        }
        going = going &&
                wb_append_leg(search, &router->opened, &router->field, from,
                              search->stops[router->order.stops[leg + 1]], &moves, &router->arena);
    }
    if (going) {
        wb_offer(search, &moves);
    }
}

/* Extends `order`, which has kept to floor so far, to a route that breaks `first` first and takes
 * `left` more moves. No route takes fewer. Offers it and returns true if there is one. */
/* NOLINTNEXTLINE(misc-no-recursion): one level an item */
static bool break_first(Router *router, uint32_t missing, int32_t left) {
    const int32_t exit = router->search->item_count + 1;
    const int32_t leg = router->order.legs;
    const int32_t from = router->order.stops[leg];
    for (uint32_t stops = missing ? missing : 1U << exit; stops != 0; stops &= stops - 1) {
        const int32_t to = __builtin_ctz(stops);
        const int32_t moves = router->holes->open->cost[from][to];
        const uint32_t later = missing & ~(1U << to);
        if (!wb_spend(router->search->budget, 4) ||
            moves + (missing ? wb_rest_cost(&router->rest, later, to, left - moves) : 0) > left) {
            continue;
        }
        router->order.stops[router->order.legs = (uint8_t)(leg + 1)] = (uint8_t)to;
        if (router->before[from] + router->after[to] == moves) {
            if (missing) {
                wb_finish_order(&router->rest, &router->order);
            }
            offer_order(router, leg);
            return true;
        }
        if (missing && router->holes->closed->cost[from][to] == moves &&
            break_first(router, later, left - moves)) {
            return true;
        }
    }
    return false;
}

static bool measure_from_first(Router *router, const WbBoard *board, int32_t *moves) {
    const WbSearch *search = router->search;
    bool done = wb_fill_field(&router->field, board, router->first, WB_EVERYWHERE, search->budget);
    for (int32_t stop = 0; done && stop < search->item_count + 2; stop++) {
        moves[stop] =
            wb_is_free_end(search, stop) ? WB_NEVER : router->field.cost[search->stops[stop]];
    }
    return done;
}

static void offer_best(Router *router, int32_t moves) {
    WbSearch *search = router->search;
    const WbSquare *squares = router->holes->squares;
    const WbOrder empty = {0, {(uint8_t)search->item_count}};
    for (int32_t hole = 0; hole < 2 && squares[hole] != 0; hole++) {
        router->opened.kind[squares[hole]] = WB_FLOOR;
    }
    router->order = empty;
    wb_finish_order(&router->rest, &router->order);
    offer_order(router, -1);
    /* With two waits, a route of more moves is no better, so only one of as many is looked for. */
    if (squares[1] != 0 && search->best.ticks == moves + 2 && fewest_waits(search, router->holes)) {
        router->first = squares[is_reached_at_night(search, squares[0])];
        router->second = squares[!is_reached_at_night(search, squares[0])];
        router->order = empty;
        if (measure_from_first(router, &search->board, router->before) &&
            measure_from_first(router, &router->opened, router->after)) {
            break_first(router, (1U << search->item_count) - 1, moves);
        }
    }
}

void wb_offer_with_holes(WbSearch *search, const WbFixedHoles *holes) {
    WbBudget *budget = search->budget;
    Router router = {search, holes, wb_arena(budget->memory), .field.price = WB_SOLID};
    const int32_t most = wb_most_moves(search, holes);
    if (wb_rest_begin(&router.rest, holes->open, budget, &router.arena)) {
        int32_t moves =
            wb_rest_cost(&router.rest, (1U << search->item_count) - 1, search->item_count, most);
        if (moves <= most && wb_board_copy(&router.opened, &search->board, budget, &router.arena) &&
            (router.field.cost = WB_CLAIM(budget, &router.arena, int32_t, search->board.size))) {
            offer_best(&router, moves);
        }
    }
    wb_arena_release(&router.arena);
}
