#ifndef WB_SEARCH_STAY_CLOSE_BOUND_H
#define WB_SEARCH_STAY_CLOSE_BOUND_H

#include "search/grid/search.h"

/* Raises the bound of a search with items under `stay`, whatever the order of the items. */
void wb_bound_by_closing(WbSearch *search);

#endif
