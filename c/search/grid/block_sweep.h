/* The search of sweep.h without guides, sixteen cells at a time. */
#ifndef WB_SEARCH_GRID_BLOCK_SWEEP_H
#define WB_SEARCH_GRID_BLOCK_SWEEP_H

#include "search/grid/search.h"

/* A byte holds 1 + the breaks left. */
enum { WB_MAX_BLOCK_BREAKS = UINT8_MAX - 1 };

typedef uint8_t WbBlockSpares[WB_VECTOR_BYTES];

/* Four rows of four cells. */
typedef struct {
    WbBlockSpares spare;           /* 1 + the most breaks left so far; 0 if not reached */
    uint8_t toll[WB_VECTOR_BYTES]; /* the breaks that entering costs; more than any off the map */
} WbCellBlock;

/* What one tick did to a block, with a bit for each cell. */
typedef struct {
    int32_t block; /* 0 for the mark that begins a tick */
    uint16_t unchanged;
    uint16_t sideways; /* its best neighbour was in its row */
    uint16_t from_left, from_above;
} WbBlockChange;

typedef struct {
    /* Set by the caller; the rest starts as zero. K is at most WB_MAX_BLOCK_BREAKS. */
    const WbSearch *search;
    WbArena *arena;
    bool keeps_trail;

    int32_t ticks, elapsed;
    int32_t column; /* blocks go down each column in turn, and this many make one */
    int32_t block_count;
    WbCellBlock *blocks;
    uint8_t *idle; /* per block, 1 unless it is in `active` */
    int32_t *active, active_count;
    WbBlockSpares *results; /* of this tick's changes, until all are known */
    WB_LIST(WbBlockChange) changes;

} WbBlockSweep;

/* As wb_sweep_begin and wb_sweep_tick. */
bool wb_block_sweep_begin(WbBlockSweep *sweep, WbSquare source, int32_t elapsed);
bool wb_block_sweep_tick(WbBlockSweep *sweep);

/* Where a sweep that has begun keeps a square's `spare`. */
uint8_t *wb_block_spare(const WbBlockSweep *sweep, WbSquare square);

/* Solves a search without items. */
void wb_solve_by_blocks(WbSearch *search);

#endif
