#include "search/result.h"

#include "rules/replay.h"

WbResult wb_shortest_result(const WbGame *game, WbCell *route, int32_t steps, WbBudget *budget,
                            WbArena *arena) {
    WbReplayed walk = {.route = route, .steps = steps, .leaves = route[steps] == WB_NO_CELL};
    route[steps] = route[steps - walk.leaves];
    walk.events = WB_NEW(arena, uint8_t, steps + 1);
    WbReplay replay = walk.events ? wb_replay_walk(game, &walk, arena->memory)
                                  : (WbReplay){.fault = WB_REPLAY_NO_MEMORY};
    WbResult result = {.status = WB_SHORTEST,
                       .steps = steps,
                       .lower_bound = steps,
                       .breaks = replay.breaks,
                       .waits = replay.waits,
                       .route = route,
                       .events = walk.events};
    if (replay.finished) {
        return result;
    }
    if (replay.fault == WB_REPLAY_NO_MEMORY) {
        wb_stop(budget, WB_LIMIT_MEMORY);
    }
    wb_drop_route(&result, arena);
    return (WbResult){WB_UNKNOWN, budget->stopped_by, .steps = -1, .lower_bound = steps};
}

WbResult wb_routeless_result(const WbBudget *budget, int32_t bound) {
    if (!wb_stopped(budget)) {
        return WB_NO_ROUTE_RESULT;
    }
    return (WbResult){WB_UNKNOWN, budget->stopped_by, .steps = -1, .lower_bound = bound};
}

void wb_drop_route(const WbResult *result, WbArena *arena) {
    wb_free(arena, (void *)result->route);
    wb_free(arena, (void *)result->events);
}
