/* The way in for wb_reach_level. */
#include "search/tuned.h"

WbReach wb_reach_level(const WbLevel *level, const WbLimits *limits, WbArena *arena) {
    WbGame game;
    if (wb_game_survey(&game, level) != WB_SOUND) {
        return (WbReach){.enough_breaks = -1};
    }
    return wb_reach_tuned(&game, limits, arena);
}
