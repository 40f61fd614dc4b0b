/* Stepping on a key takes its kind for good. A door needs its key, and cannot be broken. */
#ifndef WB_RULES_KEYS_H
#define WB_RULES_KEYS_H

#include "rules/items.h"

enum { WB_KEY_AND_DOOR_TILES = ((1 << 2 * WB_KEY_KINDS) - 1) << WB_KEY };

static inline bool wb_is_key(int32_t tile) {
    return tile >= WB_KEY && tile < WB_KEY + WB_KEY_KINDS;
}

static inline bool wb_is_door(int32_t tile) {
    return tile >= WB_DOOR && tile < WB_DOOR + WB_KEY_KINDS;
}

static inline WbBag wb_keys_among(WbTiles tiles) {
    return (tiles >> WB_KEY) * WB_BAG_FIRST_KEY & WB_BAG_KEYS;
}

static inline WbRefusal wb_key_rule(int32_t tile, WbStep *step) {
    uint32_t key = (uint32_t)(tile - WB_KEY);
    uint32_t door = (uint32_t)(tile - WB_DOOR);
    if (key < WB_KEY_KINDS) {
        wb_pick_up(step, (WbBag)WB_BAG_FIRST_KEY << key, WB_EVENT_KEY);
    } else if (door < WB_KEY_KINDS) {
        step->event = WB_EVENT_DOOR;
        return step->to.bag >> door & WB_BAG_FIRST_KEY ? WB_ALLOWED : WB_REFUSED_DOOR;
    }
    return WB_ALLOWED;
}

#endif
