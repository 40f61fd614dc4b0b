#ifndef WB_SEARCH_STAY_STAY_H
#define WB_SEARCH_STAY_STAY_H

#include "search/grid/search.h"

/* Solves a search with items and K > 0 under `stay`, or improves it until the budget stops. */
void wb_solve_stay(WbSearch *search);

#endif
