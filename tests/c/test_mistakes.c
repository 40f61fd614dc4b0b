#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <string.h>

#include "core/puzzle.h"
#include "mistakes/mistakes.h"
#include "support/brute_force.h"
#include "support/fixture.h"
#include "support/maps.h"

#define CELLS(k)                                                                                   \
    { .breaks = (k), .count = WB_COUNT_CELLS }
#define NIGHTS(k)                                                                                  \
    { .breaks = (k), .day_night = true, .count = WB_COUNT_CELLS }

static const struct {
    const char *map;
    WbRuleSet rules;
    WbMistake mistake;
    int32_t right, wrong;
} EXAMPLES[] = {
    {"S.##./#..#E", CELLS(1), WB_MISTAKE_ONE_VISITED, 6, -1},
    {"S.###/#.##E", CELLS(2), WB_MISTAKE_BROKE_FLAG, 6, -1},
    {"SE", CELLS(1), WB_MISTAKE_EXACT_LAYER, 2, -1},
    {"S##.../#...#E", CELLS(1), WB_MISTAKE_RIGHT_DOWN, 9, -1},
    {"S.#E", NIGHTS(1), WB_MISTAKE_NEVER_WAITS, 5, -1},
    {"S.#/.../#.E", NIGHTS(1), WB_MISTAKE_PLUS_TWO, 5, 6},
    {"S#E", NIGHTS(1), WB_MISTAKE_STARTS_AT_NIGHT, 3, 4},
    {"XSE", {0}, WB_MISTAKE_NEVER_REVISITS, 3, -1},
    {"X..SX.E", {0}, WB_MISTAKE_ITEM_COUNT, 9, -1},
    {"X..SX.E", {0}, WB_MISTAKE_ITEM_COUNT, 9, 11},
    {"X..SX.E", {0}, WB_MISTAKE_NEAREST_ITEM, 9, 11},
    {"SE", CELLS(0), WB_MISTAKE_WRONG_COUNT, 2, 1},
    {"SE", {0}, WB_MISTAKE_WRONG_COUNT, 1, 2},
    {"S.#E", NIGHTS(1), WB_MISTAKE_IGNORES_NIGHT, 5, 4},
    {"S.E/...", {0}, WB_MISTAKE_SWAPS_SIDES, 2, 1},
    {"SE.X", {0}, WB_MISTAKE_STOPS_AT_EXIT, 5, 1},
    {"SE.X", {0}, WB_MISTAKE_AVOIDS_EXIT, 5, -1},
    {"X#SE", {.breaks = 1}, WB_MISTAKE_PAYS_TWICE, 5, -1},
};

enum { EXAMPLE_COUNT = sizeof EXAMPLES / sizeof *EXAMPLES };

/* The program with `mistake` that prints `printed`; its order is -1 if there is none. */
static WbWrongProgram suspect(const WbLevel *puzzle, WbMistake mistake, int32_t printed) {
    WbDiagnosis diagnosis = wb_diagnose(puzzle, printed, NULL, &memory);
    assert_true(diagnosis.complete);
    for (int32_t i = 0; i < diagnosis.count; i++) {
        if (diagnosis.suspects[i].mistake == mistake) {
            return diagnosis.suspects[i];
        }
    }
    return (WbWrongProgram){mistake, -1};
}

static WbEvidence evidence_of(const char *map, WbRuleSet rules, WbMistake mistake,
                              int32_t printed) {
    WbLevel puzzle = drawn_map(map, rules, &arena);
    WbEvidence evidence;
    WbWrongProgram program = suspect(&puzzle, mistake, printed);
    assert_true(wb_run_mistake(&puzzle, program, &evidence, NULL, &arena).defeated);
    return evidence;
}

#define ASSERT_TRAIL(trail, ...)                                                                   \
    do {                                                                                           \
        const WbCell cells[] = {__VA_ARGS__};                                                      \
        assert_int_equal((trail).steps + 1, sizeof cells / sizeof *cells);                         \
        assert_memory_equal((trail).route, cells, sizeof cells);                                   \
    } while (0)

static void each_mistake_fails_on_its_map(void **state) {
    (void)state;
    uint32_t shown = 0;
    for (int i = 0; i < EXAMPLE_COUNT; i++) {
        WbLevel puzzle = drawn_map(EXAMPLES[i].map, EXAMPLES[i].rules, &arena);
        assert_int_equal(wb_level_answer(&puzzle.rules, brute_force(&puzzle).steps),
                         EXAMPLES[i].right);
        WbWrongProgram program = suspect(&puzzle, EXAMPLES[i].mistake, EXAMPLES[i].wrong);
        assert_in_range(program.order, 0, WB_ORDER_COUNT - 1);
        assert_int_equal(wb_run_mistake(&puzzle, program, NULL, NULL, &arena).answer,
                         EXAMPLES[i].wrong);
        assert_int_equal(wb_diagnose(&puzzle, EXAMPLES[i].right, NULL, &memory).count, 0);
        shown |= 1U << EXAMPLES[i].mistake;
    }
    assert_int_equal(shown, (1U << WB_MISTAKE_COUNT) - 1);
}

