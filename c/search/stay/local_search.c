/* Each round takes some of the best route's holes as given, finds a good order of the items on that
 * map, and runs the prices and a narrow beam on a band of cells round the legs of that order. The
 * band keeps the cost in step with the length of the route rather than the size of the map. */
#include "search/stay/local_search.h"

#include <string.h>

#include "search/grid/flood.h"
#include "search/stay/beam.h"
#include "search/tour/heuristic.h"

enum { ITERATIONS = 12, NODES_PER_TICK = 32, WIDTH = 32, MOST_NODES = 1 << 20 };

bool wb_polisher_begin(WbPolisher *polisher, WbSearch *search, const WbSteiner *steiner,
                       WbArena *arena) {
    *polisher = (WbPolisher){.search = search, .steiner = steiner};
    WbOrder order = wb_order_by_manhattan(search);
    polisher->price = wb_sketch_within_k(search, &order, 8);
    return wb_atlas_begin(&polisher->atlas, search, true, arena) &&
           wb_board_copy(&polisher->board, &search->board, search->budget, arena);
}

/* Opens each of the best route's holes with the given chance. */
static void open_some_holes(WbPolisher *polisher, int32_t percent) {
    const WbSearch *search = polisher->search;
    memcpy(polisher->board.kind, search->board.kind, (size_t)search->board.size);
    WbSpot spot = wb_start(search);
    for (int32_t move = 0; move < search->moves.count; move++) {
        spot += search->board.step[search->moves.at[move]];
        if (search->board.kind[spot] == WB_WALL) {
            polisher->board.kind[spot] = wb_random_below(&polisher->random, 100) >= percent;
        }
    }
}

static void refine(WbPolisher *polisher, const WbOrder *order) {
    WbSearch *search = polisher->search;
    int32_t effort = 1 + polisher->rounds / 8;
    int64_t nodes = (int64_t)search->best.ticks * NODES_PER_TICK * effort;
    WbPrices prices = {.arena = wb_arena(search->budget->memory)};
    bool going =
        wb_corridors_build(&prices.corridors, search, order, &polisher->atlas, WB_NEVER / 2,
                           nodes < MOST_NODES ? (int32_t)nodes : MOST_NODES, &prices.arena) &&
        wb_prices_begin(&prices, search, (float)polisher->price);
    while (going && prices.iterations < ITERATIONS + effort) {
        going = wb_prices_improve(&prices);
    }
    int32_t ticks = search->best.ticks;
    if (going && wb_prices_settle(&prices)) {
        wb_beam(&prices, polisher->steiner, WIDTH * effort);
    }
    if (search->best.ticks < ticks) {
        polisher->price = wb_max(1, prices.best_break_price / WB_TICK);
    }
    wb_arena_release(&prices.arena);
}

void wb_polish(WbPolisher *polisher) {
    WbSearch *search = polisher->search;
    int32_t percent = 0;
    int32_t price = polisher->price;
    if (polisher->rounds > 0) {
        percent = polisher->rounds % 4 == 1 ? 100 : wb_random_below(&polisher->random, 100);
        price = price * (2 + wb_random_below(&polisher->random, 7)) / 6;
    }
    open_some_holes(polisher, percent);
    price = wb_min(wb_max(price, 1), WB_MAX_PRICE);
    if (wb_atlas_price(&polisher->atlas, search, &polisher->board, price)) {
        WbOrder order = wb_good_order(&polisher->atlas.legs, search->budget);
        wb_sketch(search, &polisher->board, &order, percent == 100 ? WB_SOLID : price);
        if (polisher->atlas.whole && search->best.ticks <= WB_MAX_PRICED_TICKS) {
            refine(polisher, &order);
        } else {
            wb_sketch_within_k(search, &order, price);
        }
    }
    polisher->rounds++;
}
