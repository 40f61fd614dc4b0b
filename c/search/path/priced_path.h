#ifndef WB_SEARCH_PATH_PRICED_PATH_H
#define WB_SEARCH_PATH_PRICED_PATH_H

#include "search/grid/search.h"

/* Solves a search without items. Best where every break saves a long way round. */
void wb_solve_priced_path(WbSearch *search);

#endif
