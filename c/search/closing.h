#ifndef WB_SEARCH_CLOSING_H
#define WB_SEARCH_CLOSING_H

#include "search/search.h"

/* Raises the bound of a search with items under `stay`, whatever the order of the items. */
void wb_bound_by_closing(WbSearch *search);

#endif
