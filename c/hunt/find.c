/* What a hunt tries until something fails, and in which order.
 *
 * Small cases come first, since they are quick and their failures easy to read: a fixed core, and
 * then more while they are cheap. Large ones follow, then the rest of the small ones if the hunt is
 * not a quick one, and last those that the statement leaves open. */
#include <math.h>

#include "hunt/stages.h"

enum { CASES_PER_SECOND = 100, FEWEST_CASES = 1200, QUICK_CASES = 400, OPEN_CASES = 20 };

/* Of the time limit: the rest is for the open cases, and for shrinking a late find. */
static const double LARGE_SHARE = 0.8;

static const double OVERDUE_FACTOR = 6, OVERDUE_SECONDS = 1;

/* A forecast over this part of the judge's time is worth timing the reference for. */
static const double WORTH_CALIBRATING = 0.4;

double wb_effort(const WbHunt *hunt) {
    return hunt->options.quick ? 1.5 : 0.15 * hunt->options.time_limit;
}

double wb_overdue_seconds(const WbHunt *hunt) {
    const WbFinding *finding = &hunt->finding;
    double foreseen =
        wb_usual_seconds(&hunt->calibration) + (finding->growing ? finding->step.seconds : 0);
    return fmax(OVERDUE_SECONDS, OVERDUE_FACTOR * foreseen);
}

/* A single row is nothing to search, so its time went on trying every order of the items. Another
 * map with as many would take as long again, and show no more. */
static bool repeats_costly_items(const WbHunt *hunt, const WbPuzzle *puzzle) {
    return hunt->options.quick && puzzle->item_count > WB_MOST_CHEAP_ITEMS &&
           hunt->finding.growth.series[WB_SHAPE_ROW].last.seconds > wb_effort(hunt);
}

/* It must fit twice over. */
static bool is_affordable(const WbHunt *hunt, WbGrowthStep step) {
    const WbHuntOptions *options = &hunt->options;
    double seconds = 2 * (wb_usual_seconds(&hunt->calibration) + step.seconds);
    return hunt->now + seconds <= LARGE_SHARE * options->time_limit &&
           (options->strict || seconds <= options->run_limit);
}

static WbTurn grow(WbHunt *hunt, WbGrowthStep step, WbCase *made, WbArena *scratch) {
    WbFinding *finding = &hunt->finding;
    const WbProblem *problem = wb_problem(hunt->options.format);
    uint64_t seed = hunt->options.seed * 1000 + (uint64_t)step.cells;
    bool wanted =
        !hunt->options.quick ||
        (step.shape == WB_SHAPE_SNAKE && finding->longest_answer <= hunt->options.infinity) ||
        wb_is_worth_taking(&finding->growth, problem, step, hunt->options.language,
                           wb_slowdown(&hunt->calibration));
    made->count = 1;
    if (!(step.required || (wanted && is_affordable(hunt, step))) ||
        step.cells > finding->most_cells ||
        !wb_shaped_puzzle(problem, step.shape, step.cells, INT32_MAX, seed, made->rooms, scratch)) {
        wb_leave_out(&finding->growth, step);
        return WB_TURN_SKIP;
    }
    if (wb_recall(hunt, made) || repeats_costly_items(hunt, made->rooms) ||
        !wb_answer_case(problem, made, false, scratch->memory)) {
        wb_finish_growth_step(&finding->growth, problem, step, NULL);
        return WB_TURN_SKIP;
    }
    finding->step = step;
    finding->growing = true;
    return WB_TURN_RUN;
}

static WbTurn take_small(WbHunt *hunt, WbSmallCases *cases, WbCase *made, WbArena *scratch) {
    const WbProblem *problem = wb_problem(hunt->options.format);
    return wb_next_small_case(cases, problem, &hunt->suspects, made, scratch) &&
                   wb_case_cells(made) <= hunt->finding.most_cells && !wb_recall(hunt, made)
               ? WB_TURN_RUN
               : WB_TURN_SKIP;
}

static bool needs_calibrating(const WbHunt *hunt) {
    const WbProblem *problem = wb_problem(hunt->options.format);
    WbAllowance allowance = wb_allowance(problem, hunt->options.language);
    return allowance.stated && !hunt->options.strict && !hunt->finding.calibrated &&
           wb_forecast_seconds(hunt) > WORTH_CALIBRATING * allowance.seconds;
}

WbTurn wb_find_turn(WbHunt *hunt, WbCase *made, WbArena *scratch) {
    WbFinding *finding = &hunt->finding;
    const WbHuntOptions *options = &hunt->options;
    const WbProblem *problem = wb_problem(options->format);
    double most =
        options->quick ? QUICK_CASES : fmax(FEWEST_CASES, CASES_PER_SECOND * options->time_limit);
    bool small_remain = finding->small.drawn < most;
    WbGrowthStep step;
    finding->growing = false;
    /* The host's own time counts too, but cannot cut a quick program down to the core. */
    double spent = finding->small.drawn < QUICK_CASES ? finding->seconds : hunt->now;
    finding->past_small |=
        finding->small.drawn >= WB_CORE_CASES && (!small_remain || spent >= wb_effort(hunt));
    if (!finding->past_small) {
        return take_small(hunt, &finding->small, made, scratch);
    }
    if (needs_calibrating(hunt)) {
        finding->calibrated = true;
        wb_ask_for_reference(hunt);
        return WB_TURN_SKIP;
    }
    if (wb_next_growth_step(&finding->growth, problem, &step)) {
        return grow(hunt, step, made, scratch);
    }
    if (!options->quick && small_remain && hunt->now < LARGE_SHARE * options->time_limit) {
        return take_small(hunt, &finding->small, made, scratch);
    }
    return problem->promises.open && finding->open.drawn < OPEN_CASES
               ? take_small(hunt, &finding->open, made, scratch)
               : WB_TURN_DONE;
}

static void hear_pass(WbHunt *hunt, WbOutcome outcome) {
    WbFinding *finding = &hunt->finding;
    const WbPuzzle *puzzle = hunt->current.rooms;
    if (finding->growing) {
        double beyond = fmax(outcome.seconds - wb_usual_seconds(&hunt->calibration), 0);
        WbCost cost = {wb_cell_count(puzzle), wb_state_bound(puzzle), beyond, outcome.bytes,
                       outcome.moved_entries};
        wb_finish_growth_step(&finding->growth, wb_problem(hunt->options.format), finding->step,
                              &cost);
    } else {
        wb_note_pass(&hunt->calibration, wb_case_cells(&hunt->current), outcome.seconds);
    }
    if (wb_cell_count(puzzle) > finding->largest.rows * finding->largest.cols) {
        finding->largest = (WbSize){puzzle->rows, puzzle->cols};
    }
    finding->longest_answer = wb_max(finding->longest_answer, hunt->current.answers[0]);
    finding->seconds += outcome.seconds;
}

void wb_find_hear(WbHunt *hunt, WbOutcome outcome, bool known, bool passed) {
    WbFinding *finding = &hunt->finding;
    finding->tried += known;
    if (known && passed) {
        hear_pass(hunt, outcome);
    } else if (!known && finding->growing) {
        wb_leave_out(&finding->growth, finding->step);
    }
    if (outcome.ending == WB_ENDING_TOO_LARGE) {
        finding->most_cells = wb_min(finding->most_cells, wb_case_cells(&hunt->current) - 1);
    } else if (!known && outcome.ending == WB_ENDING_TIME_OUT) {
        finding->overdue = hunt->allowed >= wb_overdue_seconds(hunt);
    }
}
