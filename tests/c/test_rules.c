/* Every rule and random mixes of them, against the oracle. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>

#include <cmocka.h>
#include <string.h>

#include "rules/step.h"
#include "search/general/count_routes.h"
#include "search/general/general.h"
#include "search/tuned.h"
#include "support/fixture.h"
#include "support/puzzle_oracle.h"
#include "support/puzzles.h"
#include "textbook/worlds.h"

static void expect(const WbPuzzle *puzzle, bool holds, const char *fault) {
    if (!holds) {
        print_puzzle(puzzle);
        fail_msg("%s", fault);
    }
}

static void expect_truth(const WbPuzzle *puzzle, const WbResult *result, Truth truth) {
    expect(puzzle, result->status <= WB_NO_ROUTE, "not proved");
    const char *fault = puzzle_result_fault(puzzle, result, truth);
    expect(puzzle, !fault, fault);
}

static void each_rule_gives_the_answer_worked_out_by_hand(void **state) {
    (void)state;
    static const struct {
        const char *rows;
        WbRules rules;
        int32_t answer;
    } cases[] = {
        {"S##E/.#../...#", {.goal = WB_GOAL_WALLS}, 0},
        {"X#S#E", {.goal = WB_GOAL_WALLS}, 2},
        {"X#S#E", {.goal = WB_GOAL_WALLS, .walls = WB_WALLS_CLOSE}, 3},
        {"S#E/.#./...", {.goal = WB_GOAL_WALLS, .deadline = 5}, 1},
        {"E..S.E", {0}, 2},
        {"X.S.a", {.exits = WB_EXITS_NONE}, 6},
        {"S", {.exits = WB_EXITS_NONE}, 0},
        {"S", {.exits = WB_EXITS_EDGE}, 1},
        {"###/#S#/###", {.exits = WB_EXITS_EDGE, .jumps = 1}, -1},
        {"S#/#E", {.diagonals = true}, 1},
        {"S##/##E", {.jumps = 1}, 1},
        {"S####/#####/####E", {.jumps = 2, .breaks = 1}, -1},
        {"a.SAE", {0}, 6},
        {"SAE", {.breaks = 1}, -1},
        {"!S##E", {.day_night = true}, 5},
        {"!SAE", {0}, -1},
        {"~SE", {0}, 1},
        {"S.E/#~#", {0}, -1},
        {"S#E/#~#", {.breaks = 1}, 2},
        {"~S.#E", {.breaks = 1, .day_night = true}, -1},
        {"S..E", {.deadline = 3}, 3},
        {"S..E", {.deadline = 2}, -1},
        {"X#SE", {.breaks = 1, .diagonals = true}, -1},
        {"X#SEE", {.breaks = 1}, 5},
    };
    for (size_t index = 0; index < sizeof cases / sizeof *cases; index++) {
        WbPuzzle puzzle = drawn_puzzle(cases[index].rows, cases[index].rules, &arena);
        WbResult result = wb_solve(&puzzle, NULL, &arena);
        expect(&puzzle, wb_result_answer(&puzzle.rules, &result) == cases[index].answer, "answer");
        expect_truth(&puzzle, &result, puzzle_truth(&puzzle));
    }
}

static void a_refused_move_has_its_reason(void **state) {
    (void)state;
    static const struct {
        const char *rows;
        WbRules rules;
        WbState from;
        WbMove move;
        WbRefusal refusal;
    } cases[] = {
        {"SE/..", {0}, {0}, WB_MOVE_DOWN_RIGHT, WB_REFUSED_NO_SUCH_MOVE},
        {"SE/..", {0}, {.cell = 1}, WB_MOVE_RIGHT, WB_REFUSED_OFF_MAP},
        {"S#E", {0}, {0}, WB_MOVE_RIGHT, WB_REFUSED_WALL},
        {"S#E", {.breaks = 1}, {.breaks = 1}, WB_MOVE_RIGHT, WB_REFUSED_NO_BREAK},
        {"S#E", {.breaks = 1, .day_night = true}, {.ticks = 1}, WB_MOVE_RIGHT, WB_REFUSED_NIGHT},
        {"S../..E", {.jumps = 1}, {.jumps = 1}, WB_MOVE_JUMP, WB_REFUSED_NO_JUMP},
        {"SE!/..#", {.jumps = 1}, {.bag = WB_BAG_SWORD}, WB_MOVE_JUMP, WB_REFUSED_WALL},
        {"SAE", {0}, {0}, WB_MOVE_RIGHT, WB_REFUSED_DOOR},
        {"S~E", {0}, {0}, WB_MOVE_WAIT, WB_REFUSED_FLOOD},
        {"S.E", {.deadline = 1}, {.ticks = 1}, WB_MOVE_RIGHT, WB_REFUSED_DEADLINE},
        {"SX", {.exits = WB_EXITS_EDGE}, {0}, WB_MOVE_UP, WB_REFUSED_ITEMS_LEFT},
    };
    for (size_t index = 0; index < sizeof cases / sizeof *cases; index++) {
        WbPuzzle puzzle = drawn_puzzle(cases[index].rows, cases[index].rules, &arena);
        WbGame game;
        assert_true(wb_game_begin(&game, &puzzle, &arena));
        WbStep step = wb_next_step(&game, &cases[index].from, cases[index].move, NULL);
        assert_int_equal(step.refusal, cases[index].refusal);
    }
}

/* The general search is also tried where a tuned method would take its place. */
static void random_mixes_equal_the_oracle(void **state) {
    (void)state;
    WbRandom random = {1};
    WbUses solved = 0;
    for (int32_t index = 0; index < 6000; index++) {
        WbPuzzle puzzle = random_puzzle(&random, 6, &arena);
        Truth truth = puzzle_truth(&puzzle);
        WbResult result = wb_solve(&puzzle, NULL, &arena);
        expect_truth(&puzzle, &result, truth);

        WbGame game;
        WbBudget budget = {.memory = &memory, .timer = wb_timer(NULL)};
        assert_true(wb_game_begin(&game, &puzzle, &arena));
        result = wb_solve_general(&game, &budget, &arena);
        expect_truth(&puzzle, &result, truth);
        bool spares = truth.steps >= 0 && !(game.uses & WB_USES_STAY);
        expect(&puzzle, !spares || result.breaks == truth.breaks, "a needless break");
        solved |= truth.steps > 0 ? game.uses : 0;
        wb_arena_release(&arena);
    }
    assert_int_equal(solved, 2 * WB_USES_TILES - 1);
}

