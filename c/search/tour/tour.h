#ifndef WB_SEARCH_TOUR_TOUR_H
#define WB_SEARCH_TOUR_TOUR_H

#include "search/grid/search.h"

/* Solves a search with items under the `close` rule. Under `stay` it offers the shortest `close`
 * route, which is legal there too, and leaves the bound alone. */
void wb_solve_tour(WbSearch *search);

#endif
