/* The stages of a hunt, and what each makes of a run. */
#include "hunt/hunt.h"

#include <math.h>
#include <string.h>

#include "hunt/stages.h"

enum {
    REPEATS = 2,
    /* No recursion that ends needs a large stack for so few. */
    FEW_STATES = 1000,
    MOST_SMALL_CELLS = 400,
    /* Turns that make no run see no clock, so one call may spend only this much on them. */
    MOST_IDLE_WORK = 1 << 25,
    WORK_OF_A_TURN = 1 << 12,
};

/* Of the time limit: what is left over for shrinking and repeating a late find. */
static const double FINDING_SHARE = 0.92;

/* Of the effort: how long a cause that is confirmed is tested further. */
static const double THOROUGH_SHARE = 0.25;

/* ---- The memo ---- */

WbRecollection wb_recall(const WbHunt *hunt, const WbCase *made) {
    uint64_t fingerprint = wb_fingerprint(made);
    uint32_t entry = hunt->memo[fingerprint / 2 % WB_MEMO_SLOTS];
    return (entry | 1) != ((uint32_t)(fingerprint >> 32) | 1) ? WB_UNTRIED
           : entry & 1                                        ? WB_TRIED_AND_FAILED
                                                              : WB_TRIED_AND_PASSED;
}

void wb_remember(WbHunt *hunt, const WbCase *made, bool failed) {
    uint64_t fingerprint = wb_fingerprint(made);
    hunt->memo[fingerprint / 2 % WB_MEMO_SLOTS] = ((uint32_t)(fingerprint >> 32) & ~1U) | failed;
}

/* ---- Handing out inputs ---- */

static void enter(WbHunt *hunt, WbStage stage) {
    hunt->stage = stage;
    hunt->turns = 0;
    hunt->stage_began = hunt->now;
    hunt->stage_end = hunt->options.time_limit;
    if (stage == WB_STAGE_FIND) {
        hunt->stage_end *= FINDING_SHARE;
    } else if (stage < WB_STAGE_REPEAT) {
        hunt->stage_end = wb_minimise_end(hunt);
    }
}

void wb_hunt_begin(WbHunt *hunt, WbHuntOptions options) {
    memset(hunt, 0, sizeof *hunt);
    hunt->options = options;
    hunt->random.state = options.seed;
    hunt->finding.small.random.state = wb_random_bits(&hunt->random);
    hunt->finding.open = (WbSmallCases){.random = {wb_random_bits(&hunt->random)}, .open = true};
    hunt->finding.most_cells = INT32_MAX;
    hunt->suspects = wb_all_suspects(wb_problem(options.format));
    enter(hunt, WB_STAGE_FIND);
}

void wb_hunt_offer(WbHunt *hunt, WbCase offered, WbArena *arena) {
    hunt->offered =
        hunt->stage == WB_STAGE_FIND &&
        wb_answer_case(wb_problem(hunt->options.format), &offered, false, arena->memory) &&
        wb_keep_case(&hunt->current, &offered, arena);
    hunt->finding.growing &= !hunt->offered;
    hunt->is_reference = false;
}

void wb_hunt_go_ahead(WbHunt *copy) {
    copy->finding.growth.longest_first = true;
    copy->finding.calibrated = true; /* it gives no verdict, so it needs no reference */
}

static WbTurn repeat(WbHunt *hunt, WbCase *made) {
    if (hunt->smallest.fault == WB_FAULT_TIME_OUT) {
        return wb_prove_time_out(hunt, made);
    }
    *made = hunt->smallest.input;
    bool is_counted = hunt->smallest.fault == WB_FAULT_MEMORY;
    return !is_counted && !hunt->flaky && hunt->turns++ < REPEATS ? WB_TURN_RUN : WB_TURN_DONE;
}

