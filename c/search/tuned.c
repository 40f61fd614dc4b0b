/* Picks the tuned method for a puzzle, and turns what it proved into a result. */
#include "search/tuned.h"

#include "rules/replay.h"
#include "search/grid/straighten.h"
#include "search/path/path.h"
#include "search/stay/stay.h"
#include "search/tour/tour.h"

/* Roughly 10 ms: quicker searches end before a report would be seen. */
enum { WORK_BETWEEN_REPORTS = 1 << 21 };

typedef struct {
    const WbGame *game;
    const WbLimits *limits;
    WbSearch search;
    int32_t reported_ticks, reported_bound;
    int64_t next_report;
} Solver;

static WbResult result_of(const Solver *solver, WbArena *arena) {
    const WbSearch *search = &solver->search;
    WbResult result = {.status = WB_UNKNOWN,
                       .stopped_by = search->budget->stopped_by,
                       .steps = -1,
                       .lower_bound = search->bound};
    if (search->bound == WB_NEVER) {
        return (WbResult){.status = WB_NO_ROUTE, .steps = -1, .lower_bound = -1};
    }
    if (search->best.ticks == WB_NEVER) {
        return result;
    }
    int32_t steps = search->best.ticks;
    WbCell *route = WB_NEW(arena, WbCell, steps + 1);
    uint8_t *events = WB_NEW(arena, uint8_t, steps + 1);
    WbReplay replay = {.fault = WB_REPLAY_NO_MEMORY};
    if (route && events) {
        wb_walk(search, &search->moves, route);
        WbReplayed walk = {.route = route, .steps = steps, .events = events};
        replay = wb_replay_walk(solver->game, &walk, arena->memory);
    }
    if (!replay.finished) {
        wb_free(arena, route);
        wb_free(arena, events);
        result.stopped_by = replay.fault == WB_REPLAY_NO_MEMORY ? WB_LIMIT_MEMORY : WB_LIMIT_NONE;
        return result;
    }
    return (WbResult){.status = wb_proved(search) ? WB_SHORTEST : WB_BEST_FOUND,
                      .stopped_by = wb_proved(search) ? WB_LIMIT_NONE : result.stopped_by,
                      .steps = steps,
                      .lower_bound = search->bound,
                      .breaks = replay.breaks,
                      .waits = replay.waits,
                      .route = route,
                      .events = events};
}

static void report_progress(void *context) {
    Solver *solver = context;
    const WbSearch *search = &solver->search;
    int64_t work = search->budget->deadline.work;
    bool news =
        search->best.ticks != solver->reported_ticks || search->bound != solver->reported_bound;
    if (!news || work < solver->next_report || wb_proved(search)) {
        return;
    }
    WbArena scratch = wb_arena(search->budget->memory);
    WbResult so_far = result_of(solver, &scratch);
    if (so_far.stopped_by == WB_LIMIT_NONE) {
        solver->limits->progress(solver->limits->context, &so_far);
    }
    wb_arena_release(&scratch);
    solver->reported_ticks = search->best.ticks;
    solver->reported_bound = search->bound;
    solver->next_report = work + WORK_BETWEEN_REPORTS + 16 * (int64_t)search->moves.count;
}

static void solve_within_k(WbSearch *search) {
    if (search->item_count == 0) {
        wb_solve_path(search);
    } else if (search->rules.walls == WB_WALLS_STAY) {
        wb_solve_stay(search);
    } else {
        wb_solve_tour(search);
    }
}

/* The bound stays 0 until the fewest breaks are proved, so no route counts as proved before. */
static void solve_with_fewest_walls(WbSearch *search) {
    int32_t breaks = 0;
    search->bound = 0;
    if (search->item_count == 0) {
        wb_solve_fewest_walls_path(search);
    } else if (search->rules.walls == WB_WALLS_STAY) {
        if (wb_lower_to_fewest_holes(search)) {
            solve_within_k(search);
        }
    } else if (wb_fewest_breaks(search, &breaks)) {
        search->rules = wb_search_with_breaks(search, breaks).rules;
        solve_within_k(search);
    }
}

bool wb_tuned_applies(WbUses uses) {
    if (!(uses & WB_USES_ITEMS)) {
        return wb_uses_only(uses, WB_PATH_KNOWS);
    }
    return wb_uses_only(uses, uses & WB_USES_STAY ? WB_STAY_KNOWS : WB_TOUR_KNOWS);
}

WbResult wb_solve_tuned(const WbGame *game, const WbLimits *limits, WbArena *arena) {
    Solver solver = {.game = game, .limits = limits, .next_report = WORK_BETWEEN_REPORTS};
    WbBudget budget = {.memory = arena->memory,
                       .deadline = wb_deadline(limits),
                       .checkpoint = limits && limits->progress ? report_progress : NULL,
                       .context = &solver};
    WbArena scratch = wb_arena(arena->memory);
    if (wb_search_begin(&solver.search, &game->level, &budget, &scratch)) {
        (game->uses & WB_USES_FEWEST_WALLS ? solve_with_fewest_walls
                                           : solve_within_k)(&solver.search);
        wb_straighten(&solver.search);
    }
    WbResult result = result_of(&solver, arena);
    wb_search_end(&solver.search);
    wb_arena_release(&scratch);
    return result;
}
