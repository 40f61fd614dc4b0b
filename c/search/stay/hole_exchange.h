#ifndef WB_SEARCH_STAY_HOLE_EXCHANGE_H
#define WB_SEARCH_STAY_HOLE_EXCHANGE_H

#include "core/random.h"
#include "search/grid/search.h"

/* For a search under `stay` that has a route: tries giving up a few of its holes for others. */
void wb_exchange_holes(WbSearch *search, WbRandom *random);

#endif