static WbTurn confirm(WbHunt *hunt, WbCase *made, WbArena *scratch) {
    const WbProblem *problem = wb_problem(hunt->options.format);
    const WbCase *failing = &hunt->smallest.input;
    bool thorough = hunt->now - hunt->stage_began < THOROUGH_SHARE * wb_effort(hunt);
    if (!hunt->explained || hunt->flaky || failing->open ||
        wb_are_settled(&hunt->suspects, thorough)) {
        return WB_TURN_DONE;
    }
    made->count = 1;
    return wb_further_puzzle(&hunt->suspects, problem, failing->rooms, &hunt->random, made->rooms,
                             scratch) &&
                   !wb_recall(hunt, made) && wb_answer_case(problem, made, false, scratch->memory)
               ? WB_TURN_RUN
               : WB_TURN_SKIP;
}

static WbTurn take_turn(WbHunt *hunt, WbCase *made, WbArena *scratch) {
    hunt->is_reference = hunt->calibration.references_due > 0;
    if (hunt->is_reference) {
        made->count = 1;
        return wb_reference_puzzle(hunt->options.reference, made->rooms, scratch) ? WB_TURN_RUN
                                                                                  : WB_TURN_DONE;
    }
    switch (hunt->stage) {
    case WB_STAGE_FIND:
        return wb_find_turn(hunt, made, scratch);
    case WB_STAGE_REPEAT:
        return repeat(hunt, made);
    case WB_STAGE_CONFIRM:
        return confirm(hunt, made, scratch);
    default:
        return wb_minimise_turn(hunt, made, scratch);
    }
}

static WbStage stage_after(const WbHunt *hunt) {
    return hunt->stage == WB_STAGE_FIND     ? WB_STAGE_OVER
           : hunt->stage >= WB_STAGE_REPEAT ? hunt->stage + 1
                                            : wb_minimise_after(hunt);
}

bool wb_hunt_next(WbHunt *hunt, double now, WbRequest *request, WbArena *arena) {
    hunt->now = now;
    bool ready = hunt->offered && now < hunt->stage_end;
    hunt->offered = false;
    for (int64_t idle_work = 0; !ready && hunt->stage != WB_STAGE_OVER;) {
        WbArena scratch = wb_arena(arena->memory);
        WbCase made = {0};
        bool goes_on =
            now < hunt->stage_end && now < hunt->options.time_limit && idle_work < MOST_IDLE_WORK;
        WbTurn turn = goes_on ? take_turn(hunt, &made, &scratch) : WB_TURN_DONE;
        ready = turn == WB_TURN_RUN && wb_keep_case(&hunt->current, &made, arena);
        idle_work += WORK_OF_A_TURN + wb_case_cells(&made);
        if (turn == WB_TURN_DONE) {
            enter(hunt, stage_after(hunt));
            idle_work = 0;
        }
        wb_arena_release(&scratch);
    }
    const WbProblem *problem = wb_problem(hunt->options.format);
    hunt->patience = wb_patience(hunt);
    hunt->allowed = fmin(hunt->patience, hunt->options.time_limit - now);
    *request =
        (WbRequest){hunt->is_reference, hunt->is_reference ? wb_problem(WB_FORMAT_14442) : problem,
                    &hunt->current, hunt->allowed,
                    wb_allowance(problem, hunt->options.language).megabytes * WB_MEGABYTE};
    return ready;
}

/* ---- Hearing of runs ---- */

/* One run, weighed. */
typedef struct {
    WbOutcome outcome;
    WbOutput output;
    WbFault fault;
    bool known; /* false if it ended for a reason that is not the program's */
} Run;

static bool record(WbFailure *failure, const WbHunt *hunt, const Run *run, WbArena *arena) {
    if (!wb_keep_case(&failure->input, &hunt->current, arena)) {
        return false;
    }
    const char *text = run->outcome.output + run->output.from;
    failure->got_length = wb_min(run->output.length, WB_KEPT_OUTPUT);
    memcpy(failure->got, text, (size_t)failure->got_length);
    failure->fault = run->fault;
    failure->output = run->output;
    failure->seconds = run->fault == WB_FAULT_TIME_OUT ? hunt->allowed : run->outcome.seconds;
    failure->fair_seconds = wb_current_fair_seconds(hunt);
    failure->proved = run->fault != WB_FAULT_TIME_OUT ||
                      (hunt->options.strict && hunt->allowed >= hunt->options.run_limit);
    return true;
}

