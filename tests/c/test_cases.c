#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "core/puzzle.h"
#include "hunt/cases.h"
#include "mistakes/mistakes.h"
#include "support/brute_force.h"
#include "support/fixture.h"
#include "support/maps.h"

static const WbFormat JUDGED[] = {WB_FORMAT_2206,  WB_FORMAT_14442, WB_FORMAT_16933,
                                  WB_FORMAT_17244, WB_FORMAT_2178,  WB_FORMAT_LEETCODE_1293};

enum { JUDGE_COUNT = sizeof JUDGED / sizeof *JUDGED };

static void judges_keep_to_their_limits(void **state) {
    (void)state;
    const struct {
        const char *map;
        WbFormat format;
        int32_t breaks;
        WbLegality legality;
    } cases[] = {
        {"S##E", WB_FORMAT_2206, 1, WB_LEGAL},
        {"S##E", WB_FORMAT_2206, 2, WB_ILLEGAL},
        {"E.S", WB_FORMAT_2206, 1, WB_ILLEGAL},
        {"SXE", WB_FORMAT_2206, 1, WB_ILLEGAL},
        {"SE", WB_FORMAT_16933, 0, WB_ILLEGAL},
        {"SE", WB_FORMAT_16933, 10, WB_LEGAL},
        {"SE", WB_FORMAT_14442, 11, WB_ILLEGAL},
        {"SE", WB_FORMAT_LEETCODE_1293, 2, WB_LEGAL},
        {"SE", WB_FORMAT_LEETCODE_1293, 3, WB_ILLEGAL},
        {"SE", WB_FORMAT_2178, 0, WB_ILLEGAL},
        {"S#/#E", WB_FORMAT_2178, 0, WB_ILLEGAL},
        {"S#/.E", WB_FORMAT_2178, 0, WB_LEGAL},
        {"###/#SE/###", WB_FORMAT_17244, 0, WB_LEGAL},
        {"###/#ES/###", WB_FORMAT_17244, 0, WB_ILLEGAL},
        {"###/.SE/###", WB_FORMAT_17244, 0, WB_ILLEGAL},
        {"##E/#S#/###", WB_FORMAT_17244, 0, WB_ILLEGAL},
        {"########/#SXXXXXE/########", WB_FORMAT_17244, 0, WB_LEGAL},
        {"#########/#SXXXXXXE/#########", WB_FORMAT_17244, 0, WB_ILLEGAL},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        WbLevel puzzle = drawn_map(cases[i].map, (WbRuleSet){.breaks = cases[i].breaks}, &arena);
        int32_t answer;
        assert_int_equal(wb_judge_answer(wb_judge(cases[i].format), &puzzle, &answer, &memory),
                         cases[i].legality);
    }
    assert_null(wb_judge(WB_FORMAT_MAP));
}

static bool is_defeated_by_a_fixed_case(const WbJudge *judge, WbWrongProgram program) {
    bool defeated = false;
    for (int32_t index = 0; index < wb_fixed_case_count() && !defeated; index++) {
        WbCase made;
        defeated = wb_fixed_case(judge, index, &made, &arena) == WB_LEGAL &&
                   wb_run_mistake(&made.puzzle, program, NULL, NULL, &arena).defeated;
        wb_arena_release(&arena);
    }
    return defeated;
}

static void fixed_cases_defeat_every_mistake_under_every_order(void **state) {
    (void)state;
    for (int i = 0; i < JUDGE_COUNT; i++) {
        const WbJudge *judge = wb_judge(JUDGED[i]);
        WbLevel fullest = {.rows = 4, .cols = 5, .item_count = judge->max_items};
        wb_judge_set_rules(judge, &fullest, WB_MAX_BREAKS);
        for (int32_t n = 0; n < WB_MISTAKE_COUNT * WB_ORDER_COUNT; n++) {
            WbWrongProgram program = {n / WB_ORDER_COUNT, n % WB_ORDER_COUNT};
            if (wb_mistake_applies(program.mistake, &fullest)) {
                assert_true(is_defeated_by_a_fixed_case(judge, program));
            }
        }
    }
}