/* Too large for the oracle's search, but it still replays each route. */
static void on_larger_maps_every_method_equals_the_general_search(void **state) {
    (void)state;
    WbRandom random = {6};
    for (int32_t index = 0; index < 600; index++) {
        WbPuzzle puzzle = random_puzzle(&random, 24, &arena);
        puzzle.rules.walls = WB_WALLS_CLOSE;
        puzzle.rules.breaks *= index % 3;
        puzzle.rules.deadline *= 4;
        WbGame game;
        WbBudget budget = {.memory = &memory, .timer = wb_timer(NULL)};
        assert_true(wb_game_begin(&game, &puzzle, &arena));
        WbResult general = wb_solve_general(&game, &budget, &arena);
        WbResult result = wb_solve(&puzzle, NULL, &arena);
        expect_truth(&puzzle, &general, (Truth){result.steps, result.breaks});
        expect_truth(&puzzle, &result, (Truth){general.steps, general.breaks});
        bool spares = result.steps >= 0 && wb_layers_apply(&game) &&
                      !wb_tuned_applies(game.uses & ~(WbUses)WB_USES_DEADLINE);
        expect(&puzzle, !spares || result.breaks == general.breaks, "a needless break");
        wb_arena_release(&arena);
    }
}

static void breaks_and_jumps_past_all_use_are_unlimited(void **state) {
    (void)state;
    WbRandom random = {2};
    for (int32_t index = 0; index < 500; index++) {
        WbPuzzle puzzle = random_puzzle(&random, 4, &arena);
        puzzle.rules.breaks *= 30;
        puzzle.rules.jumps *= puzzle.rules.breaks ? 0 : 30;
        Truth truth = puzzle_truth(&puzzle);
        puzzle.rules.breaks = puzzle.rules.breaks ? WB_MAX_BREAKS : 0;
        puzzle.rules.jumps = puzzle.rules.jumps ? INT32_MAX : 0;
        WbResult result = wb_solve(&puzzle, NULL, &arena);
        expect_truth(&puzzle, &result, truth);
        wb_arena_release(&arena);
    }
}

static uint64_t bits_of(const WbPuzzle *puzzle, const uint8_t *cells) {
    uint64_t bits = 0;
    for (WbCell cell = 0; cells && cell < wb_cell_count(puzzle); cell++) {
        bits |= (uint64_t)cells[cell] << cell;
    }
    return bits;
}

static void reach_is_true_under_every_rule(void **state) {
    (void)state;
    WbRandom random = {3};
    for (int32_t index = 0; index < 1500; index++) {
        WbPuzzle puzzle = random_puzzle(&random, 4, &arena);
        WbReach reach = wb_reach(&puzzle, NULL, &arena);
        expect(&puzzle, bits_of(&puzzle, reach.reachable) == puzzle_reach(&puzzle),
               "reachable cells");
        puzzle.rules.goal = WB_GOAL_WALLS;
        Truth truth = puzzle_truth(&puzzle);
        assert_true(reach.fewest);
        expect(&puzzle, reach.enough_breaks == (truth.steps < 0 ? -1 : truth.breaks), "enough");
        wb_arena_release(&arena);
    }
}

