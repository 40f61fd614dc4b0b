/* Lagrangian relaxation. Legs are tied together by two things: they share K, and a hole that one
 * leg makes is free for the others. Untie them: let a break have a price, split each wall's price
 * among the legs, and let every leg take its cheapest way alone, paying its part of each wall that
 * it enters. A real route pays at most one whole price for each of its at most K holes, so
 *
 *     sum of the cheapest legs - price * K
 *
 * is a lower bound on its ticks, whatever the price and the split. The bound is best when each
 * wall's price rests on the legs that want it, and the legs want about K walls in all. Each round
 * nudges the shares and the price that way. Night only delays a walker, so the bound holds then. */
#include "search/stay/lagrangian.h"

#include <math.h>
#include <string.h>

#include "search/stay/night_bound.h"

enum {
    MOST_TICKS_PER_BREAK = 4000,
    BUCKETS = 4096, /* a power of two above the cost of any one move, in ticks */
    ON_PATH = -1,   /* in `slack`, while shares are updated */
    SLACK_STEPS = 48,
};

static int32_t most_value(const WbLagrangian *dual) {
    return wb_ticks_to_beat(dual->search) * WB_TICK;
}

bool wb_lagrangian_begin(WbLagrangian *dual, WbSearch *search, float ticks_per_break) {
    int32_t count = dual->room = dual->corridors.count;
    dual->search = search;
    dual->breaks = wb_min(search->rules.breaks, search->best.ticks);
    dual->ticks_per_break = ticks_per_break;
    dual->best_value = -WB_NEVER;
    /* The queue has the buckets' heads, then up to three entries of two numbers for each node. */
    int32_t *block = WB_CLAIM(search->budget, &dual->arena, int32_t, 10 * count + BUCKETS + 4);
    if (!block) {
        return false;
    }
    dual->price = block;
    dual->to_end = block + count;
    dual->slack = block + 2 * count;
    dual->trip = block + 3 * count;
    dual->queue = block + 4 * count;
    memset(dual->queue, 0, BUCKETS * sizeof(int32_t));
    return true;
}

/* A bucket for each tick, holding a list of nodes. */
typedef struct {
    int32_t *heads;
    int32_t (*entries)[2];
    int32_t used;
} Buckets;

static inline Buckets empty_buckets(const WbLagrangian *dual) {
    return (Buckets){dual->queue, (int32_t(*)[2])(dual->queue + BUCKETS), 0};
}

static inline void add(Buckets *buckets, int32_t node, uint32_t tick) {
    buckets->entries[++buckets->used][0] = node;
    buckets->entries[buckets->used][1] = buckets->heads[tick % BUCKETS];
    buckets->heads[tick % BUCKETS] = buckets->used;
}

/* Dijkstra's algorithm from the nodes in the buckets. A move costs at least a tick, so the nodes of
 * one bucket cannot improve each other. A node's cost leaves out its own price. It skips the nodes
 * whose cost with their price and, if given, `to_end`, would be more than `most`. */
static inline void spread(const WbLagrangian *dual, Buckets buckets, int32_t move, int32_t *cost,
                          const int32_t *to_end, int32_t most) {
    const WbCorridors *corridors = &dual->corridors;
    const int32_t *price = dual->price;
    cost[WB_NO_NODE] = -WB_NEVER;
    for (uint32_t tick = 0, taken = 0; taken < (uint32_t)buckets.used; tick++) {
        for (int32_t entry = buckets.heads[tick % BUCKETS]; entry != 0;
             entry = buckets.entries[entry][1], taken++) {
            int32_t node = buckets.entries[entry][0];
            int32_t arrival = cost[node] + price[node] + move;
            for (int32_t direction = 0; direction < WB_DIRECTIONS; direction++) {
                int32_t next = corridors->next[node][direction];
                int32_t known = cost[next];
                if (arrival >= known ||
                    arrival + price[next] + (to_end ? to_end[next] : 0) > most) {
                    continue;
                }
                cost[next] = arrival;
                uint32_t due = (uint32_t)(arrival + price[next]) / WB_TICK;
                if (due != (uint32_t)(known + price[next]) / WB_TICK) {
                    add(&buckets, next, due);
                }
            }
        }
        buckets.heads[tick % BUCKETS] = 0;
    }
}

