/* The best ways between every two stops under the `close` rule. */
#ifndef WB_SEARCH_TOUR_PARETO_LEGS_H
#define WB_SEARCH_TOUR_PARETO_LEGS_H

#include "search/grid/search.h"

/* Ways along one leg, each slower than the last and with fewer breaks. */
typedef WB_LIST(WbCost) WbWays;

typedef struct {
    bool stranded;  /* some stop is out of reach of the start; the other legs are then left empty */
    int32_t phases; /* 2 with day and night, when it matters in which tick a leg begins; else 1 */
    WbWays ways[2][WB_MAX_STOPS][WB_MAX_STOPS]; /* [ticks so far % phases][from][to] */
} WbParetoLegs;

/* With `free_breaks`, walls are not counted: each leg has one way, the quickest of all. NULL when
 * the budget stops it. */
WbParetoLegs *wb_pareto_legs(const WbSearch *search, bool free_breaks, WbArena *arena);

#endif
