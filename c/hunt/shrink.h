/* Making a puzzle on which something fails as small as it will go. */
#ifndef WB_HUNT_SHRINK_H
#define WB_HUNT_SHRINK_H

#include "wallbreaker.h"

typedef enum { WB_PROBE_PASSES, WB_PROBE_FAILS, WB_PROBE_STOP } WbProbe;

typedef struct {
    /* Tries a sound puzzle, which lasts only for the call. The last one to fail is the result. */
    WbProbe (*probe)(void *context, const WbLevel *candidate);
    void *context;
    bool keeps_border; /* the outermost cells are a frame: leave its walls, and move nothing in */
} WbShrinker;

/* Shrinks a failing puzzle in place. True if it is then minimal: it passes without any one row,
 * column, wall, item or unit of K. False if the probe said stop or memory ran out. */
bool wb_shrink(WbLevel *puzzle, const WbShrinker *shrinker, WbMemory *memory);

#endif
