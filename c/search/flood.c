/* Dijkstra's algorithm with only two costs, floor and wall, needs no heap. Cells of each kind
 * become due in the order in which they were found, so two plain queues stay sorted, and the cost
 * with which a cell is first found is final. */
#include "search/flood.h"

enum { UNSEEN_FLOOR = WB_NEVER + WB_FLOOR, UNSEEN_WALL = WB_NEVER + WB_WALL, FRAME = -WB_NEVER };

/* One array holds both queues: floor grows from its front and walls from its back. */
typedef struct {
    WbSpot *floor, *wall;
} Ends;

/* Free of branches, which a random map would mispredict half of the time. */
static inline void touch(int32_t *cost, Ends *tails, WbSpot spot, int32_t arrival) {
    int32_t known = cost[spot];
    *tails->floor = spot;
    tails->floor += known == UNSEEN_FLOOR;
    *tails->wall = spot;
    tails->wall -= known == UNSEEN_WALL;
    cost[spot] = wb_min(known, arrival);
}

static inline void leave(int32_t *cost, Ends *tails, WbSpot spot, int32_t stride, int32_t now) {
    touch(cost, tails, spot + 1, now + 1);
    touch(cost, tails, spot + stride, now + 1);
    touch(cost, tails, spot - 1, now + 1);
    touch(cost, tails, spot - stride, now + 1);
}

static void spread(WbField *field, Ends heads, int32_t stride, WbSpot target, WbBudget *budget) {
    int32_t *cost = field->cost;
    const int32_t price = field->price;
    Ends tails = {heads.floor + 1, heads.wall};
    int32_t work = 0;
    for (int32_t now = 0;; now++) {
        if (heads.floor == tails.floor) {
            if (heads.wall == tails.wall || price == WB_SOLID) {
                break;
            }
            now = cost[*heads.wall] + price;
        }
        if (target != WB_EVERYWHERE && cost[target] <= now) {
            field->horizon = now;
            break;
        }
        for (const WbSpot *end = tails.floor; heads.floor != end; work++) {
            leave(cost, &tails, *heads.floor++, stride, now);
        }
        for (; heads.wall != tails.wall && cost[*heads.wall] + price == now; work++) {
            leave(cost, &tails, *heads.wall--, stride, now);
        }
        if (work > 4096) {
            if (!wb_spend(budget, work)) {
                return;
            }
            work = 0;
        }
    }
    wb_spend(budget, work);
}

bool wb_flood(WbField *field, const WbBoard *board, WbSpot source, WbSpot target,
              WbBudget *budget) {
    WbArena scratch = wb_arena(budget->memory);
    const int32_t size = board->size;
    /* The frame is never queued, which leaves a gap between the queues for touch() to write in. */
    WbSpot *queues = WB_CLAIM(budget, &scratch, WbSpot, size);
    if (queues && wb_spend(budget, size / 16)) {
        const uint8_t *restrict kind = board->kind;
        int32_t *restrict cost = field->cost;
        for (WbSpot spot = 0; spot < size; spot++) {
            cost[spot] = kind[spot] == WB_FRAME ? FRAME : WB_NEVER + kind[spot];
        }
        cost[source] = 0;
        queues[0] = source;
        field->horizon = WB_NEVER;
        spread(field, (Ends){queues, queues + size - 1}, board->stride, target, budget);
    }
    wb_arena_release(&scratch);
    return !wb_stopped(budget);
}

bool wb_descend(const WbField *field, const WbBoard *board, WbSpot spot, int32_t breaks,
                WbMoves *moves, WbBudget *budget, WbArena *arena) {
    const int32_t *cost = field->cost;
    int32_t heading = WB_RIGHT;
    while (cost[spot] != 0) {
        if (!WB_RESERVE(budget, arena, *moves, 1)) {
            return false;
        }
        int32_t wanted = breaks > 0 ? WB_WALL : WB_FLOOR;
        int32_t chosen = -1;
        for (int32_t turn = 0; turn < WB_DIRECTIONS; turn++) {
            int32_t direction = heading ^ turn;
            WbSpot next = spot + board->step[direction];
            int32_t kind = board->kind[next];
            if (cost[next] + (kind == WB_WALL ? field->price : 0) + 1 == cost[spot]) {
                chosen = chosen < 0 || kind == wanted ? direction : chosen;
                if (kind == wanted) {
                    break;
                }
            }
        }
        heading = chosen & 3;
        spot += board->step[heading];
        breaks -= board->kind[spot];
        moves->at[moves->count++] = (uint8_t)heading;
    }
    return true;
}
