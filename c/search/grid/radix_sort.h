/* Sorting indices by a key. Unlike qsort it is stable, alike on every platform, and can be stopped
 * by the budget. */
#ifndef WB_SEARCH_GRID_RADIX_SORT_H
#define WB_SEARCH_GRID_RADIX_SORT_H

#include "core/budget.h"

typedef struct {
    uint32_t key;
    int32_t index;
} WbRanked;

/* Start one as zero. */
typedef struct {
    WB_LIST(WbRanked) entries;
} WbRanking;

/* Empties the ranking and makes room for `count` entries. False when memory runs out. */
bool wb_ranking_reset(WbRanking *ranking, int32_t count, WbBudget *budget, WbArena *arena);

static inline void wb_rank(WbRanking *ranking, uint32_t key, int32_t index) {
    ranking->entries.at[ranking->entries.count++] = (WbRanked){key, index};
}

/* Lowest key first. False when the budget stops it. */
bool wb_ranking_sort(WbRanking *ranking, WbBudget *budget);

#endif
