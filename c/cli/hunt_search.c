/* What a hunt tries, and in which order.
 *
 * Small cases come first, since they are quick and their failures easy to read. Large ones are
 * mixed in at fixed points, lightest first. The seed alone decides both streams. Only for a slow
 * program does the clock step in, to bring the large cases forward. */
#include <errno.h>
#include <math.h>

#include "cli/clock.h"
#include "cli/hunt.h"
#include "core/puzzle.h"
#include "hunt/cases.h"
#include "hunt/reshape.h"

/* ---- Finding a failure ---- */

enum { CASES_PER_SECOND = 100, FEWEST_CASES = 1200, RUNS_PER_ROUND = 3200 };

/* A load is due after so many runs, or else once this share of the time has gone. */
static const struct {
    int32_t runs;
    double share;
} DUE[] = {
    [WB_LOAD_LIGHT] = {80, 0.34}, [WB_LOAD_MEDIUM] = {280, 0.34}, [WB_LOAD_HEAVY] = {1000, 0.67}};

static const double EARLIEST_HURRY = 5;

static const int32_t AREAS[] = {30, 64, 16, 120, 40, 300, 80, 2500};

/* Tries a case that a function of cases.h has just made, if it has fewer cells than `below`. */
static WbProbe try_case(Hunt *hunt, WbLegality legality, const WbCase *made, int32_t below) {
    if (legality == WB_JUDGE_NO_MEMORY) {
        hunt->error = ENOMEM;
        return WB_PROBE_STOP;
    }
    return legality == WB_LEGAL && wb_cell_count(&made->puzzle) < below
               ? hunt_try(hunt, &made->puzzle, made->answer)
               : WB_PROBE_PASSES;
}

static bool is_due(const Hunt *hunt, int32_t large) {
    int32_t round = large / wb_large_case_count();
    WbLoad load = wb_large_case_load(large % wb_large_case_count());
    double hurry = fmax(EARLIEST_HURRY, DUE[load].share * hunt->options.time_limit);
    return hunt->tried >= round * RUNS_PER_ROUND + DUE[load].runs ||
           (round == 0 && cli_now(NULL) >= hunt->began + hurry);
}

/* Once each fixed case has come in one orientation, the rest take turns with random ones, which
 * catch more per run. That matters to a program that is slow to start. */
static bool is_fixed_turn(const Hunt *hunt, int32_t fixed) {
    int32_t count = wb_fixed_case_count();
    return fixed < count / WB_ORIENTATION_COUNT || (fixed < count && hunt->tried % 2 == 0);
}

static void find(Hunt *hunt, WbRandom *random) {
    const WbJudge *judge = hunt->options.judge;
    double cases = fmin(fmax(CASES_PER_SECOND * hunt->options.time_limit, FEWEST_CASES), 1e9);
    WbRandom large_random = {wb_random_bits(random)};
    WbRandom small_random = {wb_random_bits(random)};
    WbArena scratch = wb_arena(hunt->arena.memory);
    WbProbe probe = WB_PROBE_PASSES;
    int32_t fixed = 0;
    int32_t small = 0;
    int32_t large = 0;
    while (probe == WB_PROBE_PASSES && (small < cases || !hunt->covered)) {
        WbCase made;
        WbLegality legality;
        if (small >= cases || is_due(hunt, large)) {
            int32_t index = large++ % wb_large_case_count();
            legality = wb_large_case(judge, index, &large_random, &made, &scratch);
        } else if (is_fixed_turn(hunt, fixed)) {
            legality = wb_fixed_case(judge, fixed++, &made, &scratch);
        } else {
            int32_t area = AREAS[(size_t)small++ % (sizeof AREAS / sizeof *AREAS)];
            legality = wb_random_case(judge, area, &small_random, &made, &scratch);
        }
        probe = try_case(hunt, legality, &made, INT32_MAX);
        hunt->covered |= probe == WB_PROBE_PASSES && large == wb_large_case_count();
        wb_arena_release(&scratch);
    }
}

/* ---- Making it small ---- */

enum {
    TINY_CELLS = 20,
    READABLE_CELLS = 40,
    MAX_FRESH_AREA = 400,
    FRESH_TRIES_WHEN_UNREADABLE = 1500,
    MAX_CELLS_OF_A_HANG = 10000, /* a time-out on more is taken for slowness, and not shrunk */
};

static WbProbe probe_candidate(void *context, const WbLevel *candidate) {
    Hunt *hunt = context;
    WbCase made = {.puzzle = *candidate};
    WbLegality legality =
        wb_judge_answer(hunt->options.judge, candidate, &made.answer, hunt->arena.memory);
    return try_case(hunt, legality, &made, INT32_MAX);
}

