/* A lower bound on the cost of every order of the items, in the time of a few spanning trees. */
#ifndef WB_SEARCH_TOUR_ONE_TREE_H
#define WB_SEARCH_TOUR_ONE_TREE_H

#include "search/tour/ordering.h"

/* Penalties and trees are counted in this part of a leg's unit of cost. */
enum { WB_TREE_SCALE = 64 };

/* Any penalties give true bounds. Start them as zero, or as those of similar legs. */
typedef struct {
    int64_t of[WB_MAX_ITEMS];
} WbPenalties;

/* For the items in `missing`, of which there is at least one: a way through all of them and to the
 * exit that begins on item i costs at least this plus the penalty of i. Between two items, the
 * legs must cost the same either way. */
int64_t wb_tree_cost(const WbLegCosts *legs, const WbPenalties *penalties, uint32_t missing);

/* Adjusts the penalties for up to `rounds` rounds, or until the bound on whole orders is above
 * `most`, and returns the best bound. */
int32_t wb_one_tree_bound(const WbLegCosts *legs, WbPenalties *penalties, int32_t most,
                          int32_t rounds, WbBudget *budget);

/* Rounds a bound up to whole units, from 0 to WB_NEVER. */
static inline int32_t wb_whole_cost(int64_t scaled) {
    int64_t cost = scaled > 0 ? (scaled + WB_TREE_SCALE - 1) / WB_TREE_SCALE : 0;
    return cost < WB_NEVER ? (int32_t)cost : WB_NEVER;
}

#endif
