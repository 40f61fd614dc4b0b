/* Held-Karp: the best way to finish depends only on where the walker is and which items are still
 * missing, not on the order of the others. That leaves 2^n * n cases in place of n! orders, and
 * each is the best choice of a next item followed by a smaller case. */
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

static void relax(int32_t *restrict row, const int32_t *restrict leg, int32_t rest, int32_t width) {
    for (int32_t from = 0; from < width; from++) {
        row[from] = wb_min(row[from], leg[from] + rest);
    }
}

bool wb_held_karp(WbRestCosts *table, const WbLegCosts *legs, WbBudget *budget, WbArena *arena) {
    enum { LANES = 4, WIDEST = (WB_MAX_ITEMS + LANES) / LANES * LANES };
    const int32_t items = legs->item_count;
    const int32_t width = (items + LANES) / LANES * LANES;
    const uint32_t sets = 1U << items;
    *table = (WbRestCosts){width, WB_CLAIM(budget, arena, int32_t, (uint32_t)width * sets)};
    if (!table->rest) {
        return false;
    }
    int32_t into[WB_MAX_STOPS][WIDEST] = {{0}};
    for (int32_t to = 0; to < items + 2; to++) {
        for (int32_t from = 0; from <= items; from++) {
            into[to][from] = legs->cost[from][to];
        }
    }
    memcpy(table->rest, into[items + 1], (size_t)width * sizeof(int32_t));
    for (uint32_t missing = 1; missing < sets && wb_spend(budget, items); missing++) {
        int32_t *row = table->rest + missing * (uint32_t)width;
        for (int32_t from = 0; from < width; from++) {
            row[from] = WB_NEVER;
        }
        for (uint32_t choices = missing; choices != 0; choices &= choices - 1) {
            int32_t next = __builtin_ctz(choices);
            relax(row, into[next], wb_rest_cost(table, missing ^ 1U << next, next), width);
        }
    }
    return !wb_stopped(budget);
}

int32_t wb_least_order_cost(const WbLegCosts *legs, WbBudget *budget) {
    WbArena scratch = wb_arena(budget->memory);
    WbRestCosts table;
    int32_t least = wb_held_karp(&table, legs, budget, &scratch)
                        ? wb_rest_cost(&table, (1U << legs->item_count) - 1, legs->item_count)
                        : 0;
    wb_arena_release(&scratch);
    return least;
}
