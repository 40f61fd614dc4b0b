#include "hunt/cases.h"

#include "core/puzzle.h"
#include "generate/generate.h"
#include "hunt/reshape.h"

typedef enum {
    AS_GENERATED,
    SNAKE,  /* one corridor that winds through every other row: the longest distances */
    LANE,   /* solid but for two sides, with K walls on the way: full size for little work */
    SEALED, /* no route, so the whole of every layer is searched */
} Finish;

enum { FULL = WB_MAX_SIDE, MOST = WB_MAX_BREAKS, DRAWS = 8 };

/* Each judge takes the nearest sides and K that it allows. */
typedef struct {
    const char *kind;
    WbLoad load;
    int32_t rows, cols, breaks;
    int32_t density;
    Finish finish;
    WbFamily family;
    bool transposed;
} Plan;

static const Plan PLANS[] = {
    {"widest", WB_LOAD_LIGHT, 5, FULL, 10, .density = 12},
    {"tallest", WB_LOAD_LIGHT, FULL, 5, 10, .density = 12},
    {"large random", WB_LOAD_LIGHT, 120, 119, 10, .density = 45},
    {"long snake", WB_LOAD_LIGHT, 141, FULL, 1, .finish = SNAKE},
    {"full-size lane", WB_LOAD_LIGHT, FULL, FULL, 1, .finish = LANE},

    {"longest row", WB_LOAD_MEDIUM, 1, FULL, MOST, .finish = LANE},
    {"longest column", WB_LOAD_MEDIUM, FULL, 1, MOST, .finish = LANE},
    {"large sealed", WB_LOAD_MEDIUM, 250, 250, 10, .density = 25, .finish = SEALED},
    {"large maze", WB_LOAD_MEDIUM, 301, 301, 2, .family = WB_FAMILY_MAZE},
    {"full-size open", WB_LOAD_MEDIUM, FULL, FULL, 1, .density = 0},
    {"long snake", WB_LOAD_MEDIUM, 421, FULL, 1, .finish = SNAKE, .transposed = true},

    {"full-size random", WB_LOAD_HEAVY, FULL, FULL, 1, .density = 20},
    {"full-size snake", WB_LOAD_HEAVY, FULL, FULL, 1, .finish = SNAKE},
    {"full-size lane", WB_LOAD_HEAVY, FULL, FULL, MOST, .finish = LANE, .transposed = true},
    {"full-size solid", WB_LOAD_HEAVY, FULL, FULL, MOST, .density = 100},
    {"full-size sealed", WB_LOAD_HEAVY, FULL, FULL, 10, .density = 20, .finish = SEALED},
    {"full-size maze", WB_LOAD_HEAVY, FULL, FULL, 10, .family = WB_FAMILY_MAZE},
    {"full-size random", WB_LOAD_HEAVY, FULL, FULL, MOST, .density = 38},
    {"full-size rooms", WB_LOAD_HEAVY, FULL, FULL, 3, .family = WB_FAMILY_ROOMS},
    {"full-size caves", WB_LOAD_HEAVY, FULL, FULL, 5, .family = WB_FAMILY_CAVES},
};

int32_t wb_large_case_count(void) {
    return sizeof PLANS / sizeof *PLANS;
}

WbLoad wb_large_case_load(int32_t index) {
    return PLANS[index].load;
}

static bool is_wall(const WbLevel *puzzle, Finish finish, int32_t row, int32_t col) {
    int32_t last_col = puzzle->cols - 1;
    if (finish == SNAKE) {
        bool turns_right = row % 4 == 1 || row == puzzle->rows - 1;
        return row % 2 == 1 && col != (turns_right ? last_col : 0);
    }
    if (finish == LANE) {
        int32_t along = row + col;
        return (row > 0 && col < last_col) || (along > 1 && along <= 1 + puzzle->rules.breaks);
    }
    return puzzle->rows - 1 - row + last_col - col <= puzzle->rules.breaks + 1;
}

static void finish_map(WbLevel *puzzle, Finish finish) {
    for (WbCell cell = 0; cell < wb_cell_count(puzzle); cell++) {
        if (is_wall(puzzle, finish, cell / puzzle->cols, cell % puzzle->cols)) {
            puzzle->grid[cell] = WB_WALL;
        }
    }
    puzzle->grid[puzzle->start] = puzzle->grid[puzzle->exit] = WB_FLOOR;
    /* Buried items move on to floor. Only framed judges have any, and their maps have room. */
    for (int32_t item = 0; item < puzzle->item_count; item++) {
        WbCell cell = puzzle->items[item];
        puzzle->items[item] = puzzle->start;
        while (puzzle->grid[cell] == WB_WALL || cell == puzzle->start || cell == puzzle->exit ||
               wb_item_at(puzzle, cell) >= 0) {
            cell = (cell + 1) % wb_cell_count(puzzle);
        }
        puzzle->items[item] = cell;
    }
}

static int32_t inner_side(const WbJudge *judge, int32_t side) {
    return wb_max(judge->min_side, wb_min(side, judge->max_side)) - 2 * judge->framed;
}

static WbLegality draw(const WbJudge *judge, const Plan *plan, const WbRecipe *recipe, WbCase *made,
                       WbArena *arena) {
    WbLevel *puzzle = &made->puzzle;
    if (wb_generate(puzzle, recipe, arena) != WB_GENERATED) {
        return WB_JUDGE_NO_MEMORY;
    }
    wb_judge_set_rules(judge, puzzle, plan->breaks);
    if (plan->finish != AS_GENERATED) {
        finish_map(puzzle, plan->finish);
    }
    if ((plan->transposed && !wb_orient(puzzle, WB_TRANSPOSE, arena)) ||
        (judge->framed && !wb_frame(puzzle, arena))) {
        return WB_JUDGE_NO_MEMORY;
    }
    made->kind = plan->kind;
    return wb_judge_answer(judge, puzzle, &made->answer, arena->memory);
}

WbLegality wb_large_case(const WbJudge *judge, int32_t index, WbRandom *random, WbCase *made,
                         WbArena *arena) {
    const Plan *plan = &PLANS[index];
    WbRecipe recipe = {plan->family, inner_side(judge, plan->rows), inner_side(judge, plan->cols),
                       plan->density, .item_count = judge->max_items};
    /* Noise is thinned until there is a route, since -1 is too easy an answer to hit on. */
    bool wants_route = plan->finish == AS_GENERATED && plan->density < 100;
    WbLegality legality = WB_ILLEGAL;
    for (int32_t drawn = 0; drawn < (wants_route ? DRAWS : 1); drawn++) {
        recipe.seed = (uint32_t)wb_random_bits(random);
        legality = draw(judge, plan, &recipe, made, arena);
        if (legality == WB_JUDGE_NO_MEMORY || (legality == WB_LEGAL && made->answer >= 0)) {
            break;
        }
        recipe.density = recipe.density * 5 / 6;
    }
    return legality;
}
