/* A distance table from every stop. */
#ifndef WB_SEARCH_TOUR_DISTANCE_TABLES_H
#define WB_SEARCH_TOUR_DISTANCE_TABLES_H

#include "search/tour/ordering.h"

typedef struct {
    int32_t price;
    bool whole; /* false if the tables would take too much memory: then only `legs` is kept */
    int32_t *cost[WB_MAX_STOPS]; /* as in WbField */
    WbLegCosts legs;
} WbAtlas;

/* Makes room for the tables, or with `whole` false for `legs` alone. False when memory runs out. */
bool wb_atlas_begin(WbAtlas *atlas, const WbSearch *search, bool whole, WbArena *arena);

/* Fills the atlas with costs on `board` when a break costs `price`. False when stopped. */
bool wb_atlas_price(WbAtlas *atlas, const WbSearch *search, const WbBoard *board, int32_t price);

/* Fills it with lower bounds on ticks: each leg gets all K breaks, and it is never night. False
 * when stopped. */
bool wb_atlas_bound(WbAtlas *atlas, const WbSearch *search);

#endif