static void evidence_shows_the_dropped_state_or_the_route(void **state) {
    (void)state;
    WbEvidence evidence =
        evidence_of("S.##./#..#E", (WbRuleSet)CELLS(1), WB_MISTAKE_ONE_VISITED, -1);
    assert_int_equal(evidence.taken.steps, -1);
    assert_true(evidence.needed.steps >= 2);
    assert_int_equal(evidence.rival.route[evidence.rival.steps],
                     evidence.needed.route[evidence.needed.steps]);
    assert_non_null(memchr(evidence.rival.events, WB_EVENT_BREAK, evidence.rival.steps + 1));
    assert_null(memchr(evidence.needed.events, WB_EVENT_BREAK, evidence.needed.steps + 1));

    evidence = evidence_of("XSE", (WbRuleSet){0}, WB_MISTAKE_NEVER_REVISITS, -1);
    ASSERT_TRAIL(evidence.needed, 1, 0, 1);
    ASSERT_TRAIL(evidence.rival, 1);

    evidence = evidence_of("S.#E", (WbRuleSet)NIGHTS(1), WB_MISTAKE_NEVER_WAITS, -1);
    assert_int_equal(evidence.needed.route[evidence.needed.steps], 2);
    assert_int_equal(evidence.rival.steps, -1);

    evidence = evidence_of("X#SE", (WbRuleSet){.breaks = 1}, WB_MISTAKE_PAYS_TWICE, -1);
    ASSERT_TRAIL(evidence.needed, 2, 1, 0, 1);

    evidence = evidence_of("X..SX.E", (WbRuleSet){0}, WB_MISTAKE_NEAREST_ITEM, 11);
    ASSERT_TRAIL(evidence.taken, 3, 4, 3, 2, 1, 0, 1, 2, 3, 4, 5, 6);
    assert_int_equal(evidence.needed.steps, -1);

    evidence = evidence_of("S#E", (WbRuleSet)NIGHTS(1), WB_MISTAKE_STARTS_AT_NIGHT, 4);
    ASSERT_TRAIL(evidence.taken, 0, 0, 1, 2);
}

static void no_other_mistake_takes_the_blame_for_paying_twice(void **state) {
    (void)state;
    WbLevel puzzle = drawn_map("X#SE", (WbRuleSet){.breaks = 1}, &arena);
    WbDiagnosis diagnosis = wb_diagnose(&puzzle, -1, NULL, &memory);
    assert_int_equal(diagnosis.count, 1);
    assert_int_equal(diagnosis.suspects[0].mistake, WB_MISTAKE_PAYS_TWICE);
}

static const MapRange SMALL = {1, 6, 0, 3, 0, 3, WB_WALLS_CLOSE};

/* Under `close`, paying twice is no mistake: this is the shared search with every switch off. */
static void the_search_is_right_without_a_mistake(void **state) {
    (void)state;
    WbRandom random = {1};
    for (int32_t round = 0; round < 1500; round++) {
        WbLevel puzzle = random_map(&random, SMALL, &arena);
        WbWrongProgram program = {WB_MISTAKE_PAYS_TWICE, round % WB_ORDER_COUNT};
        WbOutcome outcome = wb_run_mistake(&puzzle, program, NULL, NULL, &arena);
        assert_int_equal(outcome.answer,
                         wb_level_answer(&puzzle.rules, brute_force(&puzzle).steps));
        assert_false(outcome.defeated);
        wb_arena_release(&arena);
    }
}

static void diagnosis_lists_whatever_any_order_prints(void **state) {
    (void)state;
    WbRandom random = {2};
    int32_t defeats = 0;
    for (int32_t round = 0; round < 1600; round++) {
        WbLevel puzzle = random_map(&random, SMALL, &arena);
        WbWrongProgram program = {round % WB_MISTAKE_COUNT,
                                  wb_random_below(&random, WB_ORDER_COUNT)};
        WbEvidence evidence;
        WbOutcome outcome = wb_run_mistake(&puzzle, program, &evidence, NULL, &arena);
        if (outcome.defeated) {
            defeats++;
            assert_true(suspect(&puzzle, program.mistake, outcome.answer).order >= 0);
            assert_int_equal(evidence.taken.steps < 0, outcome.answer < 0);
            assert_true(evidence.taken.steps >= 0 || evidence.needed.steps >= 0 ||
                        program.mistake == WB_MISTAKE_SWAPS_SIDES);
        }
        wb_arena_release(&arena);
    }
    assert_true(defeats > 100);
}

