/* Every algorithm against the brute force, on seeded maps. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>

#include <cmocka.h>

#include "generate/generate.h"
#include "search/grid/distance_field.h"
#include "search/path/astar.h"
#include "search/path/priced_path.h"
#include "search/stay/branch_and_bound.h"
#include "search/stay/close_bound.h"
#include "search/tour/heuristic.h"
#include "support/searching.h"

static WbResult proved_result(const WbLevel *puzzle, Truth truth, WbArena *arena) {
    WbResult result = wb_solve_level(puzzle, NULL, arena);
    expect(puzzle, result.status > WB_NO_ROUTE ? "not proved" : NULL);
    expect(puzzle, result_fault(puzzle, &result, truth.steps));
    return result;
}

static void is_shortest(const WbLevel *puzzle, Truth truth, WbArena *arena) {
    proved_result(puzzle, truth, arena);
}

static void is_shortest_with_fewest_breaks(const WbLevel *puzzle, Truth truth, WbArena *arena) {
    bool fewest = proved_result(puzzle, truth, arena).breaks == truth.breaks;
    expect(puzzle, fewest ? NULL : "a wall is broken needlessly");
}

static void price_a_tick_late(WbSearch *search) {
    search->elapsed = 1;
    wb_solve_priced_path(search);
}

static void pricing_solves(const WbLevel *puzzle, Truth truth, WbArena *arena) {
    expect_solves(wb_solve_priced_path, puzzle, truth, arena);
    expect_solves(price_a_tick_late, puzzle, brute_force_a_tick_late(puzzle), arena);
}

static void unlimited_astar_solves(const WbLevel *puzzle, Truth truth, WbArena *arena) {
    expect_solves(wb_astar_unlimited, puzzle, truth, arena);
}

/* The branching, from the poorest start: wb_solve_level mostly hands it the shortest route already.
 */
static void prove_from_a_tree(WbSearch *search) {
    WbSteiner steiner;
    assert_true(wb_steiner_begin(&steiner, search));
    while (wb_steiner_grow(&steiner)) {
    }
    assert_int_equal(steiner.needed, steiner.enough);
    if (steiner.needed > search->rules.breaks) {
        wb_raise_bound(search, WB_NEVER);
    } else {
        WbOrder order = wb_order_by_manhattan(search);
        wb_follow_order(search, &steiner.opened, &order, WB_SOLID);
        WbBranching branching;
        assert_true(wb_branching_begin(&branching, search, &steiner, 6));
        while (!wb_proved(search) && wb_branching_step(&branching)) {
        }
        wb_branching_end(&branching);
    }
    wb_steiner_end(&steiner);
}

static void proof_solves(const WbLevel *puzzle, Truth truth, WbArena *arena) {
    expect_solves(prove_from_a_tree, puzzle, truth, arena);
}

static int32_t routes_within_a_tenth, bounds_within_a_tenth, solvable;

static void tally(Outcome outcome, Truth truth) {
    if (truth.steps > 0) {
        solvable++;
        routes_within_a_tenth += outcome.ticks <= truth.steps + truth.steps / 10;
        bounds_within_a_tenth += outcome.bound >= truth.steps - truth.steps / 10;
    }
}

static void tally_approximation(const WbLevel *puzzle, Truth truth, WbArena *arena) {
    tally(outcome_of(wb_approximate_tour, puzzle, truth, arena), truth);
}

static void tally_close_bound(const WbLevel *puzzle, Truth truth, WbArena *arena) {
    if (puzzle->item_count > 0) {
        tally(outcome_of(wb_bound_by_closing, puzzle, truth, arena), truth);
    }
}

static void small_paths(void **state) {
    (void)state;
    on_random_maps(3000, (MapRange){1, 8, 0, 0, 0, 3, WB_WALLS_STAY},
                   is_shortest_with_fewest_breaks);
    on_random_maps(600, (MapRange){1, 24, 0, 0, 0, 12, WB_WALLS_CLOSE},
                   is_shortest_with_fewest_breaks);
}

static void large_paths(void **state) {
    (void)state;
    on_random_maps(40, (MapRange){130, 180, 0, 0, 0, 12, WB_WALLS_CLOSE}, is_shortest);
    on_random_maps(6, (MapRange){130, 140, 0, 0, 64, 70, WB_WALLS_CLOSE}, is_shortest);
}

static void priced_paths(void **state) {
    (void)state;
    on_random_maps(1500, (MapRange){1, 24, 0, 0, 0, 10, WB_WALLS_CLOSE}, pricing_solves);
    on_random_maps(150, (MapRange){30, 60, 0, 0, 8, 40, WB_WALLS_CLOSE}, pricing_solves);
}

