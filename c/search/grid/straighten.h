#ifndef WB_SEARCH_GRID_STRAIGHTEN_H
#define WB_SEARCH_GRID_STRAIGHTEN_H

#include "search/grid/search.h"

/* Takes needless turns out of the best route, at no cost in ticks or breaks. */
void wb_straighten(WbSearch *search);

#endif
