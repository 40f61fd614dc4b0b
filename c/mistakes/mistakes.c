#include "mistakes/mistakes.h"

#include "core/deadline.h"
#include "core/puzzle.h"
#include "mistakes/wrong_search.h"

static const struct {
    uint8_t min_breaks, min_items;
    bool needs_night;
    bool order_matters;
    bool misreads; /* a right search of the wrong puzzle */
} TRAITS[WB_MISTAKE_COUNT] = {
    [WB_MISTAKE_ONE_VISITED] = {.min_breaks = 1, .order_matters = true},
    [WB_MISTAKE_BROKE_FLAG] = {.min_breaks = 2, .order_matters = true},
    [WB_MISTAKE_EXACT_LAYER] = {.min_breaks = 1},
    [WB_MISTAKE_NEVER_WAITS] = {.min_breaks = 1, .needs_night = true},
    [WB_MISTAKE_PLUS_TWO] = {.min_breaks = 1, .needs_night = true, .order_matters = true},
    [WB_MISTAKE_STARTS_AT_NIGHT] = {.min_breaks = 1, .needs_night = true},
    [WB_MISTAKE_NEVER_REVISITS] = {.min_items = 1, .order_matters = true},
    [WB_MISTAKE_ITEM_COUNT] = {.min_items = 2, .order_matters = true},
    [WB_MISTAKE_NEAREST_ITEM] = {.min_items = 2, .order_matters = true},
    [WB_MISTAKE_WRONG_COUNT] = {.misreads = true},
    [WB_MISTAKE_IGNORES_NIGHT] = {.min_breaks = 1, .needs_night = true, .misreads = true},
    [WB_MISTAKE_SWAPS_SIDES] = {.misreads = true},
    [WB_MISTAKE_STOPS_AT_EXIT] = {.min_items = 1},
    [WB_MISTAKE_AVOIDS_EXIT] = {.min_items = 1},
    [WB_MISTAKE_PAYS_TWICE] = {.min_breaks = 1, .min_items = 1},
};

bool wb_mistake_applies(WbMistake mistake, const WbLevel *puzzle) {
    return puzzle->rules.breaks >= TRAITS[mistake].min_breaks &&
           puzzle->item_count >= TRAITS[mistake].min_items &&
           (puzzle->rules.day_night || !TRAITS[mistake].needs_night) &&
           (mistake != WB_MISTAKE_SWAPS_SIDES || puzzle->rows != puzzle->cols) &&
           (mistake != WB_MISTAKE_PAYS_TWICE || puzzle->rules.walls == WB_WALLS_STAY);
}

/* ---- Running one ---- */

/* What wrong programs are compared with. The textbook search is itself wrong where broken walls
 * stay open. That is WB_MISTAKE_PAYS_TWICE, and no other mistake takes the blame for it. */
typedef struct {
    const WbLevel *puzzle;
    WbDeadline *deadline;
    WbResult right, textbook;
} Trial;

static WbResult solve_in_time_left(const WbLevel *puzzle, const WbDeadline *deadline,
                                   WbArena *arena) {
    WbLimits limits = {0};
    if (deadline->limits && deadline->limits->now) {
        limits = (WbLimits){.now = deadline->limits->now, .context = deadline->limits->context};
        limits.seconds = deadline->end - limits.now(limits.context);
    }
    return wb_solve_level(puzzle, &limits, arena);
}

static bool is_proved(const WbResult *result) {
    return result->status == WB_SHORTEST || result->status == WB_NO_ROUTE;
}

static bool open_trial(Trial *trial, const WbLevel *puzzle, WbDeadline *deadline, WbArena *arena) {
    WbResult right = solve_in_time_left(puzzle, deadline, arena);
    *trial = (Trial){puzzle, deadline, right, right};
    if (is_proved(&right) && wb_mistake_applies(WB_MISTAKE_PAYS_TWICE, puzzle)) {
        WbLevel closing = *puzzle;
        closing.rules.walls = WB_WALLS_CLOSE;
        trial->textbook = solve_in_time_left(&closing, deadline, arena);
    }
    return is_proved(&trial->textbook);
}

static WbLevel misread(WbLevel puzzle, WbMistake mistake) {
    if (mistake == WB_MISTAKE_WRONG_COUNT) {
        puzzle.rules.count = puzzle.rules.count == WB_COUNT_STEPS ? WB_COUNT_CELLS : WB_COUNT_STEPS;
    } else if (mistake == WB_MISTAKE_IGNORES_NIGHT) {
        puzzle.rules.day_night = false;
    } else if (mistake == WB_MISTAKE_SWAPS_SIDES) {
        /* As a program does that reads cell by cell: the same cells, in rows of another length. */
        int32_t rows = puzzle.rows;
        puzzle.rows = puzzle.cols;
        puzzle.cols = rows;
    }
    return puzzle;
}