static WbEnding ending_of(const WbHunt *hunt, WbOutcome outcome) {
    const WbCase *tried = &hunt->current;
    WbAllowance allowance = wb_allowance(wb_problem(hunt->options.format), hunt->options.language);
    if (outcome.bytes > allowance.megabytes * WB_MEGABYTE) {
        return WB_ENDING_MEMORY_LIMIT;
    }
    if (outcome.ending == WB_ENDING_HOST_STACK) {
        bool is_tiny = tried->count == 1 && wb_state_bound(tried->rooms) <= FEW_STATES;
        return is_tiny ? WB_ENDING_CRASH : WB_ENDING_TOO_LARGE;
    }
    /* Debugging output costs time and room that the search does not. */
    bool overflows =
        outcome.ending == WB_ENDING_OUTPUT_LIMIT || outcome.ending == WB_ENDING_TIME_OUT;
    return overflows && hunt->extra_text.fault && wb_case_cells(tried) > MOST_SMALL_CELLS
               ? WB_ENDING_TOO_LARGE
               : outcome.ending;
}

/* Notes the slip, and goes by the answer among the text, so that it hides no other fault. */
static void work_round_text(WbHunt *hunt, Run *run, WbArena *arena) {
    const WbCase *tried = &hunt->current;
    WbFailure *slip = &hunt->extra_text;
    bool is_smallest = !slip->fault || wb_case_cells(tried) < wb_case_cells(&slip->input);
    if (tried->open || (is_smallest && !record(slip, hunt, run, arena))) {
        return;
    }
    run->known = tried->count == 1; /* with several, there is no telling answers from the rest */
    run->output = wb_find_answer(wb_problem(hunt->options.format), tried, run->outcome.output,
                                 run->outcome.length, &hunt->answers);
}

static Run weigh(WbHunt *hunt, WbOutcome outcome, WbArena *arena) {
    static const WbFault FAULTS[WB_ENDING_TOO_LARGE + 1] = {
        WB_FAULT_WRONG_ANSWER, WB_FAULT_CRASH, WB_FAULT_TIME_OUT, WB_FAULT_ENDLESS_OUTPUT,
        WB_FAULT_MEMORY};
    outcome.ending = ending_of(hunt, outcome);
    Run run = {.outcome = outcome, .fault = FAULTS[outcome.ending]};
    /* After another kind of failure the hunt is impatient, so a slow run then says little. */
    bool heeds_time = hunt->allowed >= hunt->patience &&
                      (!hunt->first.fault || hunt->first.fault == WB_FAULT_TIME_OUT);
    run.known = outcome.ending != WB_ENDING_TOO_LARGE &&
                (outcome.ending != WB_ENDING_TIME_OUT || heeds_time);
    run.output = wb_read_output(wb_problem(hunt->options.format), &hunt->current, outcome.output,
                                outcome.length);
    run.output.extra_text &= outcome.ending == WB_ENDING_EXIT;
    if (run.output.extra_text) {
        work_round_text(hunt, &run, arena);
    }
    if (outcome.ending == WB_ENDING_EXIT && run.output.right) {
        run.fault = WB_NO_FAULT;
    }
    return run;
}

/* Lets the suspects and the thresholds hear of a pass, or of a failure like the first. True if the
 * suspects did. */
static bool observe(WbHunt *hunt, const Run *run, WbMemory *memory) {
    const WbCase *tried = &hunt->current;
    if (hunt->first.fault <= WB_FAULT_CRASH && run->fault <= WB_FAULT_CRASH) {
        wb_measure_run(&hunt->thresholds, tried, run->fault, memory);
    }
    return tried->count == 1 && run->fault <= WB_FAULT_WRONG_ANSWER &&
           wb_hear(&hunt->suspects, wb_problem(hunt->options.format), tried->rooms,
                   run->fault ? run->output.printed : tried->answers[0],
                   hunt->stage == WB_STAGE_CONFIRM, memory);
}

