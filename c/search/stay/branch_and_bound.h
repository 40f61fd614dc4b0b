/* Proving the best route shortest under `stay`, or finding the one that is. */
#ifndef WB_SEARCH_STAY_BRANCH_AND_BOUND_H
#define WB_SEARCH_STAY_BRANCH_AND_BOUND_H

#include "search/stay/lagrangian.h"
#include "search/stay/steiner.h"

/* All the routes that visit some of the items in a given order. */
typedef struct {
    WbOrder order;
    int32_t bound;
    int32_t stage; /* how often it has been worked on */
    /* The best route's ticks when its corridors did not fit. A better route narrows them. */
    int32_t too_large_at;
    float ticks_per_break;
    WbOutline *outline; /* of the case that it was split from, if any */
    WbLagrangian *dual; /* kept between stages while memory allows */
} WbOrderCase;

typedef struct {
    WbSearch *search;
    const WbSteiner *steiner;
    WbArena arena;
    WbDistanceTables tables;
    WB_LIST(WbOrderCase) cases; /* those still open */
    int32_t kept_nodes;         /* in duals */
    int32_t outlined_nodes;
} WbBranching;

/* For a search that has a route. Raises its bound. False when the budget stops it. Either way it
 * ends with wb_branching_end. */
bool wb_branching_begin(WbBranching *branching, WbSearch *search, const WbSteiner *steiner,
                        float ticks_per_break);

/* Works on one case. False if every case left is too large to work on. */
bool wb_branching_step(WbBranching *branching);

void wb_branching_end(WbBranching *branching);

#endif
