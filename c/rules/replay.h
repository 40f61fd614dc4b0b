/* Walking a given route under the rules. */
#ifndef WB_RULES_REPLAY_H
#define WB_RULES_REPLAY_H

#include "wallbreaker.h"

typedef enum {
    WB_REPLAY_LEGAL,
    WB_REPLAY_NO_MEMORY,
    WB_REPLAY_WRONG_START,
    WB_REPLAY_JUMP, /* off the map, or to a cell that is no neighbour */
    WB_REPLAY_NIGHT_BREAK,
    WB_REPLAY_TOO_MANY_BREAKS,
} WbReplayFault;

typedef struct {
    WbReplayFault fault;
    int32_t ticks; /* legal ticks walked: all of them, or those before the fault */
    int32_t breaks, waits;
    bool finished; /* legal throughout, and ends on the exit with every item */
} WbReplay;

/* Walks `route` (steps + 1 cells) on a sound puzzle, and writes a WbEvent for the start and each
 * legal tick to `events`, which has room for steps + 1. */
WbReplay wb_replay(const WbLevel *puzzle, const WbCell *route, int32_t steps, uint8_t *events,
                   WbMemory *memory);

#endif
