/* No leg is shorter than its Manhattan distance, and a staircase of steps towards its end is just
 * that long. Of all the staircases, a table over the rectangle between the two stops finds the one
 * with the fewest walls. */
#include "search/tour/staircase.h"

#include "search/tour/heuristic.h"
#include "search/tour/rest_costs.h"

static bool append_staircase(const WbSearch *search, WbSquare from, WbSquare to, WbMoves *moves,
                             WbArena *arena) {
    const WbBoard *board = &search->board;
    const int32_t down = to / board->stride - from / board->stride;
    const int32_t right = to % board->stride - from % board->stride;
    const uint8_t vertical = down > 0 ? WB_DOWN : WB_UP;
    const uint8_t horizontal = right > 0 ? WB_RIGHT : WB_LEFT;
    /* By rows and columns still to go, plus one: the walls on the way. A border stands before. */
    const int32_t height = abs(down) + 2;
    const int32_t width = abs(right) + 2;
    uint16_t *walls = WB_CLAIM(search->budget, arena, uint16_t, height * width);
    if (!walls || !WB_RESERVE(search->budget, arena, *moves, height + width) || !moves->at) {
        return false;
    }
    memset(walls, 0xFF, (size_t)width * sizeof *walls);
    walls[1] = 0;
    for (int32_t row = 1; row < height && wb_spend(search->budget, width / 4); row++) {
        uint16_t *line = walls + row * width;
        WbSquare square = to - (row - 1) * board->step[vertical];
        int32_t count = line[0] = UINT16_MAX;
        for (int32_t col = 1; col < width; col++, square -= board->step[horizontal]) {
            count = wb_min(count, line[col - width]) + board->kind[square];
            line[col] = (uint16_t)count;
        }
    }
    uint8_t heading = horizontal;
    for (int32_t at = height * width - 1; at != width + 1 && !wb_stopped(search->budget);) {
        if (walls[at - 1] != walls[at - width]) {
            heading = walls[at - 1] < walls[at - width] ? horizontal : vertical;
        }
        moves->at[moves->count++] = heading;
        at -= heading == horizontal ? 1 : width;
    }
    wb_free(arena, walls);
    return !wb_stopped(search->budget);
}

void wb_offer_staircases(WbSearch *search) {
    WbLegCosts legs = wb_manhattan_legs(search);
    WbOrder order;
    int32_t bound = wb_best_order(&legs, &order, search->budget);
    WbArena scratch = wb_arena(search->budget->memory);
    WbMoves moves = {0};
    bool going = true;
    for (int32_t leg = 0; going && leg < wb_leg_count(search); leg++) {
        going = append_staircase(search, search->stops[order.stops[leg]],
                                 search->stops[order.stops[leg + 1]], &moves, &scratch);
    }
    if (going) {
        wb_offer(search, &moves);
    }
    wb_raise_bound(search, bound);
    wb_arena_release(&scratch);
}
