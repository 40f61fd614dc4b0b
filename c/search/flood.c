/* Dijkstra's algorithm with only two costs, floor and wall, needs no heap. Cells of each kind
 * become due in the order in which they were found, so two plain queues stay sorted, and the cost
 * with which a cell is first found is final. */
#include "search/flood.h"

#include <string.h>

/* A spot's state has one byte, so that the cells round the front stay in the cache. */
enum { SEEN = 0, UNSEEN = 1, UNSEEN_WALL = 3, STATE_BITS = 2 };

/* A front this small follows a corridor, where branches are cheap because they are predictable. */
enum { NARROW = 4 };

enum { BATCH = 256, BETWEEN_CHORES = 2048 };

typedef struct {
    uint8_t *state;
    int32_t *cost;
    int32_t stride;
    /* Floor is queued from the front of one array, and walls from its back. */
    WbSpot *floor_head, *floor_tail, *wall_head, *wall_tail;
} Flood;

static inline void spread_narrow(Flood *flood, const WbSpot *front, int32_t count,
                                 int32_t arrival) {
    const int32_t steps[] = {1, flood->stride, -1, -flood->stride};
    for (int32_t index = 0; index < count; index++) {
        WbSpot spot = front[index];
        for (int32_t direction = 0; direction < WB_DIRECTIONS; direction++) {
            WbSpot next = spot + steps[direction];
            int32_t state = flood->state[next];
            if (state == SEEN) {
                continue;
            }
            flood->state[next] = SEEN;
            flood->cost[next] = arrival;
            if (state == UNSEEN) {
                *flood->floor_tail++ = next;
            } else {
                *flood->wall_tail-- = next;
            }
        }
    }
}

/* Free of branches, which a random map would mispredict half of the time: first gathers the unseen
 * neighbours with their states, then deals them out to the two queues. */
static inline void spread_wide(Flood *flood, const WbSpot *front, int32_t count, int32_t arrival) {
    uint8_t *state = flood->state;
    const int32_t stride = flood->stride;
    int32_t gathered[WB_DIRECTIONS * BATCH + 1];
    int32_t *found = gathered;
    for (int32_t index = 0; index < count; index++) {
        const WbSpot spot = front[index];
        const WbSpot next[] = {spot + 1, spot + stride, spot - 1, spot - stride};
        const int32_t states[] = {state[next[0]], state[next[1]], state[next[2]], state[next[3]]};
        for (int32_t direction = 0; direction < WB_DIRECTIONS; direction++) {
            state[next[direction]] = SEEN;
            *found = next[direction] << STATE_BITS | states[direction];
            found += states[direction] & UNSEEN;
        }
    }
    for (const int32_t *entry = gathered; entry != found; entry++) {
        WbSpot spot = *entry >> STATE_BITS;
        int32_t wall = *entry >> 1 & 1;
        flood->cost[spot] = arrival;
        *flood->floor_tail = *flood->wall_tail = spot;
        flood->floor_tail += 1 - wall;
        flood->wall_tail -= wall;
    }
}

static inline void spread(Flood *flood, const WbSpot *front, int32_t count, int32_t arrival) {
    if (count <= NARROW) {
        spread_narrow(flood, front, count, arrival);
        return;
    }
    Flood wide = *flood; /* so that the caller's can stay in registers */
    for (int32_t done = 0; done < count; done += BATCH) {
        spread_wide(&wide, front + done, wb_min(count - done, BATCH), arrival);
    }
    *flood = wide;
}

/* When the wall at the head of its queue is to be left. */
static inline int32_t wall_due(const Flood *flood, int32_t price) {
    return flood->wall_head == flood->wall_tail
               ? WB_NEVER
               : wb_min(flood->cost[*flood->wall_head] + price, WB_NEVER);
}

