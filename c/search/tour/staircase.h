#ifndef WB_SEARCH_TOUR_STAIRCASE_H
#define WB_SEARCH_TOUR_STAIRCASE_H

#include "search/grid/search.h"

/* Raises the bound to the shortest tour of a map without walls, and offers such a tour. That solves
 * the search if K is large enough and no break falls at night. */
void wb_offer_staircases(WbSearch *search);

#endif
