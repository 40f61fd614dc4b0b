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

enum {
    MOST_TICKS_PER_BREAK = 4000,
    BUCKETS = 4096, /* a power of two above the cost of any one move, in ticks */
    ON_PATH = -1,   /* in `slack`, while shares are updated */
    SLACK_STEPS = 48,
};

static int32_t most_value(const WbPrices *prices) {
    return wb_ticks_to_beat(prices->search) * WB_TICK;
}

bool wb_prices_begin(WbPrices *prices, WbSearch *search, float ticks_per_break) {
    int32_t count = prices->room = prices->corridors.count;
    prices->search = search;
    prices->breaks = wb_min(search->rules.breaks, search->best.ticks);
    prices->ticks_per_break = ticks_per_break;
    prices->best_value = -WB_NEVER;
    /* The queue has the buckets' heads, then up to two entries of two numbers for each node. */
    int32_t *block = WB_CLAIM(search->budget, &prices->arena, int32_t, 7 * count + BUCKETS + 4);
    if (!block) {
        return false;
    }
    prices->price = block;
    prices->to_end = block + count;
    prices->slack = block + 2 * count;
    prices->queue = block + 3 * count;
    memset(prices->queue, 0, BUCKETS * sizeof(int32_t));
    return true;
}

/* Dijkstra's algorithm with a bucket for each tick: a move costs at least that much, so the nodes
 * of one bucket cannot improve each other. With `to_end`, it leaves out the nodes through which the
 * leg would cost more than `most`. */
static inline void find_costs(const WbPrices *prices, int32_t leg, int32_t source, int32_t *cost,
                              const int32_t *to_end, int32_t most) {
    const WbCorridors *corridors = &prices->corridors;
    const int32_t *price = prices->price;
    int32_t *heads = prices->queue;
    int32_t(*entries)[2] = (int32_t(*)[2])(prices->queue + BUCKETS);
    for (int32_t node = corridors->begin[leg], end = corridors->begin[leg + 1]; node < end;
         node++) {
        cost[node] = WB_NEVER;
    }
    cost[WB_NO_NODE] = cost[source] = 0;
    int32_t used = 1;
    entries[used][0] = source;
    entries[used][1] = 0;
    heads[0] = used;
    for (uint32_t tick = 0, taken = 0; taken < (uint32_t)used; tick++) {
        for (int32_t entry = heads[tick % BUCKETS]; entry != 0;
             entry = entries[entry][1], taken++) {
            int32_t node = entries[entry][0];
            int32_t arrival = cost[node] + price[node] + WB_TICK;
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
                    entries[++used][0] = next;
                    entries[used][1] = heads[due % BUCKETS];
                    heads[due % BUCKETS] = used;
                }
            }
        }
        heads[tick % BUCKETS] = 0;
    }
}

static void find_slack(const WbPrices *prices, int32_t leg) {
    const WbCorridors *corridors = &prices->corridors;
    int32_t cost = prices->after[leg] - prices->after[leg + 1];
    find_costs(prices, leg, corridors->source[leg], prices->slack, prices->to_end,
               cost + most_value(prices) - prices->value);
    for (int32_t node = corridors->begin[leg], end = corridors->begin[leg + 1]; node < end;
         node++) {
        prices->slack[node] += prices->price[node] + prices->to_end[node] - cost;
    }
}

/* Finds the bound, costs and slacks for the current prices. False if no route can beat the best. */
static bool evaluate(WbPrices *prices) {
    const WbCorridors *corridors = &prices->corridors;
    WbBudget *budget = prices->search->budget;
    int32_t allowance = prices->break_price * prices->breaks;
    prices->after[corridors->order.legs] = 0;
    for (int32_t leg = corridors->order.legs - 1; leg >= 0; leg--) {
        int32_t later = prices->after[leg + 1];
        find_costs(prices, leg, corridors->target[leg], prices->to_end, NULL,
                   most_value(prices) + allowance - later);
        prices->after[leg] = later + prices->to_end[corridors->source[leg]];
        prices->value = prices->after[leg] - allowance;
        if (!wb_spend(budget, 4 * (corridors->begin[leg + 1] - corridors->begin[leg])) ||
            prices->value > most_value(prices)) {
            return false;
        }
    }
    for (int32_t leg = 0; leg < corridors->order.legs; leg++) {
        find_slack(prices, leg);
    }
    return wb_spend(budget, 2 * corridors->count);
}

