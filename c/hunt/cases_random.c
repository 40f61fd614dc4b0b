#include "hunt/cases.h"

#include "core/puzzle.h"
#include "generate/generate.h"
#include "hunt/reshape.h"
#include "mistakes/mistakes.h"

enum { DRAWS = 40, USUAL_MAX_BREAKS = 10, FLIPS_PER_CELL = 10, MAX_FLIP_WORK = 50000 };

static bool one_in(WbRandom *random, int32_t chances) {
    return wb_random_below(random, chances) == 0;
}

static WbRecipe pick_recipe(const WbJudge *judge, int32_t area, WbRandom *random) {
    int32_t least = judge->min_side - 2 * judge->framed;
    int32_t most = judge->max_side - 2 * judge->framed;
    int32_t root = 1;
    while ((root + 1) * (root + 1) <= area && root < most) {
        root++;
    }
    WbRecipe recipe = {.scattered = judge->framed, .seed = (uint32_t)wb_random_bits(random)};
    recipe.rows = one_in(random, 4)
                      ? wb_random_between(random, least, least + 2)
                      : wb_random_between(random, wb_max(least, (root + 1) / 2), root);
    int32_t longest = wb_min(area / recipe.rows, most);
    recipe.cols = wb_random_between(random, wb_max(least, (longest + 1) / 2), longest);
    if (one_in(random, 3)) {
        recipe.family = (WbFamily)wb_random_between(random, WB_FAMILY_MAZE, WB_FAMILY_CAVES);
    }
    int32_t densest = judge->solvable ? 40 : judge->max_breaks == 1 ? 55 : 100;
    recipe.density = one_in(random, 2) ? wb_random_between(random, 25, 45)
                                       : wb_random_between(random, 0, densest);
    /* The most items come twice as often as any other number. */
    recipe.item_count =
        wb_min(wb_random_between(random, 0, judge->max_items + 1), judge->max_items);
    recipe.item_count = wb_min(recipe.item_count, wb_max(recipe.rows * recipe.cols - 2, 0));
    return recipe;
}

/* Turns a cell from floor to wall or back, unless something stands on it. */
static void flip(WbLevel *puzzle, WbCell cell) {
    if (cell != puzzle->start && cell != puzzle->exit && wb_item_at(puzzle, cell) < 0) {
        puzzle->grid[cell] = puzzle->grid[cell] == WB_WALL ? WB_FLOOR : WB_WALL;
    }
}

/* Gives a map of a regular family some loops and dead ends. */
static void roughen(WbLevel *puzzle, WbRandom *random) {
    for (int32_t left = wb_random_between(random, 0, wb_cell_count(puzzle) / 8); left > 0; left--) {
        flip(puzzle, wb_random_below(random, wb_cell_count(puzzle)));
    }
}

/* Every route from corner to corner crosses each diagonal, so a wall along one costs a break. */
static void add_barrier(WbLevel *puzzle, WbRandom *random) {
    int32_t diagonals = puzzle->rows + puzzle->cols - 3;
    int32_t diagonal = wb_random_between(random, 1, diagonals);
    for (int32_t row = 0; diagonals > 0 && row < puzzle->rows; row++) {
        if (row <= diagonal && diagonal - row < puzzle->cols) {
            puzzle->grid[row * puzzle->cols + diagonal - row] = WB_WALL;
        }
    }
}

/* False if memory runs out. */
static bool pick_breaks(const WbJudge *judge, WbLevel *puzzle, WbRandom *random, WbArena *arena) {
    int32_t most = wb_min(judge->max_breaks, wb_max(wb_cell_count(puzzle), USUAL_MAX_BREAKS));
    most = one_in(random, 4) ? most : wb_min(most, USUAL_MAX_BREAKS);
    int32_t breaks = wb_random_between(random, judge->min_breaks, most);
    wb_judge_set_rules(judge, puzzle, breaks);
    if (judge->max_breaks == 0) {
        return true;
    }
    for (int32_t left = one_in(random, 3) ? wb_random_between(random, 1, breaks) : 0; left > 0;
         left--) {
        add_barrier(puzzle, random);
    }
    if (judge->max_breaks == 1 || one_in(random, 3)) {
        return true;
    }
    WbReach reach = wb_reach_level(puzzle, NULL, arena);
    wb_judge_set_rules(judge, puzzle,
                       reach.enough_breaks + wb_random_between(random, 0, 4) / 2 - 1 +
                           one_in(random, 2));
    return reach.enough_breaks >= 0;
}

static void move_exit_into_frame(WbLevel *puzzle, WbRandom *random) {
    int32_t row = puzzle->exit / puzzle->cols;
    int32_t col = puzzle->exit % puzzle->cols;
    int32_t far = one_in(random, 2);
    puzzle->exit = one_in(random, 2) ? far * (puzzle->rows - 1) * puzzle->cols + col
                                     : row * puzzle->cols + far * (puzzle->cols - 1);
    puzzle->grid[puzzle->exit] = WB_FLOOR;
}

