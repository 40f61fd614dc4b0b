/* Looking for better routes under `stay`, with no aim of proving anything. */
#ifndef WB_SEARCH_STAY_LOCAL_SEARCH_H
#define WB_SEARCH_STAY_LOCAL_SEARCH_H

#include "core/random.h"
#include "search/stay/steiner.h"
#include "search/tour/distance_tables.h"

typedef struct {
    WbSearch *search;
    const WbSteiner *steiner;
    WbDistanceTables tables;
    WbBoard board;
    WbRandom random;
    int32_t price; /* about what a break is worth, in ticks */
    int32_t rounds;
} WbLocalSearch;

/* For a search that has a route. Offers a few more. False when the budget stops it. */
bool wb_local_search_begin(WbLocalSearch *local, WbSearch *search, const WbSteiner *steiner,
                           WbArena *arena);

/* Tries one more variation of the best route. Later rounds try harder. */
void wb_local_search_step(WbLocalSearch *local);

#endif
