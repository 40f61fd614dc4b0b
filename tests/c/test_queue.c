#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "textbook/queue.h"

static uint8_t grid[] = {0, 1, 1, 1, /**/ 0, 0, 1, 0};

/* Two walkers reach the cell before the last wall together, and only one has a break left. */
static const WbPuzzle TIE = {.rows = 2, .cols = 4, .grid = grid, .exit = 7, .rules.breaks = 1};

static void a_tie_defeats_one_flag_under_some_orders_only(void **state) {
    (void)state;
    WbMemory memory = {.budget = 1 << 24};
    const WbMistake among[] = {WB_MISTAKE_TIE_WINS, WB_MISTAKE_ONE_VISITED};
    WbFlaw flaws[2];
    assert_int_equal(wb_find_flaws(&TIE, among, 2, NULL, flaws, &memory), 1);
    assert_int_equal(flaws[0].program.mistake, WB_MISTAKE_ONE_VISITED);
    assert_true(flaws[0].wrong);
    assert_false(flaws[0].always);
    assert_int_equal(flaws[0].answer, -1);
    assert_int_equal(memory.used, 0);
}

static void a_trace_without_memory_claims_no_answer(void **state) {
    (void)state;
    for (uint64_t request = 1;; request++) {
        WbMemory memory = {.budget = 1 << 24, .refused_request = request};
        WbArena arena = wb_arena(&memory);
        WbQueueTrace trace =
            wb_trace_queue(&TIE, (WbWrongProgram){.mistake = WB_NO_MISTAKE}, NULL, &arena);
        bool starved = memory.requests >= request;
        assert_int_equal(trace.answered, !starved);
        assert_int_equal(trace.whole, !starved);
        if (!starved) {
            assert_int_equal(trace.answer, 4);
            assert_int_equal(trace.steps.at[trace.steps.count - 1].state.cell, TIE.exit);
        }
        wb_arena_release(&arena);
        assert_int_equal(memory.used, 0);
        if (!starved) {
            return;
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tie_defeats_one_flag_under_some_orders_only),
        cmocka_unit_test(a_trace_without_memory_claims_no_answer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
