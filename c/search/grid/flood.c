/* Dijkstra's algorithm with only two costs, floor and wall, needs no heap. Cells of each kind
 * become due in the order in which they were found, so two plain queues stay sorted, and the cost
 * with which a cell is first found is final. */
#include "search/grid/flood.h"

#include "core/lanes.h"

/* A square's state has one byte, so that the cells round the front stay in the cache. Four states,
 * each shifted by its direction, make two sets of directions: to new floor, and to new walls. */
enum { SEEN = 0, NEW_FLOOR = 1, NEW_WALL = 1 << WB_DIRECTIONS, SETS = 1 << WB_DIRECTIONS };

enum { BETWEEN_CHORES = 2048 };

typedef struct {
    WbSquare *head, *tail;
} Queue;

/* For each set of directions, its steps side by side. */
typedef struct {
    WbInts steps[SETS];
    int32_t count[SETS];
} StepTable;

typedef struct {
    uint8_t *state;
    int32_t *cost;
    int32_t stride, price;
    const StepTable *table;
    Queue floor, walls;
} Flood;

static StepTable step_table(const WbBoard *board) {
    StepTable table = {0};
    for (int32_t set = 0; set < SETS; set++) {
        for (int32_t direction = 0; direction < WB_DIRECTIONS; direction++) {
            if (set >> direction & 1) {
                table.steps[set][table.count[set]++] = board->step[direction];
            }
        }
    }
    return table;
}

WB_ALWAYS_INLINE uint32_t new_neighbours(const Flood *flood, WbSquare square) {
    const uint8_t *at = flood->state + square;
    return at[1] + 2U * at[flood->stride] + 4U * at[-1] + 8U * at[-flood->stride];
}

/* Always writes four squares, so a queue needs that much room past its tail. */
WB_ALWAYS_INLINE void enqueue(Queue *queue, const StepTable *table, WbSquare square, uint32_t set) {
    WbInts squares = table->steps[set] + square;
    memcpy(queue->tail, &squares, sizeof squares);
    queue->tail += table->count[set];
}

/* Queues the new walls round `square`, and returns the directions to new floor. */
WB_ALWAYS_INLINE uint32_t look_round(Flood *flood, WbSquare square) {
    uint32_t found = new_neighbours(flood, square);
    uint8_t *at = flood->state + square;
    at[1] = at[flood->stride] = at[-1] = at[-flood->stride] = SEEN;
    enqueue(&flood->walls, flood->table, square, found / SETS);
    return found % SETS;
}

/* Free of branches, which a random map would mispredict half of the time. */
WB_ALWAYS_INLINE void leave(Flood *flood, WbSquare square) {
    enqueue(&flood->floor, flood->table, square, look_round(flood, square));
}

WB_ALWAYS_INLINE void cost_walls(const Flood *flood, const WbSquare *first, int32_t cost) {
    for (; first != flood->walls.tail; first++) {
        flood->cost[*first] = cost;
    }
}

/* When the wall at the head of its queue is to be left. */
WB_ALWAYS_INLINE int32_t wall_due(const Flood *flood) {
    return flood->walls.head == flood->walls.tail
               ? WB_NEVER
               : wb_min(flood->cost[*flood->walls.head] + flood->price, WB_NEVER);
}

/* Leaves the floor that costs `now` and the walls that are due then. Returns how many. */
WB_ALWAYS_INLINE int32_t advance(Flood *flood, int32_t now) {
    const WbSquare *floor_end = flood->floor.tail;
    const WbSquare *walls_end = flood->walls.tail;
    int32_t count = (int32_t)(floor_end - flood->floor.head);
    /* A loop of its own, so that its cache misses do not hold up the writes of states. */
    for (const WbSquare *square = flood->floor.head; square != floor_end; square++) {
        flood->cost[*square] = now;
    }
    while (flood->floor.head != floor_end) {
        leave(flood, *flood->floor.head++);
    }
    const int32_t due = now - flood->price;
    for (; flood->walls.head != walls_end && flood->cost[*flood->walls.head] == due; count++) {
        leave(flood, *flood->walls.head++);
    }
    cost_walls(flood, walls_end, now + 1);
    return count;
}

/* Moves a front of one square straight on for as long as it finds just that way open, and before
 * `until`. Returns the tick that it got to. The test is a predictable branch, so unlike in
 * `advance` a step need not wait for the one before. */
WB_ALWAYS_INLINE int32_t go_straight(Flood *flood, int32_t now, int32_t until) {
    WbSquare square = *--flood->floor.tail;
    const uint32_t heading = new_neighbours(flood, square) % SETS;
    const int32_t step = flood->table->steps[heading][0];
    until = flood->table->count[heading] == 1 ? until : now;
    for (;; square += step) {
        const WbSquare *walls_end = flood->walls.tail;
        uint32_t found = look_round(flood, square);
        flood->cost[square] = now++;
        cost_walls(flood, walls_end, now);
        if (found != heading || now >= until) {
            enqueue(&flood->floor, flood->table, square, found);
            return now;
        }
    }
}

