#include "search/tuned.h"

WbResult wb_solve_level(const WbLevel *level, const WbLimits *limits, WbArena *arena) {
    WbGame game;
    if (wb_game_survey(&game, level) != WB_SOUND || !wb_tuned_applies(game.uses)) {
        return (WbResult){.status = WB_INVALID, .steps = -1, .lower_bound = -1};
    }
    return wb_solve_tuned(&game, limits, arena);
}