/* Long enough for the price to be tried on a stretch first. */
static void long_priced_paths(void **state) {
    (void)state;
    WbMemory memory = {.budget = WB_DEFAULT_MEMORY_BYTES};
    WbArena arena = wb_arena(&memory);
    for (uint32_t seed = 0; seed < 4; seed++) {
        WbRecipe recipe = {seed % 2 ? WB_FAMILY_MAZE : WB_FAMILY_ROOMS, 9, 3500, .seed = seed};
        WbLevel puzzle;
        assert_int_equal(wb_generate(&puzzle, &recipe, &arena), WB_GENERATED);
        puzzle.rules = (WbRuleSet){.breaks = 4, .day_night = seed >= 2, .walls = WB_WALLS_CLOSE};
        expect_solves(wb_solve_priced_path, &puzzle, brute_force(&puzzle), &arena);
        wb_arena_release(&arena);
    }
}

static void unlimited_paths(void **state) {
    (void)state;
    on_random_maps(500, (MapRange){1, 14, 0, 0, 1000, 1000, WB_WALLS_CLOSE},
                   unlimited_astar_solves);
}

static void tours_with_walls_that_close(void **state) {
    (void)state;
    on_random_maps(2000, (MapRange){1, 10, 1, 4, 0, 6, WB_WALLS_CLOSE},
                   is_shortest_with_fewest_breaks);
    on_random_maps(40, (MapRange){4, 8, 8, 10, 0, 5, WB_WALLS_CLOSE}, is_shortest);
    on_random_maps(100, (MapRange){8, 20, 1, 3, 32, 40, WB_WALLS_CLOSE}, is_shortest);
}

static void tours_with_walls_that_stay_open(void **state) {
    (void)state;
    on_random_maps(3000, (MapRange){1, 6, 1, 4, 1, 4, WB_WALLS_STAY},
                   is_shortest_with_fewest_breaks);
    on_random_maps(300, (MapRange){5, 8, 2, 5, 1, 3, WB_WALLS_STAY}, is_shortest);
    on_random_maps(200, (MapRange){2, 4, 1, 4, 5, 50, WB_WALLS_STAY}, is_shortest);
    on_random_maps(60, (MapRange){4, 6, 7, 9, 1, 2, WB_WALLS_STAY}, is_shortest);
}

static void proofs(void **state) {
    (void)state;
    on_random_maps(1500, (MapRange){3, 7, 1, 4, 1, 3, WB_WALLS_STAY}, proof_solves);
    on_random_maps(150, (MapRange){9, 14, 2, 4, 1, 2, WB_WALLS_STAY}, proof_solves);
    on_random_maps(300, (MapRange){3, 4, 2, 4, 4, 9, WB_WALLS_STAY}, proof_solves);
}

static void approximate_tours_are_true_and_close(void **state) {
    (void)state;
    routes_within_a_tenth = bounds_within_a_tenth = solvable = 0;
    on_random_maps(500, (MapRange){2, 12, 1, 4, 1, 5, WB_WALLS_CLOSE}, tally_approximation);
    assert_in_range(100 * routes_within_a_tenth / solvable, 80, 100);
    assert_in_range(100 * bounds_within_a_tenth / solvable, 35, 100);
}

static void close_bounds_are_true_and_close(void **state) {
    (void)state;
    bounds_within_a_tenth = solvable = 0;
    on_random_maps(3000, (MapRange){2, 6, 1, 5, 1, 3, WB_WALLS_STAY}, tally_close_bound);
    assert_in_range(100 * bounds_within_a_tenth / solvable, 5, 100);
    /* Each needs all the entries that the bound allows. */
    const char *const tight[] = {"X#SE", "#X#/S#E/#X#", "X##SE"};
    const int32_t breaks[] = {1, 1, 2};
    WbMemory memory = {.budget = WB_DEFAULT_MEMORY_BYTES};
    WbArena arena = wb_arena(&memory);
    for (size_t index = 0; index < sizeof tight / sizeof *tight; index++) {
        WbLevel puzzle = drawn_map(tight[index], (WbRuleSet){.breaks = breaks[index]}, &arena);
        Truth truth = brute_force(&puzzle);
        outcome_of(wb_bound_by_closing, &puzzle, truth, &arena);
    }
    wb_arena_release(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(small_paths),
        cmocka_unit_test(large_paths),
        cmocka_unit_test(priced_paths),
        cmocka_unit_test(long_priced_paths),
        cmocka_unit_test(unlimited_paths),
        cmocka_unit_test(tours_with_walls_that_close),
        cmocka_unit_test(tours_with_walls_that_stay_open),
        cmocka_unit_test(proofs),
        cmocka_unit_test(approximate_tours_are_true_and_close),
        cmocka_unit_test(close_bounds_are_true_and_close),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
