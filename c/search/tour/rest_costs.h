/* The exact cost of finishing from a stop, with some items still to collect. */
#ifndef WB_SEARCH_TOUR_REST_COSTS_H
#define WB_SEARCH_TOUR_REST_COSTS_H

#include "search/tour/one_tree.h"

typedef struct {
    uint32_t state; /* the items missing and the stop; 0 for none */
    int32_t bound;
    bool exact;
} WbRestEntry;

typedef struct {
    WbLegCosts legs;
    WbBudget *budget;
    WbArena *arena;
    int32_t *table; /* every case, once that is the cheaper way */

    WbLegCosts undirected;
    WbPenalties penalties;
    WbRestEntry *cache;
    int32_t trees_left; /* before the table is filled */
} WbRestCosts;

/* False when the budget stops it. */
bool wb_rest_begin(WbRestCosts *rest, const WbLegCosts *legs, WbBudget *budget, WbArena *arena);

/* From an item or the start, through the items whose bits are in `missing`, to the exit. If that is
 * above `most`, returns some lower bound above `most`. Means nothing once the budget has stopped.
 */
int32_t wb_rest_cost(WbRestCosts *rest, uint32_t missing, int32_t from, int32_t most);

/* Ends `order`, which begins with the start, in the cheapest way. There must be one. */
void wb_finish_order(WbRestCosts *rest, WbOrder *order);

/* Sets `order` to a cheapest one, and returns its cost. When the budget stops it the order is just
 * a good one, and the cost 0: a lower bound either way. */
int32_t wb_best_order(const WbLegCosts *legs, WbOrder *order, WbBudget *budget);

#endif