static void random_cases_are_right_and_span_the_limits(void **state) {
    (void)state;
    WbRandom random = {1};
    for (int i = 0; i < JUDGE_COUNT; i++) {
        const WbJudge *judge = wb_judge(JUDGED[i]);
        uint32_t breaks_seen = 0;
        uint32_t items_seen = 0;
        for (int32_t round = 0; round < 120; round++) {
            WbCase made;
            assert_int_equal(wb_random_case(judge, 24, &random, &made, &arena), WB_LEGAL);
            WbLevel closing = made.puzzle;
            closing.rules.walls = WB_WALLS_CLOSE; /* the same for every judge, and quicker */
            assert_int_equal(made.answer,
                             wb_level_answer(&closing.rules, brute_force(&closing).steps));
            breaks_seen |= 1U << wb_min(made.puzzle.rules.breaks, 11);
            items_seen |= 1U << made.puzzle.item_count;
        }
        assert_int_equal(breaks_seen,
                         (2U << wb_min(judge->max_breaks, 11)) - (1U << judge->min_breaks));
        assert_int_equal(items_seen, (2U << judge->max_items) - 1);
    }
}

static void corridors_need_every_k(void **state) {
    (void)state;
    const WbJudge *judge = wb_judge(WB_FORMAT_16933);
    uint32_t tight = 0;
    for (int32_t index = 0; index < wb_corridor_case_count(10); index++) {
        WbCase made;
        assert_int_equal(wb_corridor_case(judge, index, &made, &arena), WB_LEGAL);
        assert_int_equal(wb_min(made.puzzle.rows, made.puzzle.cols), 1);
        if (made.answer >= 0) {
            tight |= 1U << made.puzzle.rules.breaks--;
            assert_int_equal(brute_force(&made.puzzle).steps, -1);
        }
    }
    assert_int_equal(tight, 0x7FE);
}

/* The judges of 1000 x 1000 are left to the tests of `pack`, which run without sanitizers. */
static void large_cases_reach_the_limits(void **state) {
    (void)state;
    for (int i = 3; i < JUDGE_COUNT; i++) {
        const WbJudge *judge = wb_judge(JUDGED[i]);
        WbRandom random = {1};
        int32_t fullest = 0;
        int32_t longest = 0;
        for (int32_t index = 0; index < wb_large_case_count(); index++) {
            WbCase made;
            if (wb_large_case(judge, index, &random, &made, &arena) == WB_LEGAL) {
                fullest += wb_cell_count(&made.puzzle) == judge->max_side * judge->max_side &&
                           made.puzzle.rules.breaks == judge->max_breaks &&
                           made.puzzle.item_count == judge->max_items;
                longest = wb_max(longest, made.answer);
            }
        }
        assert_true(fullest >= 3);
        assert_true(longest > judge->max_side * judge->max_side / 3);
    }
}

static WbLegality make(int kind, WbCase *made, WbArena *into) {
    WbRandom random = {3};
    const WbJudge *framed = wb_judge(WB_FORMAT_17244);
    const WbJudge *breaking = wb_judge(WB_FORMAT_14442);
    switch (kind) {
    case 0:
        return wb_fixed_case(breaking, 14, made, into); /* a mistake to check */
    case 1:
        return wb_corridor_case(breaking, 9, made, into);
    case 2:
        return wb_random_case(framed, 4, &random, made, into);
    case 3:
        return wb_random_case(breaking, 6, &random, made, into);
    default:
        return wb_large_case(framed, 0, &random, made, into);
    }
}

static void each_allocation_may_fail(void **state) {
    (void)state;
    for (int kind = 0; kind < 5; kind++) {
        WbCase whole;
        assert_int_equal(make(kind, &whole, &arena), WB_LEGAL);
        WbMemory failing = {0};
        for (uint64_t refused = 1; refused <= failing.requests + 1; refused++) {
            failing = (WbMemory){.budget = WB_DEFAULT_MEMORY_BYTES, .refused_request = refused};
            WbArena into = wb_arena(&failing);
            WbCase made;
            WbLegality legality = make(kind, &made, &into);
            assert_int_not_equal(legality, WB_ILLEGAL);
            if (legality == WB_LEGAL) {
                assert_int_equal(made.answer, wb_level_answer(&made.puzzle.rules,
                                                              brute_force(&made.puzzle).steps));
            }
            wb_arena_release(&into);
            assert_int_equal(failing.used, 0);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(judges_keep_to_their_limits, release),
        cmocka_unit_test_teardown(fixed_cases_defeat_every_mistake_under_every_order, release),
        cmocka_unit_test_teardown(random_cases_are_right_and_span_the_limits, release),
        cmocka_unit_test_teardown(corridors_need_every_k, release),
        cmocka_unit_test_teardown(large_cases_reach_the_limits, release),
        cmocka_unit_test_teardown(each_allocation_may_fail, release),
    };
    return cmocka_run_group_tests_name("cases", tests, NULL, NULL);
}