static WbLegality draw(const WbJudge *judge, int32_t area, WbRandom *random, WbCase *made,
                       WbArena *arena) {
    WbLevel *puzzle = &made->puzzle;
    WbRecipe recipe = pick_recipe(judge, area, random);
    if (wb_generate(puzzle, &recipe, arena) != WB_GENERATED) {
        return WB_JUDGE_NO_MEMORY;
    }
    if (recipe.family != WB_FAMILY_RANDOM && one_in(random, 2)) {
        roughen(puzzle, random);
    }
    if (!wb_orient(puzzle, one_in(random, 2) ? WB_TRANSPOSE : 0, arena) ||
        (judge->framed && !wb_frame(puzzle, arena)) || !pick_breaks(judge, puzzle, random, arena)) {
        return WB_JUDGE_NO_MEMORY;
    }
    if (judge->framed && one_in(random, 3)) {
        move_exit_into_frame(puzzle, random);
    }
    made->kind = wb_family_name(recipe.family);
    return wb_judge_answer(judge, puzzle, &made->answer, arena->memory);
}

/* Chance alone gives nearly straight routes. Keeping each flip that leaves the answer no shorter
 * breeds ones that wind, and that break walls while heading away from the exit. */
static WbLegality lengthen(const WbJudge *judge, WbCase *made, WbRandom *random, WbMemory *memory) {
    int32_t cells = wb_cell_count(&made->puzzle);
    for (int32_t left = wb_min(FLIPS_PER_CELL * cells, MAX_FLIP_WORK / cells); left > 0; left--) {
        WbCell cell = wb_random_below(random, cells);
        flip(&made->puzzle, cell);
        int32_t answer = 0;
        WbLegality legality = wb_judge_answer(judge, &made->puzzle, &answer, memory);
        if (legality == WB_JUDGE_NO_MEMORY) {
            return legality;
        }
        if (legality == WB_LEGAL && answer >= made->answer) {
            made->answer = answer;
        } else {
            flip(&made->puzzle, cell);
        }
    }
    made->kind = "winding";
    return WB_LEGAL;
}

/* A map that trips a subtle mistake tends to trip its unlisted relatives too. */
static WbWrongProgram pick_aim(const WbJudge *judge, WbRandom *random) {
    static const WbMistake AIMS[] = {
        WB_MISTAKE_ONE_VISITED, WB_MISTAKE_BROKE_FLAG,   WB_MISTAKE_RIGHT_DOWN,
        WB_MISTAKE_PLUS_TWO,    WB_MISTAKE_NEVER_WAITS,  WB_MISTAKE_ITEM_COUNT,
        WB_MISTAKE_AVOIDS_EXIT, WB_MISTAKE_NEAREST_ITEM,
    };
    WbLevel fullest = {.rows = judge->max_side, .cols = 1, .item_count = judge->max_items};
    wb_judge_set_rules(judge, &fullest, judge->max_breaks);
    WbWrongProgram aim = {.order = wb_random_below(random, WB_ORDER_COUNT)};
    do {
        aim.mistake = AIMS[wb_random_below(random, sizeof AIMS / sizeof *AIMS)];
    } while (!wb_mistake_applies(aim.mistake, &fullest));
    return aim;
}

WbLegality wb_random_case(const WbJudge *judge, int32_t area, WbRandom *random, WbCase *made,
                          WbArena *arena) {
    WbWrongProgram aim = pick_aim(judge, random);
    int32_t fussy_draws = one_in(random, 2) ? DRAWS : 0;
    WbArena scratch = wb_arena(arena->memory);
    WbLegality legality = WB_ILLEGAL;
    for (int32_t drawn = 0; drawn < fussy_draws + DRAWS && legality == WB_ILLEGAL; drawn++) {
        wb_arena_release(&scratch);
        legality = draw(judge, area, random, made, &scratch);
        if (legality == WB_LEGAL && drawn < fussy_draws) {
            WbOutcome outcome = wb_run_mistake(&made->puzzle, aim, NULL, NULL, &scratch);
            legality = outcome.defeated   ? WB_LEGAL
                       : outcome.finished ? WB_ILLEGAL
                                          : WB_JUDGE_NO_MEMORY;
        }
    }
    if (legality == WB_LEGAL && one_in(random, 4)) {
        legality = lengthen(judge, made, random, arena->memory);
    }
    if (legality == WB_LEGAL && !wb_puzzle_copy(&made->puzzle, &made->puzzle, arena)) {
        legality = WB_JUDGE_NO_MEMORY;
    }
    wb_arena_release(&scratch);
    return legality;
}