static void the_worlds_reach_the_goal_when_the_oracle_does(void **state) {
    (void)state;
    WbRandom random = {4};
    for (int32_t index = 0; index < 1000; index++) {
        WbPuzzle puzzle = random_puzzle(&random, 5, &arena);
        WbWorlds worlds = wb_worlds(&puzzle, &arena);
        puzzle.rules.goal = WB_GOAL_TICKS;
        puzzle.rules.walls = WB_WALLS_CLOSE;
        int32_t leaving = puzzle.rules.exits == WB_EXITS_EDGE;
        int32_t steps = worlds.goal < 0 ? -1 : worlds.ticks[worlds.goal] + leaving;
        expect(&puzzle, steps == puzzle_truth(&puzzle).steps, "the goal's ticks");
        uint64_t reached = 0;
        for (int32_t at = 0; at < worlds.states; at++) {
            reached |= (uint64_t)(worlds.ticks[at] >= 0) << at % wb_cell_count(&puzzle);
        }
        expect(&puzzle, reached == puzzle_reach(&puzzle), "the cells reached");
        wb_arena_release(&arena);
    }
}

static void expect_distinct_routes(const WbPuzzle *puzzle, const WbResult *solved, int32_t count) {
    enum { LISTED = 12 };
    WbResult routes[LISTED];
    size_t bytes = (size_t)(solved->steps + 1) * sizeof(WbCell);
    for (int32_t index = 0; index < count && index < LISTED; index++) {
        routes[index] = wb_count_routes(puzzle, solved, index, NULL, &arena).chosen;
        expect_truth(puzzle, routes + index, (Truth){solved->steps, solved->breaks});
        for (int32_t earlier = 0; earlier < index; earlier++) {
            assert_memory_not_equal(routes[index].route, routes[earlier].route, bytes);
        }
        expect(puzzle, index > 0 || !memcmp(routes->route, solved->route, bytes), "route 0");
    }
}

static void routes_are_counted_as_the_oracle_lists_them(void **state) {
    (void)state;
    WbRandom random = {5};
    int32_t several = 0;
    for (int32_t index = 0; index < 3000; index++) {
        WbPuzzle puzzle = random_puzzle(&random, 4, &arena);
        WbResult solved = wb_solve(&puzzle, NULL, &arena);
        if (solved.steps <= (puzzle.rules.diagonals || puzzle.rules.jumps ? 4 : 8)) {
            uint64_t used = 0;
            int32_t count = puzzle_route_count(&puzzle, puzzle_truth(&puzzle), &used);
            WbRoutes routes = wb_count_routes(&puzzle, &solved, count, NULL, &arena);
            expect(&puzzle, routes.count == count, "the count of routes");
            expect(&puzzle, bits_of(&puzzle, routes.used) == used, "the cells used");
            assert_int_equal(routes.chosen.steps, -1);
            expect_distinct_routes(&puzzle, &solved, count);
            several += count > 1;
        }
        wb_arena_release(&arena);
    }
    assert_true(several > 300);
}

static void many_routes_are_counted_up_to_a_million(void **state) {
    (void)state;
    static const int32_t SIDES[] = {11, 12, 13, 200};
    static const int32_t COUNTS[] = {184756, 705432, WB_MANY_ROUTES, WB_MANY_ROUTES};
    for (size_t index = 0; index < sizeof SIDES / sizeof *SIDES; index++) {
        WbPuzzle puzzle;
        assert_true(wb_puzzle_blank(&puzzle, SIDES[index], SIDES[index], &arena));
        WbResult solved = wb_solve(&puzzle, NULL, &arena);
        WbRoutes routes = wb_count_routes(&puzzle, &solved, COUNTS[index] - 1, NULL, &arena);
        assert_int_equal(routes.count, COUNTS[index]);
        assert_null(puzzle_route_fault(&puzzle, &routes.chosen));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(each_rule_gives_the_answer_worked_out_by_hand, release),
        cmocka_unit_test_teardown(a_refused_move_has_its_reason, release),
        cmocka_unit_test_teardown(random_mixes_equal_the_oracle, release),
        cmocka_unit_test_teardown(on_larger_maps_every_method_equals_the_general_search, release),
        cmocka_unit_test_teardown(breaks_and_jumps_past_all_use_are_unlimited, release),
        cmocka_unit_test_teardown(reach_is_true_under_every_rule, release),
        cmocka_unit_test_teardown(the_worlds_reach_the_goal_when_the_oracle_does, release),
        cmocka_unit_test_teardown(routes_are_counted_as_the_oracle_lists_them, release),
        cmocka_unit_test_teardown(many_routes_are_counted_up_to_a_million, release),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
