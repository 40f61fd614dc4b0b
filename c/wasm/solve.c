/* The solver's exports. Their layouts are public, so the structs behind them are pinned here. */
#include "wasm/host.h"

WB_LAYOUT(WbLevel, rows, 0);
WB_LAYOUT(WbLevel, cols, 4);
WB_LAYOUT(WbLevel, grid, 8);
WB_LAYOUT(WbLevel, start, 12);
WB_LAYOUT(WbLevel, exit, 16);
WB_LAYOUT(WbLevel, item_count, 20);
WB_LAYOUT(WbLevel, items, 24);
WB_LAYOUT(WbLevel, rules.breaks, 104);
WB_LAYOUT(WbLevel, rules.day_night, 108);
WB_LAYOUT(WbLevel, rules.walls, 112);
WB_LAYOUT(WbLevel, rules.count, 116);

WB_LAYOUT(WbResult, status, 0);
WB_LAYOUT(WbResult, stopped_by, 4);
WB_LAYOUT(WbResult, steps, 8);
WB_LAYOUT(WbResult, lower_bound, 12);
WB_LAYOUT(WbResult, breaks, 16);
WB_LAYOUT(WbResult, waits, 20);
WB_LAYOUT(WbResult, route, 24);
WB_LAYOUT(WbResult, events, 28);

WB_LAYOUT(WbReach, reachable, 0);
WB_LAYOUT(WbReach, enough_breaks, 4);
WB_LAYOUT(WbReach, fewest, 8);

static void report(void *context, const WbResult *so_far) {
    (void)context;
    host_progress(so_far);
}

WB_EXPORT const WbResult *solve(const WbLevel *puzzle, double seconds) {
    static WbResult result;
    WbLevel copy = host_puzzle(puzzle);
    WbLimits limits = host_limits(seconds);
    limits.progress = report;
    result = wb_solve_level(&copy, &limits, host_arena());
    return &result;
}

WB_EXPORT const WbReach *reach(const WbLevel *puzzle, double seconds) {
    static WbReach result;
    WbLevel copy = host_puzzle(puzzle);
    WbLimits limits = host_limits(seconds);
    result = wb_reach_level(&copy, &limits, host_arena());
    return &result;
}
