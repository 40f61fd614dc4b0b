/* The exports behind the page's explanations. Each takes a sound puzzle. */
#include "explain/worlds.h"
#include "rules/replay.h"
#include "wasm/host.h"

WB_LAYOUT(WbWorlds, status, 0);
WB_LAYOUT(WbWorlds, states, 4);
WB_LAYOUT(WbWorlds, ticks, 8);
WB_LAYOUT(WbWorlds, previous, 12);

WB_LAYOUT(WbReplay, fault, 0);
WB_LAYOUT(WbReplay, ticks, 4);
WB_LAYOUT(WbReplay, breaks, 8);
WB_LAYOUT(WbReplay, waits, 12);
WB_LAYOUT(WbReplay, finished, 16);

WB_EXPORT const WbWorlds *worlds(const WbLevel *puzzle) {
    static WbWorlds result;
    result = wb_worlds(puzzle, host_arena());
    return &result;
}

WB_EXPORT const WbReplay *replay(const WbLevel *puzzle, const WbCell *route, int32_t steps,
                                 uint8_t *events) {
    static WbReplay result;
    result = wb_replay(puzzle, route, steps, events, host_arena()->memory);
    return &result;
}
