/* Radix sort, a byte at a time, of only those bytes in which the keys differ. */
#include "search/grid/radix_sort.h"

#include <string.h>

enum { DIGITS = 256 };

bool wb_sorter_reset(WbSorter *sorter, int32_t count, WbBudget *budget, WbArena *arena) {
    sorter->entries.count = 0;
    /* The sort works in the second half. */
    return WB_RESERVE(budget, arena, sorter->entries, 2 * (int64_t)count + 1);
}

static void sort_by_byte(WbSortEntry *entries, int32_t count, uint32_t least, uint32_t shift) {
    WbSortEntry *sorted = entries + count;
    int32_t starts[DIGITS + 1] = {0};
    for (int32_t index = 0; index < count; index++) {
        starts[((entries[index].key - least) >> shift) % DIGITS + 1]++;
    }
    for (int32_t digit = 1; digit < DIGITS; digit++) {
        starts[digit] += starts[digit - 1];
    }
    for (int32_t index = 0; index < count; index++) {
        sorted[starts[((entries[index].key - least) >> shift) % DIGITS]++] = entries[index];
    }
    memcpy(entries, sorted, (size_t)count * sizeof *entries);
}

bool wb_sorter_sort(WbSorter *sorter, WbBudget *budget) {
    WbSortEntry *entries = sorter->entries.at;
    int32_t count = sorter->entries.count;
    uint32_t least = UINT32_MAX;
    uint32_t most = 0;
    for (int32_t index = 0; index < count; index++) {
        least = entries[index].key < least ? entries[index].key : least;
        most = entries[index].key > most ? entries[index].key : most;
    }
    uint32_t range = count > 0 ? most - least : 0;
    for (uint32_t shift = 0; range != 0 && wb_spend(budget, count); shift += 8, range >>= 8) {
        sort_by_byte(entries, count, least, shift);
    }
    return !wb_stopped(budget);
}
