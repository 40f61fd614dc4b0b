#ifndef WB_SEARCH_PATH_PATH_H
#define WB_SEARCH_PATH_PATH_H

#include "search/grid/search.h"

/* The rules that the methods without items know. */
enum {
    WB_PATH_KNOWS = WB_USES_BREAKS | WB_USES_DAY_NIGHT | WB_USES_NO_EXIT | WB_USES_FEWEST_WALLS
};

/* Solves a search without items. */
void wb_solve_path(WbSearch *search);

#endif
