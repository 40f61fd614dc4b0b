#include "textbook/queue.h"

#include "rules/day_night.h"

typedef struct {
    WbQueueTrace trace;
    const WbRules *rules;
    WbBudget *budget;
    WbArena *arena;
} Recorder;

/* Past the last step that is kept, the search goes on for the sake of its answer. */
static bool record(Recorder *recorder, WbQueueStep step) {
    WbQueueTrace *trace = &recorder->trace;
    trace->whole &= trace->steps.count < WB_MAX_QUEUE_STEPS;
    if (trace->whole && WB_RESERVE(recorder->budget, recorder->arena, trace->steps, 1)) {
        step.night = wb_is_night(recorder->rules, step.state.ticks + 1);
        trace->steps.at[trace->steps.count++] = step;
    }
    return !wb_stopped(recorder->budget);
}

static bool record_pop(void *recorder, const WbState *state) {
    return record(recorder, (WbQueueStep){*state, .move = WB_QUEUE_POP});
}

static bool record_try(void *recorder, WbMove move, const WbStep *step, WbFate fate) {
    return record(recorder, (WbQueueStep){step->to, (int32_t)move, fate, step->refusal, 0});
}

WbQueueTrace wb_trace_queue(const WbPuzzle *puzzle, WbWrongProgram program, const WbLimits *limits,
                            WbArena *arena) {
    WbBudget budget = {.memory = arena->memory, .timer = wb_timer(limits)};
    Recorder recorder = {{.whole = true}, &puzzle->rules, &budget, arena};
    WbObserver observer = {record_pop, record_try, &recorder};
    WbWrongSearch search = {program, .observer = &observer};
    WbArena scratch = wb_arena(arena->memory);
    WbGame game;
    bool answered = wb_game_begin(&game, puzzle, &scratch) &&
                    wb_wrong_search(&search, &game, &budget, &scratch);
    wb_arena_release(&scratch);
    recorder.trace.whole &= answered;
    recorder.trace.answered = answered;
    recorder.trace.answer = search.answer;
    return recorder.trace;
}

/* False if a limit came first. */
static bool run(const WbGame *game, WbWrongProgram program, WbBudget *budget, int32_t *answer) {
    WbWrongSearch search = {program, .observer = NULL};
    WbArena arena = wb_arena(budget->memory);
    bool answered = wb_wrong_search(&search, game, budget, &arena);
    wb_arena_release(&arena);
    *answer = search.answer;
    return answered;
}

/* Tries one form under every order that could matter. */
static WbFlaw try_form(const WbGame *game, WbWrongProgram program, int32_t right,
                       WbBudget *budget) {
    WbFlaw flaw = {program, right, .always = true};
    int32_t orders = wb_order_matters(program.mistake) ? WB_ORDER_COUNT : 1;
    for (; program.order < orders; program.order++) {
        int32_t answer;
        if (!run(game, program, budget, &answer)) {
            flaw.always = false;
            break;
        }
        if (answer != right && !flaw.wrong) {
            flaw = (WbFlaw){program, answer, true, program.order == 0};
        }
        flaw.always &= answer == flaw.answer;
    }
    return flaw;
}

/* The forms that are worth watching. */
static WbForms forms_of(const WbGame *game, WbMistake mistake) {
    WbForms forms = wb_mistake_forms(mistake, wb_setting_of(game));
    /* The search without a mistake pays twice as well. */
    if (!wb_is_traceable(mistake) || mistake == WB_MISTAKE_PAYS_TWICE) {
        return 0;
    }
    /* Which direction is missing depends on the map. Other mistakes are shown at their plainest. */
    return mistake == WB_MISTAKE_MISSING_DIRECTION ? forms : forms & -forms;
}

int32_t wb_find_flaws(const WbPuzzle *puzzle, const WbMistake *among, int32_t count,
                      const WbLimits *limits, WbFlaw *flaws, WbMemory *memory) {
    WbBudget budget = {.memory = memory, .timer = wb_timer(limits)};
    WbArena arena = wb_arena(memory);
    WbGame game;
    int32_t right = 0;
    int32_t found = 0;
    const bool begun = wb_game_begin(&game, puzzle, &arena);
    const bool compares =
        begun && run(&game, (WbWrongProgram){.mistake = WB_NO_MISTAKE}, &budget, &right);
    for (const WbMistake *mistake = among; begun && mistake != among + count; mistake++) {
        WbForms forms = forms_of(&game, *mistake);
        if (!forms) {
            continue;
        }
        WbFlaw *flaw = &flaws[found++];
        *flaw = (WbFlaw){.program = {*mistake, .form = __builtin_ctzll(forms)}, .answer = right};
        budget = (WbBudget){.memory = memory, .timer = wb_timer(limits)};
        for (; compares && forms && !flaw->wrong; forms &= forms - 1) {
            WbWrongProgram program = {*mistake, .form = __builtin_ctzll(forms)};
            WbFlaw tried = try_form(&game, program, right, &budget);
            *flaw = tried.wrong ? tried : *flaw;
        }
    }
    wb_arena_release(&arena);
    return found;
}
