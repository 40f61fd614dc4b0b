/* A lower bound for one order of stops under `stay`, and the prices that give it. */
#ifndef WB_SEARCH_STAY_LAGRANGIAN_H
#define WB_SEARCH_STAY_LAGRANGIAN_H

#include "search/stay/corridors.h"

/* Prices and costs are whole numbers of this part of a tick. */
enum { WB_TICK = 64 };

/* Routes longer than this would overflow the costs. */
enum { WB_MAX_PRICED_TICKS = 1 << 20 };

typedef struct {
    WbSearch *search;
    WbArena arena;
    WbCorridors corridors;
    int32_t room;       /* the nodes that it began with */
    int32_t breaks;     /* K, or as much of it as a better route could use */
    int32_t iterations; /* so far */

    float ticks_per_break;

    /* The latest iteration; the arrays are by node. */
    int32_t break_price;
    int32_t *price;
    int32_t *to_end; /* the cost from a node, not counting its own price, to the end of its leg */
    int32_t *slack;  /* how much more its leg costs if it goes by that node */
    int32_t after[WB_MAX_STOPS]; /* the cost of all the legs from this one on */
    int32_t value;               /* the bound that these prices give */
    WbMoves moves;               /* the cheapest way along each leg */
    bool promising; /* one such route beat the best, so no bound can rule this order out */

    /* While items are missing from the order. By node: how much more its leg costs with a side trip
     * there. By leg and item: the best bound so far on the routes that collect it in that leg. */
    int32_t *trip;
    int32_t insertion[WB_MAX_STOPS][WB_MAX_ITEMS];

    int32_t best_value, best_break_price;
    int32_t *queue;
} WbLagrangian;

/* Starts at the given price of a break. The caller has built `corridors` in `arena`, zeroed the
 * rest, and in the end releases `arena`. False when memory runs out. */
bool wb_lagrangian_begin(WbLagrangian *dual, WbSearch *search, float ticks_per_break);

/* One round of improving the prices, which also offers its route and prunes the corridors. False
 * once no route in the corridors can beat the best, or when the budget stops. */
bool wb_lagrangian_improve(WbLagrangian *dual);

/* Goes back to the prices that gave the best bound. False as for wb_lagrangian_improve. */
bool wb_lagrangian_restore_best(WbLagrangian *dual);

/* The items that the order lacks, a bit for each. */
uint32_t wb_missing_items(const WbLagrangian *dual);

/* With day and night: counts the waits that are certain and, if the order is complete, drops the
 * nodes that they rule out. Returns a lower bound on the ticks of routes in the corridors. Of the
 * latest iteration nothing is left. */
int32_t wb_lagrangian_count_waits(WbLagrangian *dual);

/* The same for a complete order, trying timetables for about `work`. True if that rules it out. */
bool wb_lagrangian_try_timetables(WbLagrangian *dual, int64_t work);

/* Rounds a bound in parts of a tick up to ticks. */
static inline int32_t wb_whole_ticks(int32_t value) {
    return (value + WB_TICK - 1) / WB_TICK;
}

#endif
