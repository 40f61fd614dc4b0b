/* The order in which to collect items, given a cost for each leg. Stops are numbered as in
 * WbSearch: the items, then the start, then the exit. */
#ifndef WB_SEARCH_TOUR_ORDERING_H
#define WB_SEARCH_TOUR_ORDERING_H

#include "search/grid/search.h"

typedef struct {
    uint8_t item_count;
    int32_t cost[WB_MAX_STOPS][WB_MAX_STOPS]; /* [from][to], from 0 to WB_NEVER */
} WbLegCosts;

/* The start, some or all of the items, and the exit. */
typedef struct {
    uint8_t legs;
    uint8_t stops[WB_MAX_STOPS];
} WbOrder;

/* At most WB_NEVER. */
int32_t wb_order_cost(const WbLegCosts *legs, const WbOrder *order);

/* `order` with `item` visited on the way along `leg`. */
WbOrder wb_order_with(WbOrder order, int32_t leg, int32_t item);

/* A cheap order of all the items, found quickly and not proved. */
WbOrder wb_good_order(const WbLegCosts *legs, WbBudget *budget);

/* The exact cost of finishing from every stop with every set of items still to collect. */
typedef struct {
    int32_t width;
    int32_t *rest;
} WbRestCosts;

/* False when the budget stops it. */
bool wb_held_karp(WbRestCosts *table, const WbLegCosts *legs, WbBudget *budget, WbArena *arena);

/* From an item or the start, through the items whose bits are in `missing`, to the exit. */
static inline int32_t wb_rest_cost(const WbRestCosts *table, uint32_t missing, int32_t from) {
    return table->rest[missing * (uint32_t)table->width + (uint32_t)from];
}

/* The cost of the best order, or 0 when the budget stops it: a lower bound either way. */
int32_t wb_least_order_cost(const WbLegCosts *legs, WbBudget *budget);

#endif
