#include "core/puzzle.h"
#include "hunt/cases.h"

static uint64_t mix(uint64_t hash, int32_t value) {
    WbRandom random = {hash + (uint32_t)value};
    return wb_random_bits(&random);
}

uint64_t wb_fingerprint(const WbLevel *puzzle) {
    uint64_t hash = mix(mix(mix(0, puzzle->rows), puzzle->cols), puzzle->rules.breaks);
    hash = mix(mix(hash, puzzle->start), puzzle->exit);
    for (int32_t item = 0; item < puzzle->item_count; item++) {
        hash += mix(0, puzzle->items[item]);
    }
    for (WbCell cell = 0; cell < wb_cell_count(puzzle); cell++) {
        hash = (hash ^ hash >> 32 ^ puzzle->grid[cell]) * 0x100000001B3U;
    }
    return hash | 1;
}