static inline void find_costs(const WbLagrangian *dual, int32_t leg, int32_t source, int32_t *cost,
                              const int32_t *to_end, int32_t most) {
    for (int32_t node = dual->corridors.begin[leg], end = dual->corridors.begin[leg + 1];
         node < end; node++) {
        cost[node] = WB_NEVER;
    }
    Buckets buckets = empty_buckets(dual);
    cost[source] = 0;
    add(&buckets, source, 0);
    spread(dual, buckets, WB_TICK, cost, to_end, most);
}

/* The cheapest walk along a leg that takes in one more node is a way along it with a side trip
 * there and back, which pays twice for its moves but once for its walls. */
static void find_side_trips(const WbLagrangian *dual, int32_t leg) {
    const int32_t begin = dual->corridors.begin[leg];
    const int32_t end = dual->corridors.begin[leg + 1];
    const int32_t most = most_value(dual) - dual->value;
    Buckets buckets = empty_buckets(dual);
    for (int32_t node = begin; node < end; node++) {
        int32_t slack = wb_min(dual->slack[node], (BUCKETS - 1) * WB_TICK);
        dual->trip[node] = dual->slack[node] <= most ? slack - dual->price[node] : WB_NEVER;
        if (dual->slack[node] <= most) {
            add(&buckets, node, (uint32_t)slack / WB_TICK);
        }
    }
    const bool one_way = wb_is_free_end(dual->search, dual->corridors.order.stops[leg + 1]);
    spread(dual, buckets, one_way ? WB_TICK : 2 * WB_TICK, dual->trip, NULL, most);
    for (int32_t node = begin; node < end; node++) {
        dual->trip[node] += dual->price[node];
    }
}

uint32_t wb_missing_items(const WbLagrangian *dual) {
    uint32_t missing = (1U << dual->search->item_count) - 1;
    for (int32_t place = 1; place <= dual->corridors.order.legs; place++) {
        missing &= ~(1U << dual->corridors.order.stops[place]);
    }
    return missing;
}

/* False if some item that the order lacks fits in no leg. */
static bool bound_insertions(WbLagrangian *dual) {
    const int32_t legs = dual->corridors.order.legs;
    for (int32_t leg = 0; leg < legs; leg++) {
        find_side_trips(dual, leg);
    }
    for (uint32_t items = wb_missing_items(dual); items != 0; items &= items - 1) {
        const int32_t item = __builtin_ctz(items);
        int32_t least = WB_NEVER;
        for (int32_t leg = 0; leg < legs; leg++) {
            int32_t node = wb_node_at(&dual->corridors, leg, dual->search->stops[item]);
            int32_t *bound = &dual->insertion[leg][item];
            *bound = wb_max(*bound, node == WB_NO_NODE ? WB_NEVER : dual->value + dual->trip[node]);
            least = wb_min(least, *bound);
        }
        if (least > most_value(dual)) {
            return false;
        }
    }
    return wb_spend(dual->search->budget, 3 * dual->corridors.count);
}

static void find_slack(const WbLagrangian *dual, int32_t leg) {
    const WbCorridors *corridors = &dual->corridors;
    int32_t cost = dual->after[leg] - dual->after[leg + 1];
    find_costs(dual, leg, corridors->source[leg], dual->slack, dual->to_end,
               cost + most_value(dual) - dual->value);
    for (int32_t node = corridors->begin[leg], end = corridors->begin[leg + 1]; node < end;
         node++) {
        dual->slack[node] += dual->price[node] + dual->to_end[node] - cost;
    }
}

