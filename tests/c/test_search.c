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
#include "support/brute_force.h"
#include "support/maps.h"

typedef void Check(const WbLevel *puzzle, Truth truth, WbArena *arena);

static void on_random_maps(int32_t count, MapRange range, Check *check) {
    WbRandom random = {(uint64_t)count};
    WbMemory memory = {.budget = WB_DEFAULT_MEMORY_BYTES};
    WbArena arena = wb_arena(&memory);
    for (int32_t index = 0; index < count; index++) {
        WbLevel puzzle = random_map(&random, range, &arena);
        check(&puzzle, brute_force(&puzzle), &arena);
        wb_arena_release(&arena);
        assert_int_equal(memory.used, 0);
    }
}

static void expect(const WbLevel *puzzle, const char *fault) {
    if (fault) {
        print_map(puzzle);
        fail_msg("%s", fault);
    }
}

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

/* Runs one algorithm alone, since wb_solve_level would pick it only for large maps. */
static void solves(const WbLevel *puzzle, Truth truth, WbArena *arena,
                   void (*algorithm)(WbSearch *)) {
    WbBudget budget = {.memory = arena->memory, .deadline = wb_deadline(NULL)};
    WbSearch search;
    assert_true(wb_search_begin(&search, puzzle, &budget, arena));
    algorithm(&search);
    int32_t ticks = truth.steps < 0 ? WB_NEVER : truth.steps;
    expect(puzzle, search.best.ticks == ticks && search.bound == ticks ? NULL : "wrong answer");
    wb_search_end(&search);
}

static void price_a_tick_late(WbSearch *search) {
    search->elapsed = 1;
    wb_solve_priced_path(search);
}

static void pricing_solves(const WbLevel *puzzle, Truth truth, WbArena *arena) {
    solves(puzzle, truth, arena, wb_solve_priced_path);
    solves(puzzle, brute_force_a_tick_late(puzzle), arena, price_a_tick_late);
}

static void unlimited_astar_solves(const WbLevel *puzzle, Truth truth, WbArena *arena) {
    solves(puzzle, truth, arena, wb_astar_unlimited);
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
    solves(puzzle, truth, arena, prove_from_a_tree);
}

/* What wb_solve_level does first on a large map must claim nothing false. */
static void sketch_is_true(const WbLevel *puzzle, Truth truth, WbArena *arena) {
    WbBudget budget = {.memory = arena->memory, .deadline = wb_deadline(NULL)};
    WbSearch search;
    assert_true(wb_search_begin(&search, puzzle, &budget, arena));
    wb_approximate_tour(&search);
    int32_t ticks = truth.steps < 0 ? WB_NEVER : truth.steps;
    expect(puzzle, search.bound <= ticks && ticks <= search.best.ticks ? NULL : "false sketch");
    wb_search_end(&search);
}

static void closing_bound_is_true(const WbLevel *puzzle, Truth truth, WbArena *arena) {
    WbBudget budget = {.memory = arena->memory, .deadline = wb_deadline(NULL)};
    WbSearch search;
    assert_true(wb_search_begin(&search, puzzle, &budget, arena));
    if (search.item_count > 0) {
        wb_bound_by_closing(&search);
    }
    expect(puzzle, truth.steps < 0 || search.bound <= truth.steps ? NULL : "false bound");
    wb_search_end(&search);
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
    on_random_maps(2000, (MapRange){1, 24, 0, 0, 0, 10, WB_WALLS_CLOSE}, pricing_solves);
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
        solves(&puzzle, brute_force(&puzzle), &arena, wb_solve_priced_path);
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

static void sketches(void **state) {
    (void)state;
    on_random_maps(500, (MapRange){2, 12, 1, 4, 0, 5, WB_WALLS_CLOSE}, sketch_is_true);
}

static void closing_bounds(void **state) {
    (void)state;
    on_random_maps(3000, (MapRange){2, 6, 1, 5, 1, 3, WB_WALLS_STAY}, closing_bound_is_true);
    /* Each needs all the entries that the bound allows. */
    const char *const tight[] = {"X#SE", "#X#/S#E/#X#", "X##SE"};
    const int32_t breaks[] = {1, 1, 2};
    WbMemory memory = {.budget = WB_DEFAULT_MEMORY_BYTES};
    WbArena arena = wb_arena(&memory);
    for (size_t index = 0; index < sizeof tight / sizeof *tight; index++) {
        WbLevel puzzle = drawn_map(tight[index], (WbRuleSet){.breaks = breaks[index]}, &arena);
        closing_bound_is_true(&puzzle, brute_force(&puzzle), &arena);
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
        cmocka_unit_test(sketches),
        cmocka_unit_test(closing_bounds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
