/* Once a sword is picked up, a step enters a wall like floor, by night too. It is optional. */
#ifndef WB_RULES_SWORD_H
#define WB_RULES_SWORD_H

#include "rules/items.h"

static inline void wb_sword_rule(int32_t tile, WbStep *step) {
    if (tile == WB_SWORD) {
        wb_pick_up(step, WB_BAG_SWORD, WB_EVENT_SWORD);
    }
}

/* Whether the sword takes a step into a wall. */
static inline bool wb_sword_cuts(WbStep *step) {
    if (step->to.bag & WB_BAG_SWORD) {
        step->event = WB_EVENT_CUT;
        return true;
    }
    return false;
}

#endif
