/* The textbook breadth-first search, with every distance kept: what people draw when they explain
 * these puzzles. It is for looking at; wb_solve_level is for answers.
 *
 * A state is (item set, breaks used, day or night, cell), and a world is all the states with one
 * item set and one count of breaks. No state remembers which walls it broke, so every move into a
 * wall is a new break: this is the WB_WALLS_CLOSE rule, whatever the puzzle says. */
#ifndef WB_EXPLAIN_WORLDS_H
#define WB_EXPLAIN_WORLDS_H

#include "wallbreaker.h"

enum { WB_MAX_WORLD_STATES = 1 << 22 };

/* Values are stable. */
typedef enum {
    WB_WORLDS_DONE,
    WB_WORLDS_TOO_LARGE, /* more than WB_MAX_WORLD_STATES states */
    WB_WORLDS_NO_MEMORY,
} WbWorldsStatus;

/* States are numbered ((items * (K + 1) + breaks) * phases + night) * cells + cell. Bit i of
 * `items` stands for puzzle->items[i]. `phases` is 2 with day and night and 1 without, and `night`
 * is 1 when the coming tick is by night. */
typedef struct {
    WbWorldsStatus status;
    int32_t states;
    const int32_t *ticks;    /* per state, the fewest ticks to it, or -1 */
    const int32_t *previous; /* per state, the one before it on such a route, or -1 */
} WbWorlds;

/* Searches a sound puzzle to the end, past the exit. The arrays live in `arena`. */
WbWorlds wb_worlds(const WbLevel *puzzle, WbArena *arena);

#endif
