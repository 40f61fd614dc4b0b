#ifndef WB_SEARCH_PATH_ASTAR_H
#define WB_SEARCH_PATH_ASTAR_H

#include "search/grid/search.h"

/* Solves a search without items, unless distance fields would be quicker: it gives up after
 * entering cells again `patience` times, or entering that many for each count of breaks. */
void wb_astar(WbSearch *search, int32_t patience);

/* Finds the shortest route as if K were unlimited: a bound, and the answer if it is within K. */
void wb_astar_unlimited(WbSearch *search);

#endif
