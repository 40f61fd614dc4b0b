/* Let walls close, and charge for every pass through one: a half of a hole's price to go straight
 * on, and a quarter to turn. Some shortest route under `stay` then pays at most one price a hole,
 * so the cheapest tour, less K prices, is a lower bound. Night only delays, and is left out.
 *
 * Why at most one price? Draw a shortest route as a graph with one edge a move, and join its end
 * back to the start. Any connected graph with even degrees is a route, so no two cells are joined
 * more than twice, and a double edge is the only way to what lies beyond it: else both could go.
 * A hole that is passed three or four times has at least two double edges. The side trips beyond
 * them may be made in any order, and one order goes straight at most once in three passes, and
 * never in four. */
#include "search/stay/close_bound.h"

#include <math.h>

#include "search/grid/distance_field.h"
#include "search/tour/rest_costs.h"

enum { MOST_TRIES = 10, FREE = 0, TURNING, STRAIGHT, CHARGES };

/* A node is a square and, in a wall, whether it was entered vertically. */
typedef struct {
    int32_t node, cost;
} Arrival;

/* Dijkstra's algorithm, with a queue for each charge, which so stays sorted. */
typedef struct {
    const WbSearch *search;
    WbArena arena;
    int32_t quarter; /* of the price */
    int32_t *costs;  /* by node */
    WB_LIST(Arrival) queues[CHARGES];
    int32_t heads[CHARGES];
} Charged;

static bool leave(Charged *charged, Arrival from) {
    const WbBoard *board = &charged->search->board;
    const WbSquare square = from.node / 2;
    for (int32_t direction = 0; direction < WB_DIRECTIONS; direction++) {
        WbSquare next = square + board->step[direction];
        int32_t charge = board->kind[square] * ((direction ^ from.node) & 1 ? TURNING : STRAIGHT);
        Arrival to = {2 * next + (direction & board->kind[next] & 1),
                      from.cost + 1 + charge * charged->quarter};
        if (board->kind[next] != WB_FRAME && to.cost < charged->costs[to.node]) {
            if (!WB_RESERVE(charged->search->budget, &charged->arena, charged->queues[charge], 1)) {
                return false;
            }
            charged->costs[to.node] = to.cost;
            charged->queues[charge].at[charged->queues[charge].count++] = to;
        }
    }
    return wb_spend(charged->search->budget, 3);
}

/* Takes the cheapest arrival off its queue. Its cost is WB_NEVER if there is none. */
static Arrival next_arrival(Charged *charged) {
    Arrival best = {0, WB_NEVER};
    int32_t chosen = 0;
    for (int32_t charge = 0; charge < CHARGES; charge++) {
        int32_t head = charged->heads[charge];
        if (head < charged->queues[charge].count &&
            charged->queues[charge].at[head].cost < best.cost) {
            best = charged->queues[charge].at[head];
            chosen = charge;
        }
    }
    charged->heads[chosen]++;
    return best;
}

/* Finds the legs between a stop and all those with higher numbers. */
static bool find_legs(Charged *charged, int32_t from, WbLegCosts *legs) {
    const WbSearch *search = charged->search;
    wb_board_fill(&search->board, charged->costs, WB_NEVER);
    wb_board_fill(&search->board, charged->costs + search->board.size, WB_NEVER);
    for (int32_t charge = 0; charge < CHARGES; charge++) {
        charged->heads[charge] = charged->queues[charge].count = 0;
    }
    Arrival at = {2 * search->stops[from], 0};
    charged->costs[at.node] = 0;
    for (int32_t to = from + 1; to < search->item_count + 2; to++) {
        const int32_t *cost = &charged->costs[2 * search->stops[to]];
        for (; at.cost < *cost; at = next_arrival(charged)) {
            if (at.cost == charged->costs[at.node] && !leave(charged, at)) {
                return false;
            }
        }
        legs->cost[from][to] = legs->cost[to][from] = wb_is_free_end(search, to) ? 0 : *cost;
    }
    return true;
}

/* Means nothing once the budget has stopped. */
static int64_t bound_at(const WbSearch *search, int32_t quarter) {
    Charged charged = {search, wb_arena(search->budget->memory), .quarter = quarter};
    WbLegCosts legs = {.item_count = (uint8_t)search->item_count};
    charged.costs = WB_CLAIM(search->budget, &charged.arena, int32_t, 2 * search->board.size);
    bool going = charged.costs != NULL;
    for (int32_t from = 0; going && from <= search->item_count; from++) {
        going = find_legs(&charged, from, &legs);
    }
    wb_arena_release(&charged.arena);
    WbOrder order;
    int32_t cost = going ? wb_best_order(&legs, &order, search->budget) : 0;
    return cost - 4 * (int64_t)quarter * search->rules.breaks;
}

bool wb_close_bound_step(WbCloseBound *climb) {
    const bool first = climb->tries++ == 0;
    const int32_t known = (int32_t)(climb->price / 4);
    const float price = fminf(climb->price * (first ? 1 : climb->factor), WB_MAX_PRICE);
    const int32_t quarter = (int32_t)(price / 4);
    int64_t bound = first || quarter != known ? bound_at(climb->search, quarter) : climb->best;
    wb_raise_bound(climb->search, bound);
    if (first || bound > climb->best) {
        climb->best = bound;
        climb->price = price;
    } else {
        /* The bound is concave in the price: turn back, with a shorter stride. */
        climb->factor = 1 / (climb->tries == 2 ? climb->factor : sqrtf(climb->factor));
    }
    return climb->tries < MOST_TRIES;
}
