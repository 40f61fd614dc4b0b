/* Held-Karp: the best way to finish depends only on where the walker is and which items are still
 * missing, not on the order of the others. That leaves 2^n * n cases in place of n! orders, and
 * each is the best choice of a next item followed by a smaller case.
 *
 * For 20 items all the cases take 100 MB, and few of them are ever asked for. So a case is worked
 * out on demand, and dropped as soon as its 1-tree bound is above what the asker can use. Only if
 * that has taken as long as the whole table would is the table filled. */
#include "search/tour/rest_costs.h"

#include <string.h>

enum { FEW_ITEMS = 11, CACHE_BITS = 17, ROOT_ROUNDS = 200 };

static int32_t table_width(const WbRestCosts *rest) {
    return (rest->legs.item_count + 4) / 4 * 4;
}

static void relax(int32_t *restrict row, const int32_t *restrict leg, int32_t rest, int32_t width) {
    for (int32_t from = 0; from < width; from++) {
        row[from] = wb_min(row[from], leg[from] + rest);
    }
}

static void fill_table(WbRestCosts *rest) {
    const int32_t items = rest->legs.item_count;
    const int32_t width = table_width(rest);
    const uint32_t sets = 1U << items;
    int32_t *table = WB_CLAIM(rest->budget, rest->arena, int32_t, (uint32_t)width * sets);
    if (!table) {
        return;
    }
    int32_t into[WB_MAX_STOPS][WB_LEG_ROW] = {{0}};
    for (int32_t to = 0; to < items + 2; to++) {
        for (int32_t from = 0; from <= items; from++) {
            into[to][from] = rest->legs.cost[from][to];
        }
    }
    memcpy(table, into[items + 1], (size_t)width * sizeof(int32_t));
    for (uint32_t missing = 1; missing < sets && wb_spend(rest->budget, items); missing++) {
        int32_t *row = table + missing * (uint32_t)width;
        for (int32_t from = 0; from < width; from++) {
            row[from] = WB_NEVER;
        }
        for (uint32_t choices = missing; choices != 0; choices &= choices - 1) {
            uint32_t next = (uint32_t)__builtin_ctz(choices);
            relax(row, into[next], table[(missing ^ 1U << next) * (uint32_t)width + next], width);
        }
    }
    rest->table = wb_stopped(rest->budget) ? NULL : table;
}

bool wb_rest_begin(WbRestCosts *rest, const WbLegCosts *legs, WbBudget *budget, WbArena *arena) {
    const int32_t items = legs->item_count;
    *rest = (WbRestCosts){.legs = *legs, .budget = budget, .arena = arena, .undirected = *legs};
    if (items <= FEW_ITEMS) {
        fill_table(rest);
        return rest->table != NULL;
    }
    rest->trees_left = 1 << (items - 2);
    rest->cache = WB_CLAIM(budget, arena, WbRestEntry, 1 << CACHE_BITS);
    if (!rest->cache) {
        return false;
    }
    memset(rest->cache, 0, sizeof *rest->cache << CACHE_BITS);
    for (int32_t from = 0; from < items; from++) {
        for (int32_t to = 0; to < items; to++) {
            rest->undirected.cost[from][to] = wb_min(legs->cost[from][to], legs->cost[to][from]);
        }
    }
    WbOrder order = wb_good_order(legs, budget);
    wb_one_tree_bound(&rest->undirected, &rest->penalties, wb_order_cost(legs, &order), ROOT_ROUNDS,
                      budget);
    return wb_spend(budget, 1 << (CACHE_BITS - 4));
}

