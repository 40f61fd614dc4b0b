/* Choosing the order of the items, and how many breaks each leg gets, from a survey. */
#ifndef WB_SEARCH_TOUR_HELD_KARP_H
#define WB_SEARCH_TOUR_HELD_KARP_H

#include "search/tour/leg_costs.h"
#include "search/tour/ordering.h"

typedef struct {
    WbCost cost; /* WB_NEVER ticks if none was found */
    WbOrder order;
    int32_t breaks[WB_MAX_STOPS]; /* by leg */
    int32_t bound;                /* no itinerary has fewer ticks */
} WbItinerary;

/* Lower bounds on what is still to come. */
typedef struct {
    const WbSearch *search;
    const WbSurvey *survey;
    int32_t price;
    WbRestCosts priced; /* ticks + price * breaks */
    WbRestCosts breaks; /* absent if no leg needs a break */
} WbPlanner;

/* False when the budget stops it. */
bool wb_planner_begin(WbPlanner *planner, const WbSearch *search, const WbSurvey *survey,
                      WbArena *arena);

/* Looks for the best itinerary of at most `most_ticks`, following only the `width` most promising
 * for each number of items. The bound says how much that may have missed. */
WbItinerary wb_plan(const WbPlanner *planner, int32_t most_ticks, int32_t width);

#endif
