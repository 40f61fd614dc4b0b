/* The costs of finishing, worked out on demand, against a plain table of every case. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>

#include <cmocka.h>

#include "core/random.h"
#include "search/tour/rest_costs.h"
#include "support/fixture.h"

enum { ITEMS = 12, SETS = 1 << ITEMS };

/* Points in a square, some with legs that differ by direction and some with legs missing. */
static WbLegCosts random_legs(WbRandom *random) {
    WbLegCosts legs = {.item_count = ITEMS};
    int32_t side = wb_random_between(random, 2, 60);
    int32_t uneven = wb_random_below(random, 3);
    int32_t missing_in_100 = 30 * wb_random_below(random, 3);
    int32_t rows[WB_MAX_STOPS];
    int32_t cols[WB_MAX_STOPS];
    for (int32_t stop = 0; stop < ITEMS + 2; stop++) {
        rows[stop] = wb_random_below(random, side);
        cols[stop] = wb_random_below(random, side);
    }
    for (int32_t from = 0; from < ITEMS + 2; from++) {
        for (int32_t to = 0; to < ITEMS + 2; to++) {
            int32_t cost = abs(rows[from] - rows[to]) + abs(cols[from] - cols[to]) +
                           wb_random_below(random, 1 + uneven * uneven);
            legs.cost[from][to] = wb_random_below(random, 100) < missing_in_100 ? WB_NEVER : cost;
        }
    }
    return legs;
}

static int32_t truth[SETS][ITEMS + 1];

static void fill_truth(const WbLegCosts *legs) {
    for (int32_t missing = 0; missing < SETS; missing++) {
        for (int32_t from = 0; from <= ITEMS; from++) {
            int32_t best = missing ? WB_NEVER : legs->cost[from][ITEMS + 1];
            for (int32_t next = 0; next < ITEMS; next++) {
                if (missing >> next & 1) {
                    best = wb_min(best, legs->cost[from][next] + truth[missing ^ 1 << next][next]);
                }
            }
            truth[missing][from] = best;
        }
    }
}

static void costs_are_exact_up_to_the_limit_and_bounds_beyond(void **state) {
    (void)state;
    WbRandom random = {1};
    int32_t without_table = 0;
    for (int32_t round = 0; round < 60; round++) {
        WbLegCosts legs = random_legs(&random);
        WbBudget budget = {.memory = &memory, .timer = wb_timer(NULL)};
        WbRestCosts rest;
        WbOrder order;
        fill_truth(&legs);
        assert_int_equal(wb_best_order(&legs, &order, &budget), truth[SETS - 1][ITEMS]);
        assert_true(wb_rest_begin(&rest, &legs, &budget, &arena));
        for (int32_t question = 0; question < 60; question++) {
            int32_t from = wb_random_below(&random, ITEMS + 1);
            uint32_t missing = (uint32_t)wb_random_below(&random, SETS) & ~(1U << from);
            int32_t exact = truth[missing][from];
            int32_t most = wb_min(exact + wb_random_between(&random, -9, 9), WB_NEVER - 1);
            int32_t cost = wb_rest_cost(&rest, missing, from, most);
            assert_true(cost == exact || (most < cost && cost < exact));
            without_table += !rest.table;
        }
        wb_arena_release(&arena);
    }
    assert_in_range(without_table, 1000, 3599);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(costs_are_exact_up_to_the_limit_and_bounds_beyond, release),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
