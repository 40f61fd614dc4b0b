/* Making a failure small: by bisecting sizes, by shrinking, and by starting afresh where shrinking
 * sticks. Only a failure of the first one's kind counts, so that one bug is followed to its end. */
#include <math.h>

#include "hunt/stages.h"

enum {
    TINY_CELLS = 12,
    READABLE_CELLS = 48,
    LARGE_CELLS = 400,
    FRUITLESS_TURNS = 60,
    FRESH_TURNS = 600,
    MOST_RESTARTS = 8,
    LONGEST_CORRIDOR = 12,
};

/* Of the effort: how long shrinking a large map goes on without getting anywhere. */
static const double FRUITLESS_SHARE = 0.25;

static int32_t smallest_cells(const WbHunt *hunt) {
    return wb_case_cells(&hunt->smallest.input);
}

static bool is_open(const WbHunt *hunt) {
    return hunt->smallest.input.open != 0;
}

static bool has_suspects(const WbHunt *hunt) {
    return hunt->explained && wb_has_suspects(&hunt->suspects);
}

static bool is_over_a_limit(const WbHunt *hunt) {
    return hunt->first.fault == WB_FAULT_TIME_OUT || hunt->first.fault == WB_FAULT_MEMORY;
}

/* Bisection has then tried the smaller sizes and shapes already. */
static bool has_threshold(const WbHunt *hunt) {
    int32_t least = 0;
    return wb_threshold_mistake(&hunt->thresholds, &least) != WB_NO_MISTAKE;
}

WbStage wb_minimise_begin(WbHunt *hunt) {
    WbFault fault = hunt->first.fault;
    hunt->progress_cells = INT32_MAX;
    /* A hang has a smallest map. Slowness has none that says more than this one. */
    if (is_over_a_limit(hunt)) {
        bool hangs = smallest_cells(hunt) <= LARGE_CELLS && !hunt->finding.growing;
        return hangs ? WB_STAGE_SHRINK : WB_STAGE_REPEAT;
    }
    bool bisects = smallest_cells(hunt) > READABLE_CELLS && !has_suspects(hunt) && !is_open(hunt) &&
                   fault != WB_FAULT_ENDLESS_OUTPUT;
    return bisects ? WB_STAGE_BISECT : WB_STAGE_SHRINK;
}

/* No stage may take all the time: a large map may never finish shrinking. */
double wb_minimise_end(const WbHunt *hunt) {
    double left = hunt->options.time_limit - hunt->now;
    double most = is_over_a_limit(hunt) ? fmin(0.2 * left, wb_effort(hunt))
                                        : fmin(0.6 * left, 5 * wb_effort(hunt));
    return hunt->now + (hunt->stage == WB_STAGE_AFRESH ? most / 2 : most);
}

WbStage wb_minimise_after(const WbHunt *hunt) {
    if (hunt->stage == WB_STAGE_BISECT) {
        return WB_STAGE_SHRINK;
    }
    bool restarts = hunt->stage == WB_STAGE_SHRINK && !is_over_a_limit(hunt) &&
                    hunt->restarts < MOST_RESTARTS && smallest_cells(hunt) > TINY_CELLS &&
                    hunt->smallest.input.count == 1 && !has_threshold(hunt);
    return restarts ? WB_STAGE_AFRESH : WB_STAGE_REPEAT;
}

static WbTurn bisect(WbHunt *hunt, const WbProblem *problem, WbCase *made, WbArena *scratch) {
    made->count = 1;
    if (!wb_bisect(&hunt->thresholds, problem, hunt->first.input.rooms, made->rooms, scratch)) {
        return WB_TURN_DONE;
    }
    bool runs = wb_case_cells(made) <= hunt->finding.most_cells &&
                wb_answer_case(problem, made, false, scratch->memory);
    WbRecollection recalled = wb_recall(hunt, made);
    if (runs && !recalled) {
        return WB_TURN_RUN;
    }
    if (runs && recalled == WB_TRIED_AND_PASSED) {
        wb_measure_run(&hunt->thresholds, made, false, scratch->memory);
    }
    wb_bisect_hear(&hunt->thresholds, runs, recalled == WB_TRIED_AND_FAILED);
    return WB_TURN_SKIP;
}

