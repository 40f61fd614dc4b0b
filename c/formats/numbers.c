#include "formats/numbers.h"

static bool is_letter(const WbCursor *cursor, char letter) {
    return !wb_line_ended(cursor) && (*cursor->at | 0x20) == letter &&
           wb_word_end(cursor->at, cursor->end) == cursor->at + 1;
}

/* The x of "3x5". */
static void pass_times_sign(WbCursor *cursor) {
    if (is_letter(cursor, 'x')) {
        WbCursor after = *cursor;
        wb_step(&after);
        *cursor = wb_at_digit(&after) && !wb_line_ended(&after) ? after : *cursor;
    }
}

static bool opens_comment(const WbCursor *cursor) {
    const uint8_t *at = cursor->at;
    return cursor->gap.marks & (WB_MARK_SLASH | WB_MARK_PAREN) ||
           (cursor->end - at > 2 && at[0] == '#' && at[1] == ' ' && !WB_CELL_BITS[at[2]]);
}

/* Goes past a remark such as "// rows, cols" if it hides no K or row, and a number is below it. */
static bool pass_remark(WbCursor *cursor) {
    WbCursor below = *cursor;
    if (is_letter(cursor, 'k')) {
        return false;
    }
    for (; !wb_line_ended(&below); wb_step(&below)) {
        bool comment_mark = below.at == cursor->at && *below.at == '#';
        bool cell = WB_CELL_BITS[*below.at] && !wb_is_alphabetic(*below.at) && !comment_mark;
        if (cell || below.gap.marks & (WB_MARK_BRACKET | WB_MARK_QUOTE)) {
            return false;
        }
    }
    *cursor = wb_at_digit(&below) ? below : *cursor;
    return wb_at_digit(&below);
}

/* Whether the word at the cursor is a number that belongs with the one before. */
static bool continues_run(const WbCursor *cursor) {
    if (!wb_at_digit(cursor)) {
        return false;
    }
    if (wb_line_ended(cursor)) {
        return cursor->gap.opens == 0;
    }
    bool negative = cursor->at[-1] == '-' && cursor->gap.marks & WB_MARK_SPACE;
    return !(cursor->gap.marks & ~(WB_BETWEEN_CELLS | (negative ? WB_MARK_OTHER : 0)));
}

void wb_collect_numbers(WbNumbers *numbers, WbCursor cursor) {
    bool starts_line = cursor.words == 0;
    int on_line = 0;
    numbers->count = numbers->on_first_line = 0;
    do {
        WbEntry *entry = &numbers->entries[numbers->count];
        entry->number = wb_number(&cursor);
        if (entry->number.padded) {
            return;
        }
        entry->line = cursor.line;
        numbers->on_first_line += numbers->count++ == on_line++;
        wb_move(&cursor, entry->number.text.end);
        if (on_line == 1) {
            pass_times_sign(&cursor);
        }
        bool more_on_line = !wb_line_ended(&cursor);
        entry->followed_by_words =
            more_on_line && !wb_at_digit(&cursor) && !WB_CELL_BITS[*cursor.at];
        if (more_on_line && starts_line && on_line >= 2 &&
            (entry->followed_by_words || opens_comment(&cursor))) {
            entry->followed_by_words |= pass_remark(&cursor);
        }
        entry->next = cursor;
        entry->ends_line = wb_line_ended(&cursor);
        on_line = entry->ends_line ? 0 : on_line;
        /* A header with a line for each number has three at most. */
    } while (continues_run(&cursor) &&
             numbers->count < (numbers->on_first_line > 1 ? WB_MAX_NUMBERS : 3));
}
