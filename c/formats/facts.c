#include "formats/facts.h"

void wb_override(WbOverrides *settings, const WbOverrides *stronger) {
    uint32_t given = stronger->given;
    settings->given |= given;
    wb_rules_copy(&settings->rules, &stronger->rules, given);
    settings->start = (given & WB_PART_START ? stronger : settings)->start;
    settings->exit = (given & WB_PART_EXIT ? stronger : settings)->exit;
}

void wb_state_breaks(WbFacts *facts, WbBreaks breaks) {
    bool wins = breaks.source >= facts->breaks.source;
    WbBreaks loser = wins ? facts->breaks : breaks;
    if (wins) {
        facts->breaks = breaks;
    }
    if (loser.source && loser.value != facts->breaks.value) {
        facts->other_breaks = loser;
    }
}

WbBreaks wb_read_breaks(WbCursor *cursor, WbBreaksSource source) {
    WbNumber number = wb_number(cursor);
    WbBreaks breaks = {source, number.value, cursor->line, number.text};
    wb_move(cursor, number.text.end);
    /* Never take the 1 of "1,000" or the 10 of "10**9". */
    while (wb_at_digit(cursor) && !(cursor->gap.marks & ~(WB_MARK_COMMA | WB_MARK_OTHER))) {
        breaks.value = -1;
        breaks.text.end = wb_word_end(cursor->at, cursor->end);
        wb_step(cursor);
    }
    return breaks;
}

void wb_forget_size(WbFacts *facts) {
    if (facts->breaks.source == WB_BREAKS_HEADER) {
        facts->breaks = (WbBreaks){0};
    }
    if (facts->size.has_ends) {
        facts->keys.given &= ~(uint32_t)(WB_PART_START | WB_PART_EXIT);
    }
    facts->size = (WbSize){0};
}
