/* The searches for puzzles that no tuned method knows. They ask c/rules what a step does. */
#ifndef WB_SEARCH_GENERAL_GENERAL_H
#define WB_SEARCH_GENERAL_GENERAL_H

#include "core/budget.h"
#include "rules/game.h"

/* wb_solve for any game whose flood has been spread. */
WbResult wb_solve_general(const WbGame *game, WbBudget *budget, WbArena *arena);

/* Whether the bags and the breaks are few, so that layered_bfs.c can solve the game. */
bool wb_layers_apply(const WbGame *game);

/* wb_solve, where wb_layers_apply. The game's flood need not have been spread. */
WbResult wb_solve_layers(const WbGame *game, WbBudget *budget, WbArena *arena);

#endif
