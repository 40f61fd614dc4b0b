/* Once the holes are chosen the map is fixed, and only the order of the items is left. A hole
 * changes a leg's length to at most the way to the hole plus the way on from it, so one table of
 * distances from each stop gives the legs for every hole, and one more from a first hole gives them
 * for every second. Nearly all choices are then ruled out by the 1-tree bound, most of them a
 * group at a time: each leg gets whichever hole of the group suits it best. */
#include "search/stay/few_holes.h"

#include "search/stay/fixed_holes.h"

enum {
    /* Walls are listed by patches of the map of this side, so that those of a group are alike. */
    PATCH = 6,
    GROUP = 16,
    GROUP_ROUNDS = 6,
    SINGLE_ROUNDS = 40,
    MOST_PAIRED_WALLS = 1 << 13,
};

/* A hole is of use only between two open cells, of which another hole can be one. */
static bool is_worth_trying(const WbSearch *search, WbSquare square) {
    const WbBoard *board = &search->board;
    if (board->kind[square] != WB_WALL) {
        return false;
    }
    int32_t floors = 0;
    for (int32_t direction = 0; direction < WB_DIRECTIONS; direction++) {
        floors += board->kind[square + board->step[direction]] == WB_FLOOR;
    }
    return floors + search->rules.breaks > 2;
}

static bool list_walls(WbFewHoles *holes) {
    const WbSearch *search = holes->search;
    const int32_t stride = search->board.stride;
    for (int32_t top = 1; top <= search->board.rows; top += PATCH) {
        if (!wb_spend(search->budget, stride) ||
            !WB_RESERVE(search->budget, holes->arena, holes->walls, PATCH * stride)) {
            return false;
        }
        for (int32_t col = 0; col < stride; col++) {
            for (int32_t row = top; row < top + PATCH && row <= search->board.rows; row++) {
                holes->walls.at[holes->walls.count] = row * stride + col;
                holes->walls.count += is_worth_trying(search, row * stride + col);
            }
        }
    }
    return true;
}

static bool fill_field(WbFewHoles *holes, WbSquare source) {
    const WbSearch *search = holes->search;
    return wb_fill_field(&holes->field, &search->board, source, WB_EVERYWHERE, search->budget);
}

/* From the source of the field. */
static int32_t ticks_into(const WbFewHoles *holes, int32_t wall) {
    const int32_t *cost = holes->field.cost + holes->walls.at[wall];
    const int32_t stride = holes->search->board.stride;
    return wb_min(wb_min(wb_min(cost[1], cost[-1]), wb_min(cost[stride], cost[-stride])) + 1,
                  WB_NEVER);
}

bool wb_few_holes_begin(WbFewHoles *holes, WbSearch *search, WbArena *arena) {
    WbBudget *budget = search->budget;
    const int32_t stops = search->item_count + 2;
    *holes = (WbFewHoles){.search = search,
                          .arena = arena,
                          .width = (stops + 3) / 4 * 4,
                          .legs.item_count = (uint8_t)search->item_count,
                          .field.price = WB_SOLID,
                          .next = -1};
    if (!list_walls(holes)) {
        return false;
    }
    const size_t numbers = (size_t)holes->walls.count * (size_t)holes->width + 1;
    if ((search->rules.breaks == 2 && holes->walls.count > MOST_PAIRED_WALLS) ||
        numbers + 6 * (size_t)search->board.size >
            wb_memory_left(budget->memory) / sizeof(int32_t)) {
        return false;
    }
    holes->ticks = WB_CLAIM(budget, holes->arena, int32_t, numbers);
    holes->field.cost = WB_CLAIM(budget, holes->arena, int32_t, search->board.size);
    if (!holes->ticks || !holes->field.cost) {
        return false;
    }
    memset(holes->ticks, 0, numbers * sizeof(int32_t));
    for (int32_t from = 0; from < stops && fill_field(holes, search->stops[from]); from++) {
        for (int32_t wall = 0; wall < holes->walls.count; wall++) {
            holes->ticks[(size_t)wall * (size_t)holes->width + (size_t)from] =
                ticks_into(holes, wall);
        }
        for (int32_t to = 0; to < stops; to++) {
            holes->legs.cost[from][to] =
                wb_is_free_end(search, to) ? 0 : holes->field.cost[search->stops[to]];
        }
    }
    return !wb_stopped(budget);
}

