/* The solver's exports. Their layouts are public, so the structs behind them are pinned here. */
#include "wasm/host.h"

WB_LAYOUT(WbPuzzle, rows, 0);
WB_LAYOUT(WbPuzzle, cols, 4);
WB_LAYOUT(WbPuzzle, grid, 8);
WB_LAYOUT(WbPuzzle, start, 12);
WB_LAYOUT(WbPuzzle, exit, 16);
WB_LAYOUT(WbPuzzle, item_count, 20);
WB_LAYOUT(WbPuzzle, items, 24);
WB_LAYOUT(WbPuzzle, rules.breaks, 104);
WB_LAYOUT(WbPuzzle, rules.day_night, 108);
WB_LAYOUT(WbPuzzle, rules.walls, 112);
WB_LAYOUT(WbPuzzle, rules.count, 116);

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

WB_EXPORT const WbResult *solve(const WbPuzzle *puzzle, double seconds) {
    static WbResult result;
    WbPuzzle copy = host_puzzle(puzzle);
    WbLimits limits = host_limits(seconds);
    limits.progress = report;
    result = wb_solve(&copy, &limits, host_arena());
    return &result;
}

WB_EXPORT const WbReach *reach(const WbPuzzle *puzzle, double seconds) {
    static WbReach result;
    WbPuzzle copy = host_puzzle(puzzle);
    WbLimits limits = host_limits(seconds);
    result = wb_reach(&copy, &limits, host_arena());
    return &result;
}
