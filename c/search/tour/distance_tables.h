/* A distance table from every stop. */
#ifndef WB_SEARCH_TOUR_DISTANCE_TABLES_H
#define WB_SEARCH_TOUR_DISTANCE_TABLES_H

#include "search/tour/ordering.h"

typedef struct {
    int32_t price;
    bool whole; /* false if the tables would take too much memory: then only `legs` is kept */
    int32_t *cost[WB_MAX_STOPS]; /* as in WbDistanceField */
    WbLegCosts legs;
} WbDistanceTables;

/* Makes room for the tables, or with `whole` false for `legs` alone. False when memory runs out. */
bool wb_tables_begin(WbDistanceTables *tables, const WbSearch *search, bool whole, WbArena *arena);

/* Fills the tables with costs on `board` when a break costs `price`. False when stopped. */
bool wb_tables_price(WbDistanceTables *tables, const WbSearch *search, const WbBoard *board,
                     int32_t price);

/* Fills them with lower bounds on ticks: each leg gets all K breaks, and it is never night. False
 * when stopped. */
bool wb_tables_bound(WbDistanceTables *tables, const WbSearch *search);

#endif