/* Finds the bound, costs and slacks for the current prices. False if no route can beat the best. */
static bool evaluate(WbLagrangian *dual) {
    const WbCorridors *corridors = &dual->corridors;
    WbBudget *budget = dual->search->budget;
    int32_t allowance = dual->break_price * dual->breaks;
    dual->after[corridors->order.legs] = 0;
    for (int32_t leg = corridors->order.legs - 1; leg >= 0; leg--) {
        int32_t later = dual->after[leg + 1];
        find_costs(dual, leg, corridors->target[leg], dual->to_end, NULL,
                   most_value(dual) + allowance - later);
        dual->after[leg] = later + dual->to_end[corridors->source[leg]];
        dual->value = dual->after[leg] - allowance;
        if (!wb_spend(budget, 4 * (corridors->begin[leg + 1] - corridors->begin[leg])) ||
            dual->value > most_value(dual)) {
            return false;
        }
    }
    for (int32_t leg = 0; leg < corridors->order.legs; leg++) {
        find_slack(dual, leg);
    }
    return wb_spend(budget, 2 * corridors->count);
}

static void price_from_shares(WbLagrangian *dual) {
    WbNode *nodes = dual->corridors.nodes;
    int32_t dearest = wb_min(MOST_TICKS_PER_BREAK, WB_MAX_PRICED_TICKS / dual->breaks);
    dual->ticks_per_break = fminf(fmaxf(dual->ticks_per_break, 0.01F), (float)dearest);
    dual->break_price = (int32_t)(dual->ticks_per_break * WB_TICK);
    memset(dual->price, 0, (size_t)dual->corridors.count * sizeof(int32_t));
    for (int32_t first = 0; first < dual->corridors.count; first++) {
        if (!nodes[first].first) {
            continue;
        }
        float sum = 0;
        for (int32_t node = first; node != WB_NO_NODE; node = nodes[node].twin) {
            sum += nodes[node].share;
        }
        float scale = 1 / sum;
        int32_t unshared = dual->break_price; /* so that rounding can never overcharge */
        for (int32_t node = first; node != WB_NO_NODE; node = nodes[node].twin) {
            nodes[node].share *= scale;
            int32_t price = (int32_t)(nodes[node].share * (float)dual->break_price);
            unshared -= dual->price[node] = wb_min(price, unshared);
        }
    }
}

/* Follows the cheapest way along each leg, and returns the sum of the shares of its walls. */
static float follow_legs(WbLagrangian *dual) {
    const WbCorridors *corridors = &dual->corridors;
    float wanted = 0;
    dual->moves.count = 0;
    for (int32_t leg = 0; leg < corridors->order.legs; leg++) {
        int32_t heading = 0;
        for (int32_t node = corridors->source[leg]; node != corridors->target[leg];) {
            int32_t next = corridors->next[node][heading];
            while (next == WB_NO_NODE ||
                   dual->to_end[next] + dual->price[next] + WB_TICK != dual->to_end[node]) {
                heading = (heading + 1) % WB_DIRECTIONS;
                next = corridors->next[node][heading];
            }
            if (!WB_RESERVE(dual->search->budget, &dual->arena, dual->moves, 1)) {
                return wanted;
            }
            dual->moves.at[dual->moves.count++] = (uint8_t)heading;
            node = next;
            dual->slack[node] = ON_PATH;
            wanted += corridors->nodes[node].wall ? corridors->nodes[node].share : 0;
        }
    }
    return wanted;
}

static void nudge(WbLagrangian *dual, float wanted) {
    float step = 1 / sqrtf(1 + 0.1F * (float)dual->iterations);
    /* A share grows on a leg's cheapest way, and shrinks with its slack, up to three breaks' worth.
     */
    float factors[SLACK_STEPS + 2] = {expf(step / 5), 1};
    float decay = expf(-6 * step / SLACK_STEPS);
    for (int32_t index = 2; index < SLACK_STEPS + 2; index++) {
        factors[index] = factors[index - 1] * decay;
    }
    float steps_per_slack = SLACK_STEPS / (3 * dual->ticks_per_break * WB_TICK);
    for (int32_t node = WB_NO_NODE + 1; node < dual->corridors.count; node++) {
        float steps = (float)dual->slack[node] * steps_per_slack;
        int32_t index = 1 + (steps < SLACK_STEPS ? (int32_t)steps : SLACK_STEPS);
        float *share = &dual->corridors.nodes[node].share;
        *share = *share * factors[dual->slack[node] == ON_PATH ? 0 : index] + step / 500;
    }
    float excess = (wanted - (float)dual->breaks) / (float)dual->breaks;
    dual->ticks_per_break *= expf(0.4F * step * fminf(excess, 1));
}

