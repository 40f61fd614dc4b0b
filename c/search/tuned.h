/* The methods that are tuned to particular rules. */
#ifndef WB_SEARCH_TUNED_H
#define WB_SEARCH_TUNED_H

#include "rules/game.h"

/* Whether a tuned method knows every rule in `uses`. */
bool wb_tuned_applies(WbUses uses);

/* wb_solve_level, where wb_tuned_applies. */
WbResult wb_solve_tuned(const WbGame *game, const WbLimits *limits, WbArena *arena);

/* wb_reach_level, where wb_tuned_applies. */
WbReach wb_reach_tuned(const WbGame *game, const WbLimits *limits, WbArena *arena);

#endif
