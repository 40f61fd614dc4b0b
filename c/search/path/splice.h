#ifndef WB_SEARCH_PATH_SPLICE_H
#define WB_SEARCH_PATH_SPLICE_H

#include "search/grid/search.h"

/* Of two routes from start to exit, offers the best that follows `lavish` to a cell of `frugal`
 * and then that one, within K. `frugal` itself must be within K. */
void wb_offer_splice(WbSearch *search, const WbMoves *lavish, const WbMoves *frugal);

#endif
