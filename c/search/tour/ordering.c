/* A good order by cheapest insertion, improved by taking items out and putting them back. */
#include "search/tour/ordering.h"

#include <string.h>

#include "core/random.h"

int32_t wb_order_cost(const WbLegCosts *legs, const WbOrder *order) {
    int32_t total = 0;
    for (int32_t leg = 0; leg < order->legs; leg++) {
        total = wb_min(total + legs->cost[order->stops[leg]][order->stops[leg + 1]], WB_NEVER);
    }
    return total;
}

WbOrder wb_order_with(WbOrder order, int32_t leg, int32_t item) {
    memmove(&order.stops[leg + 2], &order.stops[leg + 1], (size_t)(order.legs++ - leg));
    order.stops[leg + 1] = (uint8_t)item;
    return order;
}

static WbOrder with_cheapest_insertion(const WbLegCosts *legs, WbOrder order, int32_t item) {
    int32_t best_leg = 0;
    int32_t least = INT32_MAX;
    for (int32_t leg = 0; leg < order.legs; leg++) {
        int32_t from = order.stops[leg];
        int32_t to = order.stops[leg + 1];
        int32_t extra = legs->cost[from][item] + legs->cost[item][to] - legs->cost[from][to];
        if (extra < least) {
            least = extra;
            best_leg = leg;
        }
    }
    return wb_order_with(order, best_leg, item);
}

/* Takes some items out, and puts each back where it costs least. */
static WbOrder reshuffled(const WbLegCosts *legs, WbOrder order, WbRandom *random) {
    uint8_t taken[WB_MAX_ITEMS];
    int32_t count = 1 + wb_random_below(random, legs->item_count);
    for (int32_t index = 0; index < count; index++) {
        int32_t place = 1 + wb_random_below(random, order.legs - 1);
        taken[index] = order.stops[place];
        memmove(&order.stops[place], &order.stops[place + 1], (size_t)(order.legs-- - place));
    }
    for (int32_t index = 0; index < count; index++) {
        order = with_cheapest_insertion(legs, order, taken[index]);
    }
    return order;
}

WbOrder wb_good_order(const WbLegCosts *legs, WbBudget *budget) {
    int32_t items = legs->item_count;
    WbOrder best = {1, {(uint8_t)items, (uint8_t)(items + 1)}};
    for (int32_t item = 0; item < items; item++) {
        best = with_cheapest_insertion(legs, best, item);
    }
    WbRandom random = {0};
    for (int32_t round = 0; round < 2 * items * items; round++) {
        WbOrder other = reshuffled(legs, best, &random);
        if (wb_order_cost(legs, &other) < wb_order_cost(legs, &best)) {
            best = other;
        }
    }
    wb_spend(budget, items * items * items * items / 2);
    return best;
}
