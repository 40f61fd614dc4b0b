#include "formats/settle.h"

#include "formats/labels.h"
#include "formats/messages.h"

/* Labels are about a grid only within so many lines of it; further off they may be source code. */
enum { BREAKS_LINES = 6, KEY_LINES = 16 };

static WbComplaint passed_key(const WbFacts *facts) {
    return (WbComplaint){WB_SAY_IGNORED_TEXT, facts->key_line, facts->key_text};
}

static void drop_distant_labels(WbFacts *facts, const WbGrid *grid) {
    int32_t line = grid->pieces->line;
    if (facts->breaks.source == WB_BREAKS_LABELLED && !grid->bracketed &&
        line - facts->breaks.line > BREAKS_LINES) {
        facts->breaks.source = WB_BREAKS_IN_PROSE;
    }
    if (facts->key_line && line - facts->key_line > KEY_LINES) {
        facts->passed = passed_key(facts);
        facts->key_line = 0;
        facts->keys.given &= facts->size.has_ends ? WB_PART_START | WB_PART_EXIT : 0;
        facts->breaks = facts->breaks.source == WB_BREAKS_KEY ? (WbBreaks){0} : facts->breaks;
    }
    if (line - facts->bad_key.line > KEY_LINES) {
        facts->bad_key = (WbComplaint){0};
    }
}

/* Whether a size that the grid does not fit was meant for it all the same. */
static bool was_meant(const WbSize *size, const WbGrid *grid, const WbCursor *first) {
    if (size->kind == WB_SIZE_IN_PROSE) {
        bool shares_side = size->first == grid->rows || size->first == grid->cols ||
                           size->second == grid->rows || size->second == grid->cols;
        return size->next_word == first->at && (shares_side || first->words > 0);
    }
    bool both_sides = size->first != 0 && size->second != 0;
    return both_sides || size->kind == WB_SIZE_HEADER ||
           (size->kind == WB_SIZE_MOVINGAI && size->next_word == first->at);
}

/* Why a grid does not fit the size that was meant for it. */
static WbMessage misfit(const WbSize *size, const WbGrid *grid) {
    int32_t cols =
        wb_size_has_cols_first(size, wb_grid_has_letters(grid)) ? size->first : size->second;
    const WbMessage *fault = &grid->fault;
    if (fault->code == WB_SAY_ROW_LENGTH && fault->row == 2 && fault->found == cols) {
        /* The size sides with the second row, so the first is the wrong one. */
        return (WbMessage){.code = WB_SAY_ROW_LENGTH,
                           .line = grid->pieces->line,
                           .row = 1,
                           .found = grid->cols,
                           .expected = cols};
    }
    if (fault->code) {
        return *fault;
    }
    WbMessage mismatch = wb_message_quoting(WB_SAY_SIZE_MISMATCH, size->line, size->text);
    mismatch.found = grid->rows;
    mismatch.expected = grid->cols;
    return mismatch;
}

void wb_settle_facts_above(WbFoundMap *map, const WbCursor *first) {
    WbGrid *grid = &map->grid;
    WbFacts *facts = &map->facts;
    drop_distant_labels(facts, grid);
    if (!grid->sized && !was_meant(&facts->size, grid, first)) {
        wb_forget_size(facts);
        return;
    }
    WbMessage past_limit = wb_size_fault(&facts->size);
    if (past_limit.code) {
        grid->fault = past_limit;
    } else if (!grid->sized) {
        grid->fault = misfit(&facts->size, grid);
    }
}

bool wb_is_json_rows(const WbFoundMap *map) {
    const WbGrid *grid = &map->grid;
    return grid->bracketed && !wb_grid_has_letters(grid) && !wb_size_is_header(&map->facts.size) &&
           (wb_grid_is_spaced(grid) || (grid->nested && grid->cols == 1));
}

/* The number at the cursor as K, unless it is a row, the next header, or a remark such as "-> 6".
 */
static WbBreaks read_bare_breaks(WbCursor *cursor) {
    bool starts_line = cursor->words == 0;
    uint32_t remark_marks =
        WB_MARK_SLASH | WB_MARK_COLON | (cursor->at[-1] == '-' ? 0 : WB_MARK_OTHER);
    if (wb_number(cursor).padded || (!starts_line && cursor->gap.marks & remark_marks)) {
        return (WbBreaks){0};
    }
    WbBreaks breaks = wb_read_breaks(cursor, WB_BREAKS_AFTER_LIST);
    if (!starts_line || !wb_at_digit(cursor)) {
        return breaks;
    }
    int32_t length = wb_length(breaks.text);
    bool row_below = length > WB_MOST_ANSWER_DIGITS && wb_length(wb_number(cursor).text) == length;
    return wb_line_ended(cursor) && !row_below ? breaks : (WbBreaks){0};
}

static WbBreaks read_labelled_breaks(WbCursor *cursor, bool after_json) {
    WbFacts facts = {0};
    if (!wb_read_label(cursor, &facts, false) && after_json) {
        wb_step(cursor); /* the "int" of "int k = 2;" */
        if (!wb_line_ended(cursor)) {
            wb_read_label(cursor, &facts, false);
        }
    }
    if (!facts.breaks.source || facts.breaks.source == WB_BREAKS_KEY) {
        return (WbBreaks){0}; /* a key opens the next map, if there is one */
    }
    facts.breaks.source = after_json ? WB_BREAKS_LABELLED : facts.breaks.source;
    return facts.breaks;
}

void wb_read_breaks_below(WbFoundMap *map, WbCursor *cursor) {
    const WbBreaks *above = &map->facts.breaks;
    if (wb_at_end(cursor) || above->source >= WB_BREAKS_LABELLED ||
        (above->source && above->line == map->grid.pieces->line)) {
        return;
    }
    bool after_json = wb_is_json_rows(map);
    WbCursor after = *cursor;
    WbBreaks breaks = {0};
    if (!wb_at_digit(cursor)) {
        breaks = read_labelled_breaks(&after, after_json);
    } else if (after_json) {
        breaks = read_bare_breaks(&after);
    }
    if (breaks.source) {
        wb_state_breaks(&map->facts, breaks);
        *cursor = after;
    }
}

void wb_adopt_leftovers(WbFoundMap *map, const WbFacts *left) {
    WbFacts *facts = &map->facts;
    if (left->key_line - wb_last_piece(&map->grid)->line > KEY_LINES) {
        facts->passed = passed_key(left);
        return;
    }
    WbBreaks breaks = left->breaks;
    if (breaks.source && breaks.source != WB_BREAKS_HEADER &&
        breaks.text.begin > map->grid.pieces->text.begin) {
        bool wins = breaks.source > facts->breaks.source &&
                    (breaks.source == WB_BREAKS_KEY || map->grid.bracketed);
        if (wins || !facts->breaks.source) {
            breaks.source = wins ? breaks.source : WB_BREAKS_IN_PROSE;
            wb_state_breaks(facts, breaks);
        } else if (breaks.value != facts->breaks.value) {
            facts->other_breaks = breaks;
        }
    }
    if (!left->size.has_ends) {
        WbOverrides below = left->keys;
        below.given &= ~facts->keys.given;
        wb_override(&facts->keys, &below);
    }
}