/* Returns the horizon. */
static int32_t run(Flood flood, int32_t price, const int32_t *target_cost, WbBudget *budget) {
    WbSpot *const base = flood.floor_head;
    int32_t due = WB_NEVER;
    int32_t work = 0;
    for (int32_t now = 0;; now++) {
        due = due == WB_NEVER ? wall_due(&flood, price) : due;
        int32_t count = (int32_t)(flood.floor_tail - flood.floor_head);
        now = count == 0 ? due : now;
        if (*target_cost <= now || work > BETWEEN_CHORES + count) {
            if (!wb_spend(budget, work) || *target_cost <= now) {
                return now;
            }
            work = 0;
            /* Reusing the start of the array keeps the queue in the cache. */
            flood.floor_head = memmove(base, flood.floor_head, (size_t)count * sizeof *base);
            flood.floor_tail = base + count;
        }
        for (; due == now; due = wall_due(&flood, price), count++) {
            *flood.floor_tail++ = *flood.wall_head--;
        }
        const WbSpot *front = flood.floor_head;
        flood.floor_head = flood.floor_tail;
        spread(&flood, front, count, now + 1);
        work += count;
    }
}

static void reset(uint8_t *restrict state, int32_t *restrict cost, const WbBoard *board,
                  uint8_t wall_state) {
    const uint8_t *restrict kind = board->kind;
    const int32_t size = board->size;
    for (WbSpot spot = 0; spot < size; spot++) {
        state[spot] = kind[spot] == WB_FRAME ? SEEN : kind[spot] == WB_WALL ? wall_state : UNSEEN;
    }
    for (WbSpot spot = 0; spot < size; spot++) {
        cost[spot] = WB_NEVER;
    }
}

bool wb_flood(WbField *field, const WbBoard *board, WbSpot source, WbSpot target,
              WbBudget *budget) {
    WbArena scratch = wb_arena(budget->memory);
    uint8_t *state = WB_CLAIM(budget, &scratch, uint8_t, board->size);
    /* A wall that is due joins the floor's queue, and so may be in both. */
    int32_t room = 2 * board->size;
    WbSpot *queues = WB_CLAIM(budget, &scratch, WbSpot, room);
    if (state && queues && wb_spend(budget, board->size / 16)) {
        WbSpot *back = queues + room - 1;
        reset(state, field->cost, board, field->price == WB_SOLID ? SEEN : UNSEEN_WALL);
        state[source] = SEEN;
        field->cost[source] = 0;
        queues[0] = source;
        Flood flood = {state, field->cost, board->stride, queues, queues + 1, back, back};
        field->horizon = run(flood, field->price, &field->cost[target], budget);
    }
    wb_arena_release(&scratch);
    return !wb_stopped(budget);
}

/* The direction of a cheapest way on from `spot`: into a `wanted` kind of cell, and straight on,
 * where there is a choice. */
static inline int32_t way_down(const WbField *field, const WbBoard *board, WbSpot spot,
                               int32_t heading, int32_t wanted) {
    int32_t chosen = -1;
    for (int32_t turn = 0; turn < WB_DIRECTIONS; turn++) {
        WbSpot next = spot + board->step[heading ^ turn];
        int32_t kind = board->kind[next];
        if (field->cost[next] + (kind == WB_WALL ? field->price : 0) + 1 == field->cost[spot]) {
            if (kind == wanted) {
                return heading ^ turn;
            }
            chosen = chosen < 0 ? heading ^ turn : chosen;
        }
    }
    return chosen & 3;
}

bool wb_descend(const WbField *field, const WbBoard *board, WbSpot spot, int32_t breaks,
                WbMoves *moves, WbBudget *budget, WbArena *arena) {
    /* Copies, which the compiler need not read again after every byte that is written. */
    const WbField own_field = *field;
    const WbBoard own_board = *board;
    int32_t heading = WB_RIGHT;
    while (own_field.cost[spot] != 0) {
        if (!WB_RESERVE(budget, arena, *moves, 1)) {
            return false;
        }
        uint8_t *out = moves->at + moves->count;
        for (const uint8_t *end = moves->at + moves->capacity;
             out != end && own_field.cost[spot] != 0; out++) {
            heading =
                way_down(&own_field, &own_board, spot, heading, breaks > 0 ? WB_WALL : WB_FLOOR);
            spot += own_board.step[heading];
            breaks -= own_board.kind[spot];
            *out = (uint8_t)heading;
        }
        moves->count = (int32_t)(out - moves->at);
    }
    return true;
}