/* Advances a front of one square until it widens or a wall is due, and returns the tick then. */
static int32_t follow_corridor(Flood *flood, int32_t now) {
    while (flood->walls.head != flood->walls.tail && !new_neighbours(flood, *flood->walls.head)) {
        flood->walls.head++; /* it leads nowhere new, so it need not interrupt */
    }
    int32_t until = wb_min(wall_due(flood), now + 1 + wb_min(flood->price, BETWEEN_CHORES));
    while (now < until && flood->floor.tail - flood->floor.head == 1) {
        now = go_straight(flood, now, until);
    }
    return now;
}

/* Returns the horizon. */
static int32_t run(Flood flood, const int32_t *target_cost, WbBudget *budget) {
    WbSquare *const base = flood.floor.head;
    int32_t work = 0;
    for (int32_t now = 0;;) {
        int32_t count = (int32_t)(flood.floor.tail - flood.floor.head);
        now = count == 0 ? wall_due(&flood) : now;
        if (*target_cost <= now || work > BETWEEN_CHORES + count) {
            if (!wb_spend(budget, work) || *target_cost <= now) {
                return now;
            }
            work = 0;
            /* Reusing the start of the array keeps the queue in the cache. */
            flood.floor.head = memmove(base, flood.floor.head, (size_t)count * sizeof *base);
            flood.floor.tail = base + count;
        }
        int32_t followed = count == 1 ? follow_corridor(&flood, now) - now : 0;
        work += followed ? followed : advance(&flood, now);
        now += followed ? followed : 1;
    }
}

static void reset_states(uint8_t *state, const WbBoard *board, uint8_t wall_state) {
    const uint8_t *kind = board->kind;
    for (WbSquare square = 0, size = board->size; square < size; square += WB_LANE_BYTES) {
        WbBytes kinds = wb_bytes_at(kind + square);
        wb_put_bytes(state + square, (wb_equal(kinds, WB_FLOOR) & (uint8_t)NEW_FLOOR) |
                                         (wb_equal(kinds, WB_WALL) & wall_state));
    }
}

bool wb_flood(WbField *field, const WbBoard *board, WbSquare source, WbSquare target,
              WbBudget *budget) {
    WbArena scratch = wb_arena(budget->memory);
    uint8_t *state = WB_CLAIM(budget, &scratch, uint8_t, board->size);
    WbSquare *floor = WB_CLAIM(budget, &scratch, WbSquare, board->size + WB_DIRECTIONS);
    WbSquare *walls = WB_CLAIM(budget, &scratch, WbSquare, board->size + WB_DIRECTIONS);
    if (state && floor && walls && wb_spend(budget, board->size / 16)) {
        wb_board_fill(board, field->cost, WB_NEVER);
        reset_states(state, board, field->price == WB_SOLID ? SEEN : NEW_WALL);
        state[source] = SEEN;
        floor[0] = source;
        StepTable table = step_table(board);
        Flood flood = {.state = state,
                       .cost = field->cost,
                       .stride = board->stride,
                       .price = field->price,
                       .table = &table,
                       .floor = {floor, floor + 1},
                       .walls = {walls, walls}};
        field->horizon = run(flood, &field->cost[target], budget);
    }
    wb_arena_release(&scratch);
    return !wb_stopped(budget);
}

/* The direction of a cheapest way on from `square`: into a `wanted` kind of cell, and straight on,
 * where there is a choice. */
static inline int32_t way_down(const WbField *field, const WbBoard *board, WbSquare square,
                               int32_t heading, int32_t wanted) {
    int32_t chosen = -1;
    for (int32_t turn = 0; turn < WB_DIRECTIONS; turn++) {
        WbSquare next = square + board->step[heading ^ turn];
        int32_t kind = board->kind[next];
        if (field->cost[next] + (kind == WB_WALL ? field->price : 0) + 1 == field->cost[square]) {
            if (kind == wanted) {
                return heading ^ turn;
            }
            chosen = chosen < 0 ? heading ^ turn : chosen;
        }
    }
    return chosen & 3;
}

/* How many steps, up to `most`, lead straight down over floor with no wall as cheap beside them. */
static int32_t steps_straight_down(const WbField *field, const WbBoard *board, WbSquare square,
                                   int32_t heading, int32_t most) {
    const int32_t *costs = field->cost;
    const int32_t step = board->step[heading];
    const int32_t aside = board->step[heading ^ 1];
    int32_t steps = 0;
    for (int32_t lower = costs[square] - 1; steps < most; steps++, lower--, square += step) {
        int32_t by_wall = lower - field->price;
        if (costs[square + step] != lower || board->kind[square + step] != WB_FLOOR ||
            costs[square + aside] == by_wall || costs[square - aside] == by_wall) {
            break;
        }
    }
    return steps;
}

bool wb_descend(const WbField *field, const WbBoard *board, WbSquare square, int32_t breaks,
                WbMoves *moves, WbBudget *budget, WbArena *arena) {
    int32_t heading = WB_RIGHT;
    while (field->cost[square] != 0) {
        if (!WB_RESERVE(budget, arena, *moves, 1)) {
            return false;
        }
        heading = way_down(field, board, square, heading, breaks > 0 ? WB_WALL : WB_FLOOR);
        square += board->step[heading];
        breaks -= board->kind[square];
        moves->at[moves->count++] = (uint8_t)heading;
        int32_t steps =
            steps_straight_down(field, board, square, heading, moves->capacity - moves->count);
        memset(moves->at + moves->count, heading, (size_t)steps);
        moves->count += steps;
        square += steps * board->step[heading];
    }
    return true;
}
