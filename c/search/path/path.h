#ifndef WB_SEARCH_PATH_PATH_H
#define WB_SEARCH_PATH_PATH_H

#include "search/grid/search.h"

/* Solves a search without items. */
void wb_solve_path(WbSearch *search);

#endif
