/* Breadth-first search with a count of breaks left, advanced by its caller one tick at a time. */
#ifndef WB_SEARCH_GRID_SWEEP_H
#define WB_SEARCH_GRID_SWEEP_H

#include "search/grid/distance_field.h"

typedef struct {
    WbSquare square;
    int32_t spare; /* 1 + breaks left */
} WbWalker;

typedef struct {
    /* Set by the caller; the rest starts as zero. */
    const WbSearch *search; /* gives the board, the rules and the budget */
    WbArena *arena;
    bool keeps_trail;
    /* Optional: the fewest walls from each square to the exit. No walker goes where it would have
     * too few breaks left for them. */
    const uint16_t *walls_ahead;
    /* Optional: fields from the exit. They drop walkers that cannot finish within `most_ticks`. */
    const WbDistanceField *guides;
    int32_t guide_count;
    int32_t most_ticks;

    int32_t ticks, elapsed;
    WB_LIST(WbWalker) walkers; /* at `ticks`; with a trail, they own its last entries, in order */
    /* The next tick's walkers, a list for each part so that four are written at once. */
    WB_LIST(int32_t) arriving_squares, arriving_spares, arriving_links;
    int32_t arriving, room;
    uint16_t *spare; /* per square, the most that any walker had on stepping towards it */
    WbStepTable table;
    WbTrail trail;
    int32_t least_dropped; /* a lower bound for the routes of all dropped walkers */
} WbSweep;

/* Starts, or starts again, with one walker on `source` after `elapsed` ticks. False when the budget
 * has stopped. */
bool wb_sweep_begin(WbSweep *sweep, WbSquare source, int32_t elapsed);

/* False when no walker is left or the budget has stopped. */
bool wb_sweep_tick(WbSweep *sweep);

/* Sweeps from the start of a search without items, and either solves it or raises its bound. Gives
 * up once it is on course to cost more than `most_work`, and then returns false. */
bool wb_sweep_to_exit(WbSweep *sweep, WbSearch *search, int64_t most_work);

/* The breaks of a walker that has `spare`. */
static inline int32_t wb_sweep_breaks(const WbSweep *sweep, int32_t spare) {
    return wb_min(sweep->search->rules.breaks, WB_MAX_LEG_BREAKS) + 1 - spare;
}

#endif