static WbOutcome run(const Trial *trial, WbWrongProgram program, WbEvidence *evidence,
                     WbArena *arena) {
    bool misreads = TRAITS[program.mistake].misreads;
    const WbResult *aim =
        misreads || program.mistake == WB_MISTAKE_PAYS_TWICE ? &trial->right : &trial->textbook;
    WbLevel read = misread(*trial->puzzle, program.mistake);
    int32_t ticks = WB_GAVE_UP;
    if (misreads) {
        WbResult result = solve_in_time_left(&read, trial->deadline, arena);
        ticks = is_proved(&result) ? result.steps : WB_GAVE_UP;
        if (evidence) {
            evidence->taken = (WbWalk){result.steps, result.route, result.events};
        }
    } else {
        ticks = wb_wrong_search(&read, program, aim, evidence, trial->deadline, arena);
    }
    if (ticks == WB_GAVE_UP) {
        return (WbOutcome){0};
    }
    const WbRuleSet *rules = &trial->puzzle->rules;
    int32_t answer = wb_level_answer(&read.rules, ticks);
    bool defeated = wb_mistake_applies(program.mistake, trial->puzzle) &&
                    answer != wb_level_answer(rules, trial->right.steps) &&
                    answer != wb_level_answer(rules, aim->steps);
    return (WbOutcome){true, defeated, answer};
}

WbOutcome wb_run_mistake(const WbLevel *puzzle, WbWrongProgram program, WbEvidence *evidence,
                         const WbLimits *limits, WbArena *arena) {
    WbDeadline deadline = wb_deadline(limits);
    WbArena scratch = wb_arena(arena->memory);
    WbArena *results = evidence ? arena : &scratch;
    if (evidence) {
        *evidence = (WbEvidence){.taken.steps = -1, .needed.steps = -1, .rival.steps = -1};
    }
    Trial trial;
    WbOutcome outcome = {0};
    if (open_trial(&trial, puzzle, &deadline, results)) {
        outcome = run(&trial, program, evidence, results);
    }
    wb_arena_release(&scratch);
    return outcome;
}

/* ---- Diagnosis ---- */

WbDiagnosis wb_diagnose(const WbLevel *puzzle, int32_t printed, const WbLimits *limits,
                        WbMemory *memory) {
    WbDeadline deadline = wb_deadline(limits);
    WbArena scratch = wb_arena(memory);
    Trial trial;
    bool solved = open_trial(&trial, puzzle, &deadline, &scratch);
    WbDiagnosis diagnosis = {.complete = solved};
    bool is_wrong = solved && printed != wb_level_answer(&puzzle->rules, trial.right.steps);
    uint32_t settled = 0;
    uint32_t matched = 0;
    int32_t orders[WB_MISTAKE_COUNT];
    /* Every mistake gets one order before any gets a second, in case time runs out. */
    for (int32_t order = 0; is_wrong && order < WB_ORDER_COUNT; order++) {
        for (WbMistake mistake = 0; mistake <= WB_MISTAKE_PAYS_TWICE; mistake++) {
            if (settled >> mistake & 1 || !wb_mistake_applies(mistake, puzzle)) {
                continue;
            }
            WbOutcome outcome = run(&trial, (WbWrongProgram){mistake, order}, NULL, &scratch);
            bool matches = outcome.defeated && outcome.answer == printed;
            orders[mistake] = order;
            matched |= (uint32_t)matches << mistake;
            settled |= (uint32_t)(matches || !outcome.finished || !TRAITS[mistake].order_matters)
                       << mistake;
            diagnosis.complete &= outcome.finished;
        }
    }
    for (WbMistake mistake = 0; mistake <= WB_MISTAKE_PAYS_TWICE; mistake++) {
        if (matched >> mistake & 1) {
            diagnosis.suspects[diagnosis.count++] = (WbWrongProgram){mistake, orders[mistake]};
        }
    }
    wb_arena_release(&scratch);
    return diagnosis;
}

/* ---- Shrinking ---- */

/* On a larger map, only the order that last worked is worth its time. */
enum { MAX_CELLS_FOR_EVERY_ORDER = 1024 };

typedef struct {
    WbWrongProgram program;
    int32_t answer;
    WbDeadline deadline;
    WbArena scratch;
    bool undecided; /* some candidate was too large to try */
} Shrinking;

static WbProbe probe(void *context, const WbLevel *candidate) {
    Shrinking *shrinking = context;
    WbWrongProgram program = shrinking->program;
    if (wb_deadline_look(&shrinking->deadline)) {
        return WB_PROBE_STOP;
    }
    if (!wb_mistake_applies(program.mistake, candidate)) {
        return WB_PROBE_PASSES;
    }
    bool every_order = TRAITS[program.mistake].order_matters &&
                       wb_cell_count(candidate) <= MAX_CELLS_FOR_EVERY_ORDER;
    Trial trial;
    WbOutcome outcome = {
        .finished = open_trial(&trial, candidate, &shrinking->deadline, &shrinking->scratch)};
    for (int32_t left = every_order ? WB_ORDER_COUNT : 1; left > 0 && outcome.finished; left--) {
        outcome = run(&trial, program, NULL, &shrinking->scratch);
        if (outcome.defeated) {
            shrinking->program = program;
            shrinking->answer = outcome.answer;
            break;
        }
        program.order = (program.order + 1) % WB_ORDER_COUNT;
    }
    wb_arena_release(&shrinking->scratch);
    shrinking->undecided = !outcome.defeated && (shrinking->undecided || !outcome.finished);
    return outcome.defeated ? WB_PROBE_FAILS : WB_PROBE_PASSES;
}

bool wb_shrink_for_mistake(WbLevel *puzzle, WbWrongProgram *program, int32_t *answer,
                           const WbLimits *limits, WbMemory *memory) {
    Shrinking shrinking = {*program, *answer, wb_deadline(limits), wb_arena(memory), false};
    bool minimal = wb_shrink(puzzle, &(WbShrinker){.probe = probe, .context = &shrinking}, memory);
    *program = shrinking.program;
    *answer = shrinking.answer;
    return minimal && !shrinking.undecided;
}
