/* The order in which to collect items, given a cost for each leg. Stops are numbered as in
 * WbSearch: the items, then the start, then the exit. */
#ifndef WB_SEARCH_TOUR_ORDERING_H
#define WB_SEARCH_TOUR_ORDERING_H

#include "search/grid/search.h"

/* The stops, rounded up to whole vectors. */
enum { WB_LEG_ROW = (WB_MAX_STOPS + 3) / 4 * 4 };

typedef struct {
    uint8_t item_count;
    int32_t cost[WB_MAX_STOPS][WB_LEG_ROW]; /* [from][to], from 0 to WB_NEVER */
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

#endif
