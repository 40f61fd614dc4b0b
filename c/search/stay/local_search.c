/* Each round takes some of the best route's holes as given, finds a good order of the items on that
 * map, and runs the prices and a narrow beam on a band of cells round the legs of that order. The
 * band keeps the cost in step with the length of the route rather than the size of the map. */
#include "search/stay/local_search.h"

#include <string.h>

#include "search/grid/distance_field.h"
#include "search/stay/beam.h"
#include "search/tour/heuristic.h"

enum { ITERATIONS = 12, NODES_PER_TICK = 32, WIDTH = 32, MOST_NODES = 1 << 20 };

bool wb_local_search_begin(WbLocalSearch *local, WbSearch *search, const WbSteiner *steiner,
                           WbArena *arena) {
    *local = (WbLocalSearch){.search = search, .steiner = steiner};
    WbOrder order = wb_order_by_manhattan(search);
    local->price = wb_follow_order_within_k(search, &order, 8);
    return wb_tables_begin(&local->tables, search, true, arena) &&
           wb_board_copy(&local->board, &search->board, search->budget, arena);
}

/* Opens each of the best route's holes with the given chance. */
static void open_some_holes(WbLocalSearch *local, int32_t percent) {
    const WbSearch *search = local->search;
    memcpy(local->board.kind, search->board.kind, (size_t)search->board.size);
    WbSquare square = wb_start(search);
    for (int32_t move = 0; move < search->moves.count; move++) {
        square += search->board.step[search->moves.at[move]];
        if (search->board.kind[square] == WB_WALL) {
            local->board.kind[square] = wb_random_below(&local->random, 100) >= percent;
        }
    }
}

static void refine(WbLocalSearch *local, const WbOrder *order) {
    WbSearch *search = local->search;
    int32_t effort = 1 + local->rounds / 8;
    int64_t nodes = (int64_t)search->best.ticks * NODES_PER_TICK * effort;
    WbLagrangian dual = {.arena = wb_arena(search->budget->memory)};
    bool going = wb_corridors_build(
                     &dual.corridors, search, order,
                     (WbCorridorLimits){&local->tables, WB_NEVER / 2,
                                        nodes < MOST_NODES ? (int32_t)nodes : MOST_NODES, NULL},
                     &dual.arena) &&
                 wb_lagrangian_begin(&dual, search, (float)local->price);
    while (going && dual.iterations < ITERATIONS + effort) {
        going = wb_lagrangian_improve(&dual);
    }
    int32_t ticks = search->best.ticks;
    if (going && wb_lagrangian_restore_best(&dual)) {
        wb_beam(&dual, local->steiner, WIDTH * effort);
    }
    if (search->best.ticks < ticks) {
        local->price = wb_max(1, dual.best_break_price / WB_TICK);
    }
    wb_arena_release(&dual.arena);
}

void wb_local_search_step(WbLocalSearch *local) {
    WbSearch *search = local->search;
    int32_t percent = 0;
    int32_t price = local->price;
    if (local->rounds > 0) {
        percent = local->rounds % 4 == 1 ? 100 : wb_random_below(&local->random, 100);
        price = price * (2 + wb_random_below(&local->random, 7)) / 6;
    }
    open_some_holes(local, percent);
    price = wb_min(wb_max(price, 1), WB_MAX_PRICE);
    if (wb_tables_price(&local->tables, search, &local->board, price)) {
        WbOrder order = wb_good_order(&local->tables.legs, search->budget);
        wb_follow_order(search, &local->board, &order, percent == 100 ? WB_SOLID : price);
        if (local->tables.whole && search->best.ticks <= WB_MAX_PRICED_TICKS) {
            refine(local, &order);
        } else {
            wb_follow_order_within_k(search, &order, price);
        }
    }
    local->rounds++;
}
