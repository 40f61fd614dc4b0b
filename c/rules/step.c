#include "rules/step.h"

#include "rules/walled_ends.h"

WbStep wb_first_step(const WbGame *game) {
    WbStep step = {.to.cell = game->level.start, .event = WB_EVENT_MOVE};
    step.refusal = wb_walled_start_rule(game, &step);
    return step;
}

WbStep wb_next_step(const WbGame *game, const WbState *from, WbMove move, const WbHoleSet *holes) {
    if (from->cell == WB_NO_CELL || move == WB_MOVE_COUNT) {
        return (WbStep){.to.cell = WB_NO_CELL, .refusal = WB_REFUSED_NO_SUCH_MOVE};
    }
    WbCell target = wb_target(&game->level, from->cell, from->cell % game->level.cols, move);
    return wb_step_onto(game, from, move, target, holes);
}

static WbMove first_move_to(const WbLevel *level, WbCell from, WbCell target, WbMove last) {
    int32_t col = from % level->cols;
    for (WbMove move = 0; move <= last; move++) {
        if (wb_target(level, from, col, move) == target) {
            return move;
        }
    }
    return WB_MOVE_COUNT;
}

WbMove wb_move_between(const WbLevel *level, WbCell from, WbCell to) {
    return from < 0 || to < 0 ? WB_MOVE_COUNT : first_move_to(level, from, to, WB_MOVE_WAIT);
}

WbMove wb_move_off_map(const WbLevel *level, WbCell cell) {
    return first_move_to(level, cell, WB_NO_CELL, WB_MOVE_UP);
}
