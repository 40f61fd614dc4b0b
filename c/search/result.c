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

/* A route that meets the bound is still not called shortest: a full run might pick another. */
WbResult wb_unproved_result(WbResult found, int32_t bound, const WbBudget *budget) {
    if (found.steps < 0) {
        return (WbResult){WB_UNKNOWN, budget->stopped_by, .steps = -1, .lower_bound = bound};
    }
    found.status = WB_BEST_FOUND;
    found.stopped_by = budget->stopped_by;
    found.lower_bound = wb_max(0, wb_min(bound, found.steps - 1));
    return found;
}

void wb_drop_route(const WbResult *result, WbArena *arena) {
    wb_free(arena, (void *)result->route);
    wb_free(arena, (void *)result->events);
}
