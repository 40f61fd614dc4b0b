/* The shortest route that breaks just the given walls, of which there are at most two. */
#ifndef WB_SEARCH_STAY_FIXED_HOLES_H
#define WB_SEARCH_STAY_FIXED_HOLES_H

#include "search/tour/ordering.h"

typedef struct {
    WbSquare squares[2];             /* 0 for none, and those last */
    const WbLegCosts *closed, *open; /* the moves of each leg without the holes, and with them */
} WbFixedHoles;

/* The most moves with which a route that breaks all these walls could beat the best. */
int32_t wb_most_moves(const WbSearch *search, const WbFixedHoles *holes);

/* Offers a route at least as short as any that breaks all these walls, if that beats the best. */
void wb_offer_with_holes(WbSearch *search, const WbFixedHoles *holes);

#endif
