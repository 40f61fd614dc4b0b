/* Breadth-first search with a count of breaks left, advanced by its caller one tick at a time. */
#ifndef WB_SEARCH_GRID_SWEEP_H
#define WB_SEARCH_GRID_SWEEP_H

#include "search/grid/distance_field.h"

typedef struct {
    WbSquare square;
    int32_t spare; /* 1 + breaks left */
    uint32_t link; /* how it came, if a trail is kept */
} WbWalker;

typedef WB_LIST(WbWalker) WbWalkers;

typedef struct {
    /* Set by the caller; the rest starts as zero. */
    const WbSearch *search; /* gives the board, the rules and the budget */
    WbArena *arena;
    bool free_breaks; /* walls cost no break, though they still wait for day */
    /* If there are guides, which are floods from the exit, the sweep keeps a trail and drops the
     * walkers that they show cannot finish within `most_ticks`. */
    const WbDistanceField *guides;
    int32_t guide_count;
    int32_t most_ticks;

    int32_t ticks, elapsed;
    WbWalkers walkers; /* at `ticks`; with a trail, they own its last entries, in order */
    WbWalkers arriving;
    uint16_t *spare; /* per square, the most that any walker had there */
    WbTrail trail;
    int32_t least_dropped; /* a lower bound for the routes of all dropped walkers */
} WbSweep;

/* Starts, or starts again, with one walker on `source` after `elapsed` ticks. False when the budget
 * has stopped. */
bool wb_sweep_begin(WbSweep *sweep, WbSquare source, int32_t elapsed);

/* False when no walker is left or the budget has stopped. */
bool wb_sweep_tick(WbSweep *sweep);

/* The breaks of a walker that has `spare`. */
static inline int32_t wb_sweep_breaks(const WbSweep *sweep, int32_t spare) {
    return wb_min(sweep->search->rules.breaks, WB_MAX_LEG_BREAKS) + 1 - spare;
}

#endif