static void shrink(Hunt *hunt) {
    WbArena scratch = wb_arena(hunt->arena.memory);
    WbShrinker shrinker = {probe_candidate, hunt, hunt->options.judge->framed};
    WbLevel puzzle;
    hunt->minimal = wb_puzzle_copy(&puzzle, &hunt->smallest.puzzle, &scratch) &&
                    wb_shrink(&puzzle, &shrinker, scratch.memory);
    wb_arena_release(&scratch);
}

/* Shrinking sticks where no single cut keeps the failure, though another shape would show it in
 * far fewer cells. True if such a shape was found. */
static bool start_afresh(Hunt *hunt, WbRandom *random) {
    const WbJudge *judge = hunt->options.judge;
    int32_t cells = wb_cell_count(&hunt->smallest.puzzle);
    /* The less there is to gain, the fewer runs it is worth. */
    int32_t breaks = cells > TINY_CELLS ? judge->max_breaks : hunt->smallest.puzzle.rules.breaks;
    int32_t corridors = wb_corridor_case_count(wb_min(breaks, judge->max_side));
    int32_t tries = corridors + (cells > READABLE_CELLS ? FRESH_TRIES_WHEN_UNREADABLE : cells / 2);
    WbArena scratch = wb_arena(hunt->arena.memory);
    WbProbe probe = WB_PROBE_PASSES;
    for (int32_t index = 0; index < tries && probe == WB_PROBE_PASSES; index++) {
        /* Every other shape is readable at once; the rest are just a step that way. */
        int32_t area = wb_min(cells - 1, index % 2 ? MAX_FRESH_AREA : READABLE_CELLS);
        area = wb_max(judge->framed ? area / 2 : area, 4);
        WbCase made;
        WbLegality legality = index < corridors
                                  ? wb_corridor_case(judge, index, &made, &scratch)
                                  : wb_random_case(judge, area, random, &made, &scratch);
        probe = try_case(hunt, legality, &made, cells);
        wb_arena_release(&scratch);
    }
    return probe == WB_PROBE_FAILS;
}

static void allow_share_of_time_left(Hunt *hunt, double share) {
    double now = cli_now(NULL);
    hunt->pause = now + share * (hunt->end - now);
}

/* Neither stage may take all the time: a large map may never finish shrinking. */
static void minimise(Hunt *hunt, WbRandom *random) {
    do {
        allow_share_of_time_left(hunt, 0.6);
        shrink(hunt);
        allow_share_of_time_left(hunt, hunt->minimal ? 0.7 : 0.3);
    } while (start_afresh(hunt, random));
    if (!hunt->minimal) {
        allow_share_of_time_left(hunt, 1);
        shrink(hunt);
    }
}

/* Waiting out every hang would leave time for two tries. So hangs are shrunk under a short limit,
 * and the result must then fail under the real one. */
static void minimise_hang(Hunt *hunt, WbRandom *random) {
    double end = hunt->end;
    double usual = hunt->passing_seconds / wb_max(hunt->tried - 1, 1);
    hunt->patience = fmin(hunt->options.run_limit, fmax(0.25, 8 * usual));
    hunt->end -= hunt->options.run_limit * 1.05;
    minimise(hunt, random);
    hunt->end = hunt->pause = end;
    hunt->patience = hunt->options.run_limit;
    HuntFailure unsure = hunt->smallest;
    if (unsure.fault == HUNT_TIME_OUT && unsure.run.seconds < hunt->options.run_limit &&
        hunt_try(hunt, &unsure.puzzle, unsure.expected) != WB_PROBE_FAILS) {
        hunt->smallest = hunt->first;
        hunt->minimal = false;
    }
}

void hunt_search(Hunt *hunt) {
    WbRandom random = {hunt->options.seed};
    double end = hunt->began + hunt->options.time_limit;
    hunt->end = hunt->pause = end;
    hunt->patience = hunt->options.run_limit;
    find(hunt, &random);
    if (!hunt->first.fault) {
        return;
    }
    hunt->end -= fmin(0.5, hunt->options.time_limit / 20); /* for the report */
    if (hunt->first.fault != HUNT_TIME_OUT) {
        hunt->patience = fmin(hunt->patience, 2 + 5 * hunt->first.run.seconds);
        minimise(hunt, &random);
    } else if (wb_cell_count(&hunt->first.puzzle) <= MAX_CELLS_OF_A_HANG) {
        minimise_hang(hunt, &random);
    }
    hunt->end = end;
    hunt_check_reading(hunt);
}