static bool hear_while_finding(WbHunt *hunt, const Run *run, WbArena *arena) {
    wb_find_hear(hunt, run->outcome, run->known, !run->fault);
    if (!run->known) {
        return false;
    }
    wb_remember(hunt, &hunt->current, run->fault);
    hunt->explained = observe(hunt, run, arena->memory);
    hunt->moves_too_much = !run->fault && hunt->finding.growing && wb_moves_too_much(hunt);
    if (!run->fault && !hunt->moves_too_much) {
        return false;
    }
    bool kept = record(&hunt->first, hunt, run, arena) && record(&hunt->smallest, hunt, run, arena);
    hunt->first.fault = hunt->moves_too_much && kept ? WB_FAULT_TIME_OUT : hunt->first.fault;
    hunt->finding.past_small &= kept; /* so that no pass is claimed */
    enter(hunt, kept && run->fault ? wb_minimise_begin(hunt) : WB_STAGE_OVER);
    return true;
}

static bool hear_while_minimising(WbHunt *hunt, const Run *run, WbArena *arena) {
    bool alike = run->known && run->fault == hunt->first.fault;
    bool passed = run->known && !run->fault;
    bool heard = (alike || passed) && observe(hunt, run, arena->memory);
    wb_remember(hunt, &hunt->current, alike);
    bool smaller = hunt->stage != WB_STAGE_BISECT ||
                   wb_case_cells(&hunt->current) < wb_case_cells(&hunt->smallest.input);
    bool kept = alike && smaller && record(&hunt->smallest, hunt, run, arena);
    hunt->explained = kept ? heard : hunt->explained;
    WbStage stage = wb_minimise_hear(hunt, alike || passed, smaller ? kept : alike);
    if (stage != hunt->stage) {
        enter(hunt, stage);
    }
    return kept;
}

/* A time-out that does not come again was the machine's doing, or that of too short a limit. */
static void doubt_time_out(WbHunt *hunt, const Run *run, WbArena *arena) {
    WbFailure *smallest = &hunt->smallest;
    if (wb_fingerprint(&smallest->input) != wb_fingerprint(&hunt->first.input)) {
        /* The first failure is the one to report now, and so the one to repeat. */
        wb_note_pass(&hunt->calibration, wb_case_cells(&hunt->current), run->outcome.seconds);
        bool kept = wb_keep_case(&smallest->input, &hunt->first.input, arena);
        smallest->fair_seconds = hunt->first.fair_seconds;
        hunt->minimal = false;
        enter(hunt, kept ? WB_STAGE_REPEAT : WB_STAGE_OVER);
        return;
    }
    hunt->first.fault = smallest->fault = WB_NO_FAULT;
    hunt->shrink = (WbShrink){0};
    hunt->finding.tried--;
    enter(hunt, WB_STAGE_FIND);
    hear_while_finding(hunt, run, arena);
}

static bool hear_repeat(WbHunt *hunt, const Run *run, WbArena *arena) {
    if (hunt->smallest.fault != WB_FAULT_TIME_OUT) {
        hunt->flaky = run->known && !run->fault;
    } else if (!run->known) {
        enter(hunt, WB_STAGE_OVER);
    } else if (run->fault == WB_FAULT_TIME_OUT) {
        hunt->calibration.references_due = !hunt->options.strict;
        return record(&hunt->smallest, hunt, run, arena);
    } else {
        doubt_time_out(hunt, run, arena);
        return hunt->smallest.fault && hunt->smallest.fault != WB_FAULT_TIME_OUT;
    }
    return false;
}

bool wb_hunt_tell(WbHunt *hunt, WbOutcome outcome, WbArena *arena) {
    if (hunt->is_reference) {
        wb_hear_reference(hunt, outcome);
        return false;
    }
    Run run = weigh(hunt, outcome, arena);
    switch (hunt->stage) {
    case WB_STAGE_FIND:
        return hear_while_finding(hunt, &run, arena);
    case WB_STAGE_REPEAT:
        return hear_repeat(hunt, &run, arena);
    case WB_STAGE_CONFIRM:
        wb_remember(hunt, &hunt->current, run.fault);
        /* No known mistake crashes. */
        hunt->explained = !run.known || run.fault <= WB_FAULT_WRONG_ANSWER;
        if (run.known && hunt->explained) {
            observe(hunt, &run, arena->memory);
        }
        return false;
    case WB_STAGE_OVER:
        return false;
    default:
        return hear_while_minimising(hunt, &run, arena);
    }
}
