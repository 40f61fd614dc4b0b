/* Under `stay` with K of 1 or 2: trying every choice of holes. */
#ifndef WB_SEARCH_STAY_FEW_HOLES_H
#define WB_SEARCH_STAY_FEW_HOLES_H

#include "search/grid/distance_field.h"
#include "search/tour/one_tree.h"

enum { WB_FEW_HOLES = 2 };

typedef struct {
    WbSearch *search;
    WbArena *arena;
    WB_LIST(WbSquare) walls; /* those worth trying, near ones together */
    int32_t width;           /* the stops, rounded up */
    int32_t *ticks;          /* [wall * width + stop]: from the stop into the wall, over floor */
    WbLegCosts legs;         /* over floor */
    WbDistanceField field;
    WbPenalties penalties;
    int32_t next; /* the wall to try as the first of two; -1 before the single ones */
} WbFewHoles;

/* For a K up to WB_FEW_HOLES. False if the map is too large for this method, or the budget stops
 * it. */
bool wb_few_holes_begin(WbFewHoles *holes, WbSearch *search, WbArena *arena);

/* Tries all single holes, or all pairs with one more wall. The last step solves the search. */
void wb_few_holes_step(WbFewHoles *holes);

#endif
