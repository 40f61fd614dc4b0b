/* The search of sweep.h without guides, sixteen cells at a time. */
#ifndef WB_SEARCH_GRID_BLOCK_SWEEP_H
#define WB_SEARCH_GRID_BLOCK_SWEEP_H

#include "search/grid/search.h"

/* A byte holds 1 + the breaks left. */
enum { WB_MAX_BLOCK_BREAKS = UINT8_MAX - 1 };

/* Of a chessboard. A block's colour is the lowest bit of its number. */
enum { WB_COLOURS = 2 };

typedef uint8_t WbBlockSpares[WB_VECTOR_BYTES];

/* A diamond of 4 x 4 cells of one colour. */
typedef struct {
    WbBlockSpares spare;           /* 1 + the most breaks left so far; 0 if not reached */
    uint8_t toll[WB_VECTOR_BYTES]; /* the breaks that entering costs; more than any off the map */
} WbCellBlock;

/* A block that a tick changed, and in two bits for each cell, where its best neighbour lies. */
typedef struct {
    int32_t block; /* 0 for the mark that begins a tick */
    uint16_t up_or_left, up_or_right;
} WbBlockChange;

typedef struct {
    /* Set by the caller; the rest starts as zero. K is at most WB_MAX_BLOCK_BREAKS. */
    const WbSearch *search;
    WbArena *arena;
    bool keeps_trail;

    int32_t ticks, elapsed;
    int32_t below; /* added to a block's number, gives the next block straight down */
    int32_t block_count;
    WbCellBlock *blocks;
    uint8_t *idle; /* per block, 1 unless it is in `active` */
    int32_t *active[WB_COLOURS], *active_end[WB_COLOURS];
    /* Of this tick's changes, until all are known: the new numbers, and a bit for each old one. */
    WbBlockSpares *results;
    uint16_t *unchanged;
    WB_LIST(WbBlockChange) changes;
} WbBlockSweep;

/* As wb_sweep_begin and wb_sweep_tick. The board stays the same from the first beginning on. */
bool wb_block_sweep_begin(WbBlockSweep *sweep, WbSquare source, int32_t elapsed);
bool wb_block_sweep_tick(WbBlockSweep *sweep);

/* Where a sweep that has begun keeps a square's `spare`. */
uint8_t *wb_block_spare(const WbBlockSweep *sweep, WbSquare square);

/* Solves a search without items. */
void wb_solve_by_blocks(WbSearch *search);

#endif