/* A failure that no order of the moves escapes must not give way to one that some do. */
static bool is_worth_a_run(WbHunt *hunt, const WbProblem *problem, WbCase *made, WbMemory *memory) {
    return wb_recall(hunt, made) != WB_TRIED_AND_PASSED &&
           wb_answer_case(problem, made, is_open(hunt), memory) &&
           (!has_suspects(hunt) || wb_are_sure_of(&hunt->suspects, problem, made->rooms, memory) ||
            !wb_are_sure_of(&hunt->suspects, problem, hunt->smallest.input.rooms, memory));
}

static WbTurn shrink(WbHunt *hunt, const WbProblem *problem, WbCase *made, WbArena *scratch) {
    int32_t cells = smallest_cells(hunt);
    if (cells < hunt->progress_cells - hunt->progress_cells / 4) {
        hunt->progress_cells = cells;
        hunt->progress_at = hunt->now;
        hunt->turns = 0;
    }
    hunt->minimal = false;
    if (cells > LARGE_CELLS && (hunt->turns > FRUITLESS_TURNS || has_threshold(hunt)) &&
        hunt->now - hunt->progress_at > FRUITLESS_SHARE * wb_effort(hunt)) {
        return WB_TURN_DONE;
    }
    WbShrinkStatus status =
        wb_shrink_next(&hunt->shrink, problem, &hunt->smallest.input, made, scratch);
    if (status != WB_SHRINK_CANDIDATE) {
        hunt->minimal = status == WB_SHRINK_MINIMAL;
        return WB_TURN_DONE;
    }
    bool runs = is_worth_a_run(hunt, problem, made, scratch->memory);
    hunt->turns += runs;
    return runs ? WB_TURN_RUN : WB_TURN_SKIP;
}

/* Shrinking sticks where no single cut keeps the failure, though another shape would show it in far
 * fewer cells. The less there is to gain, the fewer runs it is worth. */
static WbTurn start_afresh(WbHunt *hunt, const WbProblem *problem, WbCase *made, WbArena *scratch) {
    int32_t cells = smallest_cells(hunt);
    int32_t corridors =
        WB_CORRIDOR_PATTERNS * wb_min(problem->promises.number.most, LONGEST_CORRIDOR);
    int32_t turn = hunt->turns++;
    if (turn >= corridors + (cells > READABLE_CELLS ? FRESH_TURNS : cells / 2)) {
        return WB_TURN_DONE;
    }
    /* Every other shape is readable at once; the rest are just a step that way. */
    int32_t area = wb_min(cells - 1, turn % 2 ? LARGE_CELLS : READABLE_CELLS);
    area = wb_wants_frame(problem) ? area / 2 : area;
    made->count = 1;
    bool drawn =
        turn < corridors
            ? wb_corridor_puzzle(problem, 1 + turn / WB_CORRIDOR_PATTERNS,
                                 turn % WB_CORRIDOR_PATTERNS, made->rooms, scratch)
            : wb_random_puzzle(problem, area, is_open(hunt), &hunt->random, made->rooms, scratch);
    return drawn && wb_case_cells(made) < cells && wb_case_cells(made) > 1 &&
                   is_worth_a_run(hunt, problem, made, scratch->memory)
               ? WB_TURN_RUN
               : WB_TURN_SKIP;
}

WbTurn wb_minimise_turn(WbHunt *hunt, WbCase *made, WbArena *scratch) {
    const WbProblem *problem = wb_problem(hunt->options.format);
    return hunt->stage == WB_STAGE_BISECT   ? bisect(hunt, problem, made, scratch)
           : hunt->stage == WB_STAGE_SHRINK ? shrink(hunt, problem, made, scratch)
                                            : start_afresh(hunt, problem, made, scratch);
}

WbStage wb_minimise_hear(WbHunt *hunt, bool known, bool alike) {
    if (hunt->stage == WB_STAGE_BISECT) {
        wb_bisect_hear(&hunt->thresholds, known, alike);
    } else if (alike && hunt->stage == WB_STAGE_SHRINK) {
        wb_shrink_accept(&hunt->shrink);
    } else if (alike) {
        hunt->shrink = (WbShrink){0};
        hunt->minimal = false;
        hunt->progress_cells = INT32_MAX;
        hunt->restarts++;
        return WB_STAGE_SHRINK;
    }
    return hunt->stage;
}
