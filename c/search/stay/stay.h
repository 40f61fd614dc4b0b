#ifndef WB_SEARCH_STAY_STAY_H
#define WB_SEARCH_STAY_STAY_H

#include "search/grid/search.h"

/* The rules that the functions here know. */
enum { WB_STAY_KNOWS = WB_USES_PUZZLE | WB_USES_NO_EXIT | WB_USES_FEWEST_WALLS };

/* Lowers K to the fewest holes that give a route, and offers such a route. False when the budget
 * stops it: K is then the fewest found, and the bound is left alone. */
bool wb_lower_to_fewest_holes(WbSearch *search);

/* Solves a search with items and K > 0 under `stay`, or improves it until the budget stops. */
void wb_solve_stay(WbSearch *search);

#endif