static void shrinking_keeps_the_mistake_in_view(void **state) {
    (void)state;
    WbLevel puzzle = drawn_map("X.....#./..#.S.../.....X#./#.....E.", (WbRuleSet){0}, &arena);
    WbWrongProgram program = {.mistake = WB_MISTAKE_NEAREST_ITEM};
    int32_t answer = wb_run_mistake(&puzzle, program, NULL, NULL, &arena).answer;
    assert_true(wb_shrink_for_mistake(&puzzle, &program, &answer, NULL, &memory));
    assert_in_range(wb_cell_count(&puzzle), 4, 9);
    assert_int_equal(puzzle.item_count, 2);
    assert_true(suspect(&puzzle, WB_MISTAKE_NEAREST_ITEM, answer).order >= 0);
}

static double ticking_clock(void *context) {
    return ++*(double *)context;
}

static void limits_end_a_search_that_would_not_end(void **state) {
    (void)state;
    WbLevel puzzle = drawn_map("S##E", (WbRuleSet){.breaks = WB_MAX_BREAKS}, &arena);
    double now = 0;
    WbLimits limits = {.now = ticking_clock, .seconds = 10, .context = &now};
    assert_false(wb_diagnose(&puzzle, -1, &limits, &memory).complete);
    WbMemory little = {.budget = 1 << 16};
    assert_false(wb_diagnose(&puzzle, -1, NULL, &little).complete);
    assert_int_equal(little.used, 0);
}

/* Makes one of three calls with an allocation refused. What it still claims must be true. */
static void check_refusal(int example, int call, WbWrongProgram program, WbMemory *failing) {
    WbLevel puzzle = drawn_map(EXAMPLES[example].map, EXAMPLES[example].rules, &arena);
    int32_t answer = EXAMPLES[example].wrong;
    if (call == 0) {
        WbArena results = wb_arena(failing);
        WbEvidence evidence;
        WbOutcome outcome = wb_run_mistake(&puzzle, program, &evidence, NULL, &results);
        assert_true(!outcome.finished || outcome.answer == answer);
        wb_arena_release(&results);
    } else if (call == 1) {
        WbDiagnosis diagnosis = wb_diagnose(&puzzle, answer, NULL, failing);
        assert_true(!diagnosis.complete || diagnosis.count > 0);
    } else {
        wb_shrink_for_mistake(&puzzle, &program, &answer, NULL, failing);
        assert_int_equal(wb_run_mistake(&puzzle, program, NULL, NULL, &arena).answer, answer);
    }
    assert_int_equal(failing->used, 0);
}

static void each_allocation_may_fail(void **state) {
    (void)state;
    for (int example = 0; example < EXAMPLE_COUNT; example++) {
        WbLevel puzzle = drawn_map(EXAMPLES[example].map, EXAMPLES[example].rules, &arena);
        WbWrongProgram program =
            suspect(&puzzle, EXAMPLES[example].mistake, EXAMPLES[example].wrong);
        /* The longer calls take too long on all but the smallest maps. */
        for (int call = 0; call < (wb_cell_count(&puzzle) <= 3 ? 3 : 1); call++) {
            WbMemory failing = {0};
            for (uint64_t refused = 1; refused <= failing.requests + 1; refused++) {
                failing = (WbMemory){.budget = WB_DEFAULT_MEMORY_BYTES, .refused_request = refused};
                check_refusal(example, call, program, &failing);
            }
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(each_mistake_fails_on_its_map, release),
        cmocka_unit_test_teardown(evidence_shows_the_dropped_state_or_the_route, release),
        cmocka_unit_test_teardown(no_other_mistake_takes_the_blame_for_paying_twice, release),
        cmocka_unit_test_teardown(the_search_is_right_without_a_mistake, release),
        cmocka_unit_test_teardown(diagnosis_lists_whatever_any_order_prints, release),
        cmocka_unit_test_teardown(shrinking_keeps_the_mistake_in_view, release),
        cmocka_unit_test_teardown(limits_end_a_search_that_would_not_end, release),
        cmocka_unit_test_teardown(each_allocation_may_fail, release),
    };
    return cmocka_run_group_tests_name("mistakes", tests, NULL, NULL);
}
