/* Sorting indices by a key. Unlike qsort it is stable, alike on every platform, and can be stopped
 * by the budget. */
#ifndef WB_SEARCH_GRID_RADIX_SORT_H
#define WB_SEARCH_GRID_RADIX_SORT_H

#include "core/budget.h"

typedef struct {
    uint32_t key;
    int32_t index;
} WbSortEntry;

/* Start one as zero. */
typedef struct {
    WB_LIST(WbSortEntry) entries;
} WbSorter;

/* Empties the sorter and makes room for `count` entries. False when memory runs out. */
bool wb_sorter_reset(WbSorter *sorter, int32_t count, WbBudget *budget, WbArena *arena);

static inline void wb_sorter_add(WbSorter *sorter, uint32_t key, int32_t index) {
    sorter->entries.at[sorter->entries.count++] = (WbSortEntry){key, index};
}

/* Lowest key first. False when the budget stops it. */
bool wb_sorter_sort(WbSorter *sorter, WbBudget *budget);

#endif