/* The first of two holes, or no hole: then `ticks` is NULL. */
typedef struct {
    WbSquare square;
    const int32_t *ticks;
    WbLegCosts legs; /* with it open */
} FirstHole;

WB_ALWAYS_INLINE WbInts ints_at(const int32_t *at) {
    WbInts ints;
    memcpy(&ints, at, sizeof ints);
    return ints;
}

/* Shortens `legs` by opening `wall`, with the field filled from `first`. Says whether any changed.
 */
static bool open_wall(const WbFewHoles *holes, const FirstHole *first, int32_t wall,
                      WbLegCosts *legs) {
    const int32_t width = holes->width;
    int32_t ticks[WB_LEG_ROW] = {0};
    memcpy(ticks, holes->ticks + (size_t)wall * (size_t)width, (size_t)width * sizeof *ticks);
    if (first->ticks) {
        const int32_t between = ticks_into(holes, wall);
        for (int32_t stop = 0; stop < width; stop++) {
            ticks[stop] = wb_min(ticks[stop], first->ticks[stop] + between);
        }
    }
    WbInts changed = {0};
    for (int32_t from = 0; from <= legs->item_count; from++) {
        for (int32_t to = 0; to < width; to += 4) {
            WbInts known = ints_at(&legs->cost[from][to]);
            WbInts gain = ints_at(ticks + to) + ticks[from] - known;
            gain &= gain >> 31;
            changed |= gain;
            wb_put_ints(&legs->cost[from][to], known + gain);
        }
    }
    wb_spend(holes->search->budget, width * width / 32 + 2);
    return wb_any((WbBytes)changed);
}

static bool is_ruled_out(WbFewHoles *holes, const WbLegCosts *legs, int32_t most, int32_t rounds) {
    return wb_one_tree_bound(legs, &holes->penalties, most, rounds, holes->search->budget) > most;
}

/* Tries each wall from `begin` on as the last hole. */
static void try_last_holes(WbFewHoles *holes, const FirstHole *first, int32_t begin) {
    WbSearch *search = holes->search;
    for (; begin < holes->walls.count && !wb_finished(search); begin += GROUP) {
        const int32_t end = wb_min(begin + GROUP, holes->walls.count);
        WbLegCosts legs = first->legs;
        bool changed = false;
        for (int32_t wall = begin; wall < end; wall++) {
            changed |= open_wall(holes, first, wall, &legs);
        }
        if (!changed || is_ruled_out(holes, &legs, wb_ticks_to_beat(search), GROUP_ROUNDS)) {
            continue;
        }
        for (int32_t wall = begin; wall < end; wall++) {
            WbFixedHoles fixed = {{holes->walls.at[wall], first->square}, &holes->legs, &legs};
            legs = first->legs;
            if (open_wall(holes, first, wall, &legs) &&
                !is_ruled_out(holes, &legs, wb_most_moves(search, &fixed), SINGLE_ROUNDS)) {
                wb_offer_with_holes(search, &fixed);
            }
        }
    }
}

void wb_few_holes_step(WbFewHoles *holes) {
    WbSearch *search = holes->search;
    FirstHole first = {.legs = holes->legs};
    const int32_t wall = holes->next++;
    if (wall < 0) {
        wb_offer_with_holes(search, &(WbFixedHoles){.closed = &holes->legs, .open = &holes->legs});
    } else if (fill_field(holes, holes->walls.at[wall])) {
        open_wall(holes, &first, wall, &first.legs);
        first.square = holes->walls.at[wall];
        first.ticks = holes->ticks + wall * holes->width;
    }
    try_last_holes(holes, &first, wall + 1);
    if ((search->rules.breaks == 1 || holes->next == holes->walls.count) && !wb_finished(search)) {
        wb_raise_bound(search, WB_NEVER);
    }
}
