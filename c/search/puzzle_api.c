/* The functions of WbPuzzle, which is a level with floor, walls and the first four rules alone. */
#include <string.h>

#include "search/result.h"
#include "search/tuned.h"

static WbRuleSet rule_set_of(const WbRules *rules) {
    return (WbRuleSet){.breaks = rules->breaks,
                       .day_night = rules->day_night,
                       .walls = rules->walls,
                       .count = rules->count};
}

WbLevel wb_level_of(const WbPuzzle *puzzle) {
    WbLevel level = {.rows = puzzle->rows,
                     .cols = puzzle->cols,
                     .grid = puzzle->grid,
                     .start = puzzle->start,
                     .exit = puzzle->exit,
                     .item_count = puzzle->item_count,
                     .rules = rule_set_of(&puzzle->rules)};
    memcpy(level.items, puzzle->items, sizeof level.items);
    return level;
}

/* A puzzle's grid may hold only floor and wall. That defect ranks before those of places. */
static WbDefect survey(WbGame *game, const WbPuzzle *puzzle) {
    WbLevel level = wb_level_of(puzzle);
    WbDefect defect = wb_game_survey(game, &level);
    WbTiles tiles = defect == WB_SOUND ? game->uses & WB_USES_TILES : 0;
    if (defect != WB_SOUND) {
        wb_inspect(&level, &tiles);
    }
    return tiles ? WB_BAD_GRID : defect;
}

WbDefect wb_puzzle_defect(const WbPuzzle *puzzle) {
    WbGame game;
    return survey(&game, puzzle);
}

/* These call the tuned methods directly, so that a program that uses only them stays small. */
WbResult wb_solve(const WbPuzzle *puzzle, const WbLimits *limits, WbArena *arena) {
    WbGame game;
    bool sound = survey(&game, puzzle) == WB_SOUND;
    return sound ? wb_solve_tuned(&game, limits, arena) : WB_INVALID_RESULT;
}

WbReach wb_reach(const WbPuzzle *puzzle, const WbLimits *limits, WbArena *arena) {
    WbGame game;
    bool sound = survey(&game, puzzle) == WB_SOUND;
    return sound ? wb_reach_tuned(&game, limits, arena) : (WbReach){.enough_breaks = -1};
}

int32_t wb_answer(const WbRules *rules, int32_t steps) {
    WbRuleSet rule_set = rule_set_of(rules);
    return wb_level_answer(&rule_set, steps);
}