/* Tries each next item, the most promising first. `known` is a lower bound. */
/* NOLINTNEXTLINE(misc-no-recursion): one level an item */
static int32_t branch(WbRestCosts *rest, uint32_t missing, int32_t from, int32_t most,
                      int32_t known) {
    const int32_t *legs = rest->legs.cost[from];
    const int64_t tree = wb_tree_cost(&rest->undirected, &rest->penalties, missing);
    int32_t best = WB_NEVER;
    for (uint32_t untried = missing; untried != 0 && best > known;) {
        int32_t next = 0;
        int64_t least = INT64_MAX;
        for (uint32_t items = untried; items != 0; items &= items - 1) {
            int32_t item = __builtin_ctz(items);
            int64_t cost = (int64_t)legs[item] * WB_TREE_SCALE + rest->penalties.of[item];
            next = cost < least ? item : next;
            least = cost < least ? cost : least;
        }
        int32_t wanted = wb_min(most, best - 1);
        int32_t bound = wb_whole_cost(least + tree);
        if (bound > wanted) {
            return wb_min(best, bound);
        }
        untried ^= 1U << next;
        best = wb_min(
            best, legs[next] + wb_rest_cost(rest, missing ^ 1U << next, next, wanted - legs[next]));
    }
    return best;
}

/* NOLINTNEXTLINE(misc-no-recursion): as above */
int32_t wb_rest_cost(WbRestCosts *rest, uint32_t missing, int32_t from, int32_t most) {
    const int32_t items = rest->legs.item_count;
    if (rest->table) {
        return rest->table[missing * (uint32_t)table_width(rest) + (uint32_t)from];
    }
    if (missing == 0) {
        return rest->legs.cost[from][items + 1];
    }
    const uint32_t state = missing << 5 | (uint32_t)from;
    WbRestEntry *entry = &rest->cache[state * 0x9E3779B1U >> (32 - CACHE_BITS)];
    const int32_t known = entry->state == state ? entry->bound : 0;
    if (known > most || (entry->state == state && entry->exact)) {
        return known;
    }
    if (!wb_spend(rest->budget, 2 * items)) {
        return WB_NEVER;
    }
    size_t table_bytes = (size_t)table_width(rest) * sizeof(int32_t) << items;
    if (rest->trees_left > 0 && --rest->trees_left == 0 &&
        table_bytes < wb_memory_left(rest->budget->memory) / 2) {
        fill_table(rest);
    }
    int32_t cost = wb_max(branch(rest, missing, from, most, known), known);
    *entry = (WbRestEntry){state, cost, cost <= most};
    return cost;
}

void wb_finish_order(WbRestCosts *rest, WbOrder *order) {
    const int32_t items = rest->legs.item_count;
    uint32_t missing = (1U << items) - 1;
    for (int32_t place = 1; place <= order->legs; place++) {
        missing ^= 1U << order->stops[place];
    }
    int32_t from = order->stops[order->legs];
    int32_t left = wb_rest_cost(rest, missing, from, WB_NEVER - 1);
    for (uint32_t untried = missing; untried != 0;) {
        int32_t next = __builtin_ctz(untried);
        int32_t after = left - rest->legs.cost[from][next];
        untried &= untried - 1;
        if (wb_rest_cost(rest, missing ^ 1U << next, next, after) <= after) {
            order->stops[++order->legs] = (uint8_t)(from = next);
            untried = missing ^= 1U << next;
            left = after;
        }
    }
    order->stops[++order->legs] = (uint8_t)(items + 1);
}

int32_t wb_best_order(const WbLegCosts *legs, WbOrder *order, WbBudget *budget) {
    const int32_t items = legs->item_count;
    WbArena scratch = wb_arena(budget->memory);
    WbRestCosts rest;
    *order = wb_good_order(legs, budget);
    int32_t cost = wb_order_cost(legs, order);
    if (wb_rest_begin(&rest, legs, budget, &scratch) &&
        wb_rest_cost(&rest, (1U << items) - 1, items, cost - 1) < cost) {
        WbOrder better = {0, {(uint8_t)items}};
        wb_finish_order(&rest, &better);
        *order = wb_stopped(budget) ? *order : better;
    }
    wb_arena_release(&scratch);
    return wb_stopped(budget) ? 0 : wb_order_cost(legs, order);
}
