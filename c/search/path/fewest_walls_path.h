#ifndef WB_SEARCH_PATH_FEWEST_WALLS_PATH_H
#define WB_SEARCH_PATH_FEWEST_WALLS_PATH_H

#include "search/grid/search.h"

/* Solves a search without items and with an unlimited K, among the routes with the fewest breaks.
 */
void wb_solve_fewest_walls_path(WbSearch *search);

#endif