static void price_from_shares(WbPrices *prices) {
    WbNode *nodes = prices->corridors.nodes;
    int32_t dearest = wb_min(MOST_TICKS_PER_BREAK, WB_MAX_PRICED_TICKS / prices->breaks);
    prices->ticks_per_break = fminf(fmaxf(prices->ticks_per_break, 0.01F), (float)dearest);
    prices->break_price = (int32_t)(prices->ticks_per_break * WB_TICK);
    memset(prices->price, 0, (size_t)prices->corridors.count * sizeof(int32_t));
    for (int32_t first = 0; first < prices->corridors.count; first++) {
        if (!nodes[first].first) {
            continue;
        }
        float sum = 0;
        for (int32_t node = first; node != WB_NO_NODE; node = nodes[node].twin) {
            sum += nodes[node].share;
        }
        float scale = 1 / sum;
        int32_t unshared = prices->break_price; /* so that rounding can never overcharge */
        for (int32_t node = first; node != WB_NO_NODE; node = nodes[node].twin) {
            nodes[node].share *= scale;
            int32_t price = (int32_t)(nodes[node].share * (float)prices->break_price);
            unshared -= prices->price[node] = wb_min(price, unshared);
        }
    }
}

/* Follows the cheapest way along each leg, and returns the sum of the shares of its walls. */
static float follow_legs(WbPrices *prices) {
    const WbCorridors *corridors = &prices->corridors;
    float wanted = 0;
    prices->moves.count = 0;
    for (int32_t leg = 0; leg < corridors->order.legs; leg++) {
        int32_t heading = 0;
        for (int32_t node = corridors->source[leg]; node != corridors->target[leg];) {
            int32_t next = corridors->next[node][heading];
            while (next == WB_NO_NODE ||
                   prices->to_end[next] + prices->price[next] + WB_TICK != prices->to_end[node]) {
                heading = (heading + 1) % WB_DIRECTIONS;
                next = corridors->next[node][heading];
            }
            if (!WB_RESERVE(prices->search->budget, &prices->arena, prices->moves, 1)) {
                return wanted;
            }
            prices->moves.at[prices->moves.count++] = (uint8_t)heading;
            node = next;
            prices->slack[node] = ON_PATH;
            wanted += corridors->nodes[node].wall ? corridors->nodes[node].share : 0;
        }
    }
    return wanted;
}

static void nudge(WbPrices *prices, float wanted) {
    float step = 1 / sqrtf(1 + 0.1F * (float)prices->iterations);
    /* A share grows on a leg's cheapest way, and shrinks with its slack, up to three breaks' worth.
     */
    float factors[SLACK_STEPS + 2] = {expf(step / 4), 1};
    float decay = expf(-6 * step / SLACK_STEPS);
    for (int32_t index = 2; index < SLACK_STEPS + 2; index++) {
        factors[index] = factors[index - 1] * decay;
    }
    float steps_per_slack = SLACK_STEPS / (3 * prices->ticks_per_break * WB_TICK);
    for (int32_t node = WB_NO_NODE + 1; node < prices->corridors.count; node++) {
        float steps = (float)prices->slack[node] * steps_per_slack;
        int32_t index = 1 + (steps < SLACK_STEPS ? (int32_t)steps : SLACK_STEPS);
        float *share = &prices->corridors.nodes[node].share;
        *share = *share * factors[prices->slack[node] == ON_PATH ? 0 : index] + step / 100;
    }
    float excess = (wanted - (float)prices->breaks) / (float)prices->breaks;
    prices->ticks_per_break *= expf(0.7F * step * fminf(excess, 1));
}

static void keep_if_best(WbPrices *prices) {
    if (prices->value > prices->best_value) {
        prices->best_value = prices->value;
        prices->best_break_price = prices->break_price;
        for (int32_t node = 0; node < prices->corridors.count; node++) {
            prices->corridors.nodes[node].kept_price = prices->price[node];
        }
    }
}

static void prune(WbPrices *prices) {
    int32_t most_slack = most_value(prices) - prices->value;
    int32_t hopeless = 0;
    for (int32_t node = WB_NO_NODE + 1; node < prices->corridors.count; node++) {
        hopeless += prices->slack[node] > most_slack;
    }
    if (hopeless > prices->corridors.count / 8) {
        wb_corridors_prune(&prices->corridors, prices->slack, most_slack);
    }
}

bool wb_prices_improve(WbPrices *prices) {
    WbSearch *search = prices->search;
    price_from_shares(prices);
    if (!evaluate(prices)) {
        return false;
    }
    keep_if_best(prices);
    float wanted = follow_legs(prices);
    if (!wb_spend(search->budget, 2 * prices->corridors.count + 100)) {
        return false;
    }
    bool complete = prices->corridors.order.legs == search->item_count + 1;
    WbCost cost =
        complete ? wb_offer(search, &prices->moves) : wb_walk(search, &prices->moves, NULL);
    prices->promising = cost.breaks <= prices->breaks && cost.ticks <= wb_ticks_to_beat(search);
    if (prices->best_value > most_value(prices)) {
        return false;
    }
    nudge(prices, wanted);
    prices->iterations++;
    prune(prices);
    return !wb_stopped(search->budget);
}

bool wb_prices_settle(WbPrices *prices) {
    prices->break_price = prices->best_break_price;
    for (int32_t node = 0; node < prices->corridors.count; node++) {
        prices->price[node] = prices->corridors.nodes[node].kept_price;
    }
    return evaluate(prices);
}
