#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "core/puzzle.h"
#include "hunt/reshape.h"
#include "hunt/shrink.h"
#include "support/maps.h"

/* An erratic test of a puzzle: no change to it makes failing any more or less likely. */
typedef struct {
    uint64_t salt;
    int32_t one_in;
} Dice;

static bool fails(const Dice *dice, const WbLevel *puzzle) {
    WbRandom random = {dice->salt + (uint64_t)puzzle->rules.breaks};
    random.state = wb_random_bits(&random) + (uint64_t)puzzle->cols;
    for (WbCell cell = 0; cell < wb_cell_count(puzzle); cell++) {
        int kind = puzzle->grid[cell] + 2 * (cell == puzzle->start) + 4 * (cell == puzzle->exit) +
                   8 * (wb_item_at(puzzle, cell) >= 0);
        random.state = wb_random_bits(&random) + (uint64_t)kind;
    }
    return wb_random_below(&random, dice->one_in) == 0;
}

static WbProbe roll(void *context, const WbLevel *candidate) {
    const Dice *dice = context;
    assert_int_equal(wb_level_defect(candidate), WB_SOUND);
    return fails(dice, candidate) ? WB_PROBE_FAILS : WB_PROBE_PASSES;
}

/* False if the row, or column, holds the start or the exit. */
static bool without_line(WbLevel *smaller, const WbLevel *puzzle, bool is_row, int32_t line,
                         WbArena *arena) {
    assert_true(wb_puzzle_copy(smaller, puzzle, arena));
    smaller->rows -= is_row;
    smaller->cols -= !is_row;
    smaller->item_count = 0;
    WbCell next = 0;
    for (WbCell cell = 0; cell < wb_cell_count(puzzle); cell++) {
        if ((is_row ? cell / puzzle->cols : cell % puzzle->cols) == line) {
            if (cell == puzzle->start || cell == puzzle->exit) {
                return false;
            }
            continue;
        }
        smaller->start = cell == puzzle->start ? next : smaller->start;
        smaller->exit = cell == puzzle->exit ? next : smaller->exit;
        if (wb_item_at(puzzle, cell) >= 0) {
            smaller->items[smaller->item_count++] = next;
        }
        smaller->grid[next++] = puzzle->grid[cell];
    }
    return true;
}

static void assert_minimal(const Dice *dice, const WbLevel *puzzle, WbArena *arena) {
    assert_true(fails(dice, puzzle));
    WbLevel less = *puzzle;
    less.rules.breaks--;
    assert_true(less.rules.breaks < 0 || !fails(dice, &less));
    for (int32_t item = 0; item < puzzle->item_count; item++) {
        less = *puzzle;
        less.items[item] = less.items[--less.item_count];
        assert_false(fails(dice, &less));
    }
    for (WbCell cell = 0; cell < wb_cell_count(puzzle); cell++) {
        assert_true(wb_puzzle_copy(&less, puzzle, arena));
        less.grid[cell] = WB_FLOOR;
        assert_true(puzzle->grid[cell] == WB_FLOOR || !fails(dice, &less));
    }
    for (int32_t line = 0; line < puzzle->rows + puzzle->cols; line++) {
        bool is_row = line < puzzle->rows;
        if (without_line(&less, puzzle, is_row, is_row ? line : line - puzzle->rows, arena)) {
            assert_false(fails(dice, &less));
        }
    }
}

static void nothing_more_can_go_from_a_shrunk_puzzle(void **state) {
    (void)state;
    WbMemory memory = {.budget = WB_DEFAULT_MEMORY_BYTES};
    WbArena arena = wb_arena(&memory);
    WbRandom random = {1};
    for (int32_t round = 0; round < 300; round++) {
        WbLevel puzzle = random_map(&random, (MapRange){1, 20, 0, 6, 0, 9, WB_WALLS_STAY}, &arena);
        Dice dice = {.one_in = 1 + round % 30 * 4};
        while (!fails(&dice, &puzzle)) {
            dice.salt += 100;
        }
        assert_true(wb_shrink(&puzzle, &(WbShrinker){roll, &dice, false}, &memory));
        assert_minimal(&dice, &puzzle, &arena);
        wb_arena_release(&arena);
    }
    assert_int_equal(memory.used, 0);
}

static WbProbe fails_when_tall(void *context, const WbLevel *candidate) {
    int32_t *probes_left = context;
    if (--*probes_left < 0) {
        return WB_PROBE_STOP;
    }
    return candidate->rows == 300 ? WB_PROBE_FAILS : WB_PROBE_PASSES;
}

static void a_large_puzzle_loses_its_bulk_first(void **state) {
    (void)state;
    WbMemory memory = {.budget = WB_DEFAULT_MEMORY_BYTES};
    WbArena arena = wb_arena(&memory);
    WbLevel puzzle;
    assert_true(wb_puzzle_blank(&puzzle, 300, 300, &arena));
    int32_t probes_left = 15;
    assert_false(wb_shrink(&puzzle, &(WbShrinker){fails_when_tall, &probes_left, false}, &memory));
    assert_int_equal(puzzle.rows, 300);
    assert_int_equal(puzzle.cols, 1);
    wb_arena_release(&arena);
}

static WbProbe fails_with_an_item(void *context, const WbLevel *candidate) {
    (void)context;
    bool framed = candidate->grid[0] == WB_WALL && candidate->grid[1] == WB_WALL &&
                  candidate->grid[candidate->cols] == WB_WALL &&
                  candidate->grid[wb_cell_count(candidate) - 2] == WB_WALL &&
                  candidate->grid[2 * candidate->cols - 1] == WB_WALL;
    return framed && candidate->item_count > 0 && candidate->start != candidate->exit
               ? WB_PROBE_FAILS
               : WB_PROBE_PASSES;
}

static void a_frame_stays_whole_and_lack_of_memory_changes_nothing(void **state) {
    (void)state;
    WbMemory memory = {.budget = WB_DEFAULT_MEMORY_BYTES};
    WbArena arena = wb_arena(&memory);
    WbLevel puzzle = drawn_map("S.#.X/.#.../X..#E", (WbRuleSet){0}, &arena);
    assert_true(wb_frame(&puzzle, &arena));
    WbShrinker shrinker = {fails_with_an_item, NULL, true};
    assert_false(wb_shrink(&puzzle, &shrinker, &(WbMemory){.budget = 0}));
    assert_int_equal(wb_cell_count(&puzzle), 35);

    assert_true(wb_shrink(&puzzle, &shrinker, &memory));
    assert_in_range(wb_cell_count(&puzzle), 15, 16);
    int32_t walls = 0;
    for (WbCell cell = 0; cell < wb_cell_count(&puzzle); cell++) {
        walls += puzzle.grid[cell];
    }
    assert_int_equal(walls, 12);
    wb_arena_release(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_more_can_go_from_a_shrunk_puzzle),
        cmocka_unit_test(a_large_puzzle_loses_its_bulk_first),
        cmocka_unit_test(a_frame_stays_whole_and_lack_of_memory_changes_nothing),
    };
    return cmocka_run_group_tests_name("shrink", tests, NULL, NULL);
}
