/* The functions of WbPuzzle, which is a level with floor, walls and the first four rules alone. */
#include <string.h>

#include "core/puzzle.h"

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

WbDefect wb_puzzle_defect(const WbPuzzle *puzzle) {
    WbLevel level = wb_level_of(puzzle);
    WbTiles tiles = 0;
    WbDefect defect = wb_inspect(&level, &tiles);
    return tiles ? WB_BAD_GRID : defect;
}

WbResult wb_solve(const WbPuzzle *puzzle, const WbLimits *limits, WbArena *arena) {
    WbLevel level = wb_level_of(puzzle);
    return wb_solve_level(&level, limits, arena);
}

WbReach wb_reach(const WbPuzzle *puzzle, const WbLimits *limits, WbArena *arena) {
    WbLevel level = wb_level_of(puzzle);
    return wb_reach_level(&level, limits, arena);
}

int32_t wb_answer(const WbRules *rules, int32_t steps) {
    WbRuleSet rule_set = rule_set_of(rules);
    return wb_level_answer(&rule_set, steps);
}
