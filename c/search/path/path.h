#ifndef WB_SEARCH_PATH_PATH_H
#define WB_SEARCH_PATH_PATH_H

#include "search/grid/search.h"

/* The rules that the functions here know. */
enum {
    WB_PATH_KNOWS = WB_USES_BREAKS | WB_USES_DAY_NIGHT | WB_USES_NO_EXIT | WB_USES_FEWEST_WALLS
};

/* Solves a search without items. */
void wb_solve_path(WbSearch *search);

/* The same, after lowering K to the fewest breaks that give a route. */
void wb_solve_fewest_walls_path(WbSearch *search);

#endif
