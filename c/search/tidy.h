#ifndef WB_SEARCH_TIDY_H
#define WB_SEARCH_TIDY_H

#include "search/search.h"

/* Takes needless turns out of the best route, at no cost in ticks or breaks. */
void wb_tidy(WbSearch *search);

#endif
