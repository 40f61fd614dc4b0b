/* Choosing the order of the items, and how many breaks each leg gets, from the best ways along each
 * leg. */
#ifndef WB_SEARCH_TOUR_HELD_KARP_H
#define WB_SEARCH_TOUR_HELD_KARP_H

#include "search/tour/pareto_legs.h"
#include "search/tour/rest_costs.h"

typedef struct {
    WbCost cost; /* WB_NEVER ticks if none was found */
    WbOrder order;
    int32_t breaks[WB_MAX_STOPS]; /* by leg */
    int32_t bound;                /* no tour has fewer ticks */
} WbTour;

/* Lower bounds on what is still to come. */
typedef struct {
    const WbSearch *search;
    const WbParetoLegs *pareto;
    int32_t price;
    WbRestCosts priced;  /* ticks + price * breaks */
    int32_t least_ticks; /* of a whole tour */
    bool needs_breaks;
    WbRestCosts breaks; /* only if some leg needs a break */
} WbTourBounds;

/* False when the budget stops it. */
bool wb_tour_bounds_begin(WbTourBounds *bounds, const WbSearch *search, const WbParetoLegs *pareto,
                          WbArena *arena);

/* Looks for the best tour of at most `most_ticks`, following only the `width` most promising
 * for each number of items. The bound says how much that may have missed. */
WbTour wb_best_tour(WbTourBounds *bounds, int32_t most_ticks, int32_t width);

#endif
