#define _POSIX_C_SOURCE 200809L // NOLINT(bugprone-reserved-identifier)

#include <errno.h>
#include <math.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "cli/clock.h"
#include "cli/hunt.h"
#include "core/arena.h"
#include "core/puzzle.h"
#include "hunt/cases.h"

#define CLEAR_LINE "\r\033[K"

static const double PROGRESS_SECONDS = 0.1;
static const double SECONDS_TO_START_READING = 2;

void hunt_clear_progress(const Hunt *hunt) {
    if (hunt->next_progress > 0) {
        fputs(CLEAR_LINE, stderr);
        fflush(stderr);
    }
}

static void show_progress(Hunt *hunt, const WbLevel *puzzle, double now) {
    bool may_take_long = wb_cell_count(puzzle) > 10000;
    if ((now < hunt->next_progress && !may_take_long) || !isatty(STDERR_FILENO)) {
        return;
    }
    hunt->next_progress = now + PROGRESS_SECONDS;
    fprintf(stderr, CLEAR_LINE "%.0f of %g s: ", now - hunt->began, hunt->options.time_limit);
    if (hunt->smallest.fault) {
        fprintf(stderr, "fails on %dx%d; shrinking", hunt->smallest.puzzle.rows,
                hunt->smallest.puzzle.cols);
    } else {
        fprintf(stderr, "%d passed; trying %dx%d", hunt->tried, puzzle->rows, puzzle->cols);
    }
    fflush(stderr);
}

static void run_on(Hunt *hunt, ProcessRun *run, const WbLevel *puzzle, bool piped, double seconds) {
    WbArena scratch = wb_arena(hunt->arena.memory);
    WbText input = wb_write(hunt->options.judge->format, puzzle, &scratch);
    if (input.bytes) {
        process_run(run, hunt->options.command, input, piped, seconds);
    } else {
        *run = (ProcessRun){.end = PROCESS_NOT_STARTED, .code = ENOMEM};
    }
    wb_arena_release(&scratch);
}

static HuntFault fault_of(const ProcessRun *run, int32_t expected) {
    if (run->end == PROCESS_TIMED_OUT || run->end == PROCESS_FLOODED) {
        return run->end == PROCESS_TIMED_OUT ? HUNT_TIME_OUT : HUNT_ENDLESS_OUTPUT;
    }
    if (run->end == PROCESS_SIGNALLED || run->code != 0) {
        return HUNT_CRASH;
    }
    char answer[16];
    size_t length = (size_t)snprintf(answer, sizeof answer, "%d", expected);
    const ProcessText *got = &run->output;
    bool right = !got->cut && got->length == length && memcmp(got->bytes, answer, length) == 0;
    return right ? HUNT_NO_FAULT : HUNT_WRONG_ANSWER;
}

static WbProbe record(Hunt *hunt, HuntFailure failure) {
    if (!wb_puzzle_copy(&failure.puzzle, &failure.puzzle, &hunt->arena)) {
        hunt->error = ENOMEM;
        return WB_PROBE_STOP;
    }
    if (!hunt->first.fault) {
        hunt->first = failure;
    } else if (hunt->smallest.puzzle.grid != hunt->first.puzzle.grid) {
        wb_free(&hunt->arena, hunt->smallest.puzzle.grid);
    }
    hunt->smallest = failure;
    return WB_PROBE_FAILS;
}

WbProbe hunt_try(Hunt *hunt, const WbLevel *puzzle, int32_t expected) {
    double now = cli_now(NULL);
    if (now >= fmin(hunt->pause, hunt->end) || hunt->error || process_interruption()) {
        return WB_PROBE_STOP;
    }
    uint64_t fingerprint = wb_fingerprint(puzzle);
    uint64_t *memo = &hunt->passed[(fingerprint >> 32) % HUNT_MEMO_SLOTS];
    if (*memo == fingerprint) {
        return WB_PROBE_PASSES;
    }
    show_progress(hunt, puzzle, now);

    HuntFailure trial = {.puzzle = *puzzle, .expected = expected};
    HuntSize size = {puzzle->rows, puzzle->cols, puzzle->rules.breaks};
    double seconds = fmin(hunt->patience, hunt->end - now);
    run_on(hunt, &trial.run, puzzle, false, seconds);
    if (trial.run.end == PROCESS_NOT_STARTED || trial.run.end == PROCESS_INTERRUPTED) {
        hunt->error = trial.run.code;
        return WB_PROBE_STOP;
    }
    if (trial.run.end == PROCESS_TIMED_OUT && seconds < hunt->patience) {
        hunt->cut_short = size;
        hunt->cut_short_seconds = seconds;
        return WB_PROBE_STOP;
    }
    trial.fault = fault_of(&trial.run, expected);
    HuntFault sought = hunt->smallest.fault;
    hunt->tried += !sought;
    /* Shrinking is impatient, so a slow run says little then, unless slowness is the fault. */
    if (trial.fault && (trial.fault != HUNT_TIME_OUT || !sought || sought == HUNT_TIME_OUT)) {
        return record(hunt, trial);
    }
    *memo = fingerprint;
    hunt->passing_seconds += sought ? 0 : trial.run.seconds;
    if (wb_cell_count(puzzle) > hunt->largest.rows * hunt->largest.cols) {
        hunt->largest = size;
    }
    return WB_PROBE_PASSES;
}

void hunt_check_reading(Hunt *hunt) {
    const HuntFailure *failure = &hunt->smallest;
    double seconds = fmin(hunt->options.run_limit, SECONDS_TO_START_READING);
    seconds = fmin(seconds, hunt->end - cli_now(NULL));
    if (failure->run.took_input || seconds <= 0 || process_interruption()) {
        return;
    }
    ProcessRun run;
    run_on(hunt, &run, &failure->puzzle, true, seconds);
    hunt->ignores_input =
        !run.took_input && run.end == failure->run.end && run.code == failure->run.code;
}