static void keep_if_best(WbLagrangian *dual) {
    if (dual->value > dual->best_value) {
        dual->best_value = dual->value;
        dual->best_break_price = dual->break_price;
        for (int32_t node = 0; node < dual->corridors.count; node++) {
            dual->corridors.nodes[node].kept_price = dual->price[node];
        }
    }
}

static void prune(WbLagrangian *dual, int32_t *slack) {
    int32_t most_slack = most_value(dual) - dual->value;
    int32_t hopeless = 0;
    for (int32_t node = WB_NO_NODE + 1; node < dual->corridors.count; node++) {
        hopeless += slack[node] > most_slack;
    }
    if (hopeless > dual->corridors.count / 8) {
        wb_corridors_prune(&dual->corridors, slack, most_slack);
    }
}

bool wb_lagrangian_improve(WbLagrangian *dual) {
    WbSearch *search = dual->search;
    price_from_shares(dual);
    const bool complete = wb_missing_items(dual) == 0;
    if (!evaluate(dual) || (!complete && !bound_insertions(dual))) {
        return false;
    }
    keep_if_best(dual);
    float wanted = follow_legs(dual);
    if (!wb_spend(search->budget, 2 * dual->corridors.count + 100)) {
        return false;
    }

    WbCost cost = complete ? wb_offer(search, &dual->moves) : wb_walk(search, &dual->moves, NULL);
    dual->promising = cost.breaks <= dual->breaks && cost.ticks <= wb_ticks_to_beat(search);
    if (dual->best_value > most_value(dual)) {
        return false;
    }
    nudge(dual, wanted);
    dual->iterations++;
    prune(dual, complete ? dual->slack : dual->trip);
    return !wb_stopped(search->budget);
}

int32_t wb_lagrangian_count_waits(WbLagrangian *dual) {
    WbCorridors *corridors = &dual->corridors;
    const int32_t most = wb_ticks_to_beat(dual->search);
    int32_t *queue = dual->queue + BUCKETS;
    for (int32_t count = INT32_MAX;;) {
        int32_t bound = wb_earliest_ticks(corridors, dual->slack, queue);
        if (bound > most || wb_missing_items(dual) != 0 || corridors->count >= count - count / 64 ||
            !wb_spend(dual->search->budget, 5 * corridors->count)) {
            return bound;
        }
        count = corridors->count;
        wb_ticks_before_end(corridors, most, dual->trip, queue);
        for (int32_t node = 0; node < count; node++) {
            dual->slack[node] += dual->trip[node];
        }
        wb_corridors_prune(corridors, dual->slack, most);
    }
}

bool wb_lagrangian_try_timetables(WbLagrangian *dual, int64_t work) {
    WbBudget *budget = dual->search->budget;
    WbTimetables timetables = {&dual->corridors,
                               budget,
                               budget->timer.work + work,
                               wb_ticks_to_beat(dual->search),
                               .before_end = dual->trip,
                               .earliest = dual->slack,
                               .before_stop = dual->to_end,
                               .broken = dual->price,
                               .queue = dual->queue + BUCKETS};
    wb_ticks_before_end(&dual->corridors, timetables.most_ticks, dual->trip, timetables.queue);
    return wb_no_timetable_fits(&timetables);
}

bool wb_lagrangian_restore_best(WbLagrangian *dual) {
    dual->break_price = dual->best_break_price;
    for (int32_t node = 0; node < dual->corridors.count; node++) {
        dual->price[node] = dual->corridors.nodes[node].kept_price;
    }
    if (dual->search->rules.day_night) {
        wb_ticks_before_end(&dual->corridors, wb_ticks_to_beat(dual->search), dual->trip,
                            dual->queue + BUCKETS);
    }
    return evaluate(dual);
}
