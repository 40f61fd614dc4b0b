#include "formats/prefix.h"

enum { MAX_PREFIX_BYTES = 64 };

WbSpan wb_prefix_before(const WbCursor *cursor) {
    WbSpan prefix = {cursor->line_start, cursor->at};
    if (cursor->words > 0 && wb_length(prefix) <= MAX_PREFIX_BYTES) {
        for (const uint8_t *at = prefix.begin; at < prefix.end; at++) {
            if (wb_word_kind(*at) > WB_DIGITS || wb_mark(*at) == WB_MARK_COLON) {
                return prefix;
            }
        }
    }
    return (WbSpan){0};
}

static bool varies_in_prefix(uint8_t byte) {
    return wb_is_digit(byte) || wb_mark(byte) == WB_MARK_SPACE;
}

bool wb_skip_prefix(WbCursor *cursor, WbSpan prefix) {
    const uint8_t *at = cursor->line_start;
    for (const uint8_t *letter = prefix.begin; letter < prefix.end; letter++) {
        if (varies_in_prefix(*letter)) {
            continue;
        }
        while (at < cursor->end && varies_in_prefix(*at)) {
            at++;
        }
        if (at == cursor->end || *at++ != *letter) {
            return false;
        }
    }
    if (at <= cursor->at) {
        return false;
    }
    wb_move(cursor, at);
    return true;
}
