#include "formats/extend.h"

#include "core/puzzle.h"
#include "formats/following.h"
#include "formats/likeness.h"
#include "formats/messages.h"
#include "formats/prefix.h"

enum { ENCLOSING = WB_MARK_BRACKET | WB_MARK_PAREN | WB_MARK_QUOTE };

typedef enum { TAKEN, NO_ROW, TURNED_AWAY } Outcome;

void wb_add_row(WbGrid *grid, const WbRow *row) {
    if (grid->rows == WB_MAX_SIDE) {
        grid->fault =
            (WbMessage){.code = WB_SAY_TOO_MANY_ROWS, .line = row->line, .expected = WB_MAX_SIDE};
        return;
    }
    grid->pieces[grid->piece_count++] = *row;
    grid->rows++;
    grid->seen |= row->seen;
    grid->slight &= wb_row_is_slight(row);
}

static bool is_bounded(const WbGrowth *growth) {
    return growth->promised > 0 || growth->depth > 0;
}

/* Whether a row of the right width is the start of a word, as "Ex" is of "Expected". */
static bool is_word_start(const WbRow *row, const WbCursor *after) {
    bool cut = after->at == row->text.end && !wb_at_end(after) && wb_is_alphabetic(*after->at);
    return cut && !(row->seen & (WB_DRAWN_CELLS | WB_DIGIT_CELLS)) &&
           (row->count < 4 || row->seen & WB_CELL_SMALL);
}

/* Reads the row at `next` if it fits the grid, and goes past it. */
static WbRow read_fitting_row(const WbGrowth *growth, WbCursor *next) {
    const WbGrid *grid = growth->grid;
    WbCursor after = *next;
    bool lacks_prefix = next->words == 0 && !wb_skip_prefix(&after, growth->prefix);
    if (lacks_prefix && growth->in_prose && grid->rows == 1) {
        return (WbRow){0};
    }
    WbRow row = wb_read_row(&after, &growth->style);
    if (row.count != grid->cols) {
        return (WbRow){0};
    }
    bool number_below_spaced = wb_grid_is_spaced(grid) && wb_row_is_slight(&row);
    bool minus_one = row.count <= 2 && wb_at_digit(next) && wb_number(next).value < 0;
    if (number_below_spaced || minus_one ||
        (grid->rows >= growth->promised && is_word_start(&row, &after))) {
        return (WbRow){0};
    }
    *next = after;
    return row;
}

/* Follows the brackets in the gap before `next`. True once they close the list of rows. */
static bool closes_list(WbGrowth *growth, const WbCursor *next) {
    if (growth->depth == 0) {
        return false;
    }
    bool closed = next->gap.closes >= growth->depth;
    growth->depth = closed ? 0 : growth->depth - next->gap.closes + next->gap.opens;
    return closed;
}

/* After the rows that a size promised, only one more of the very same kind is an error. */
static void check_no_extra_row(WbGrowth *growth, WbCursor next) {
    WbGrid *grid = growth->grid;
    if (!wb_line_ended(&next) && grid->least_gap > 0 && growth->row_in_line_head) {
        wb_next_line(&next);
    }
    WbCursor after = next;
    WbRow row = read_fitting_row(growth, &after);
    if (row.count == 0 || next.gap.has_rule) {
        return;
    }
    bool answer = wb_at_digit(&next) &&
                  (growth->free_ends || wb_could_be_answer(grid, wb_number(&next).value));
    bool in_prose = !wb_line_ended(&after) || next.gap.marks & WB_MARK_COLON;
    if (wb_row_is_slight(&row) && (answer || in_prose)) {
        wb_note_ignored(grid, row.line, row.text);
    } else {
        grid->fault = (WbMessage){.code = WB_SAY_EXTRA_ROW,
                                  .line = row.line,
                                  .row = grid->rows + 1,
                                  .expected = grid->rows};
    }
}

/* Whether a fence, the end of the brackets, or more blank lines than between the rows so far stand
 * before `next`. */
static bool is_set_apart(const WbGrowth *growth, const WbCursor *next) {
    const WbGrid *grid = growth->grid;
    bool spacing_known = grid->rows > 1 || wb_grid_has_both_ends(grid);
    bool leaves_brackets = grid->bracketed && next->gap.closes > 0 &&
                           !(next->gap.line_marks & ENCLOSING) && next->words == 0;
    return !is_bounded(growth) && (next->gap.has_rule || leaves_brackets ||
                                   (spacing_known && next->gap.lines > wb_max(1, grid->least_gap)));
}

/* The fault or the note for a blank line between so many rows of digits and `next`. It can part two
 * maps only if the first ends, and the second starts, on the kind of cell that the first starts on.
 */
static WbMessage blank_line_message(const WbGrid *grid, int32_t rows, const WbRow *next) {
    uint32_t floor = wb_cell_at(grid, (WbPlace){1, 1});
    bool may_part = wb_cell_at(grid, (WbPlace){rows, grid->cols}) == floor &&
                    WB_CELL_BITS[*next->text.begin] == floor;
    return (WbMessage){.code = may_part ? WB_SAY_BLANK_LINE : WB_SAY_BLANK_LINE_IGNORED,
                       .line = next->line,
                       .row = rows + 1};
}

/* Whether a fitting row that is set apart still belongs to the grid. */
static bool belongs_across_blank(WbGrowth *growth, const WbRow *row, const WbCursor *at,
                                 const WbCursor *after) {
    WbGrid *grid = growth->grid;
    bool answer = wb_at_digit(at) && wb_could_be_answer(grid, wb_number(at).value);
    if (at->gap.has_rule || (wb_row_is_slight(row) && (answer || !wb_line_ended(after)))) {
        wb_note_ignored(grid, row->line, row->text);
        return false;
    }
    if (!wb_grid_has_letters(grid)) {
        WbMessage message = blank_line_message(grid, grid->rows, row);
        *(message.code == WB_SAY_BLANK_LINE ? &grid->doubt : &grid->note) = message;
        return message.code != WB_SAY_BLANK_LINE;
    }
    if (wb_grid_has_both_ends(grid)) {
        growth->parting = (WbParting){*at, grid->rows, grid->seen};
    }
    return true;
}

/* Takes stock of the gap before a row that is being added. */
static void count_gap(WbGrowth *growth, const WbGap *gap, const WbRow *row) {
    WbGrid *grid = growth->grid;
    if (growth->depth > 0 && gap->has_pair) {
        grid->fault = (WbMessage){.code = WB_SAY_ROW_LENGTH,
                                  .line = row->line,
                                  .row = grid->rows + 1,
                                  .expected = grid->cols};
    }
    if (gap->marks & WB_MARK_LINE) {
        int32_t lines = wb_max(1, gap->lines);
        if (lines < grid->least_gap && !is_bounded(growth) && !wb_grid_has_letters(grid)) {
            WbMessage message = blank_line_message(grid, 1, &grid->pieces[1]);
            *(message.code == WB_SAY_BLANK_LINE ? &grid->fault : &grid->note) = message;
        }
        grid->least_gap = grid->least_gap > 0 ? wb_min(grid->least_gap, lines) : lines;
    } else if (!(gap->marks & ENCLOSING) && growth->shared_line_row == 0) {
        growth->shared_line_row = grid->rows + 1;
    }
}

/* Takes the row at `next` if it is the grid's next, and puts `cursor` after it. */
static Outcome take_row(WbGrowth *growth, const WbCursor *next, WbCursor *cursor) {
    WbGrid *grid = growth->grid;
    WbCursor after = *next;
    WbRow row = read_fitting_row(growth, &after);
    if (row.count == 0) {
        return NO_ROW;
    }
    if (is_set_apart(growth, next) && !belongs_across_blank(growth, &row, next, &after)) {
        return TURNED_AWAY;
    }
    if (growth->parting.rows > 0 && row.seen & WB_CELL_S) {
        grid->rows = grid->piece_count = growth->parting.rows;
        grid->seen = growth->parting.seen;
        *cursor = growth->parting.cursor;
        return TURNED_AWAY;
    }
    count_gap(growth, &next->gap, &row);
    growth->row_in_line_head = wb_in_line_head(next);
    wb_add_row(grid, &row);
    *cursor = after;
    return TAKEN;
}

static void judge_next_row(const WbGrowth *growth, const WbCursor *next) {
    WbStanding standing = is_set_apart(growth, next) ? WB_SET_APART : WB_MAYBE_A_ROW;
    bool enclosed = growth->depth > 0 && next->gap.marks & ENCLOSING;
    wb_judge_following(growth->grid, next, enclosed ? WB_SURELY_A_ROW : standing);
}

/* Judges the words that follow the latest row on its line, unless a comment mark opens them. */
static void judge_rest_of_line(const WbGrowth *growth, const WbCursor *next) {
    WbGrid *grid = growth->grid;
    uint32_t marks = next->gap.marks;
    uint32_t comment_marks = WB_MARK_SLASH | (growth->depth > 0 ? 0 : WB_MARK_OTHER);
    bool comment = marks & comment_marks ? marks & WB_MARK_SPACE
                                         : *next->at == '#' && !wb_grid_has_letters(grid);
    if (comment && !wb_at_digit(next) && !growth->shared_line_row) {
        return;
    }
    bool rows_share_line = grid->rows > 1 && grid->least_gap == 0 && growth->depth == 0;
    if (rows_share_line || marks & (WB_AROUND_ROWS | WB_MARK_QUOTE)) {
        judge_next_row(growth, next);
    } else {
        wb_judge_row_end(grid, next, growth->depth > 0);
    }
}

/* Goes past the words that follow the latest row on its line. False if the grid ends with them. */
static bool pass_rest_of_line(WbGrowth *growth, WbCursor *next, WbCursor *cursor) {
    const WbGrid *grid = growth->grid;
    bool slight = grid->slight && !is_bounded(growth);
    if (slight && grid->rows == 1 &&
        (growth->in_prose || wb_grid_has_letters(grid) || !(next->gap.marks & ~WB_MARK_SPACE))) {
        return false; /* "a[0] = ", "### Input" or "10 steps" */
    }
    judge_rest_of_line(growth, next);
    bool row_number = slight && wb_at_digit(next); /* "1: 0110" */
    if (grid->fault.code || row_number || !growth->row_in_line_head) {
        return false;
    }
    while (!wb_line_ended(next)) {
        wb_step(next);
        if (closes_list(growth, next)) {
            *cursor = *next;
            return false;
        }
    }
    return true;
}

static bool is_comment_line(const WbCursor *next) {
    return !wb_at_end(next) && next->gap.opens == 0 &&
           !(next->gap.line_marks & (WB_MARK_BRACKET | WB_MARK_QUOTE)) &&
           (next->hash || next->gap.line_marks & WB_MARK_SLASH);
}

bool wb_extend(WbGrowth *growth, WbCursor *cursor) {
    WbGrid *grid = growth->grid;
    bool closes_unseen_list =
        growth->depth == 0 && grid->rows > 1 && cursor->gap.closes > growth->closes;
    if (closes_list(growth, cursor) || closes_unseen_list) {
        return false;
    }
    if (grid->rows == growth->promised) {
        check_no_extra_row(growth, *cursor);
        return false;
    }
    growth->closes = cursor->gap.closes;
    WbCursor next = *cursor;
    bool parts_rows = next.gap.marks && !(next.gap.marks & (WB_MARK_COLON | WB_MARK_OTHER));
    Outcome outcome = wb_line_ended(&next) || parts_rows ? take_row(growth, &next, cursor) : NO_ROW;
    if (outcome == NO_ROW && !wb_line_ended(&next)) {
        outcome = pass_rest_of_line(growth, &next, cursor) ? take_row(growth, &next, cursor)
                                                           : TURNED_AWAY;
    }
    if (outcome != NO_ROW) {
        return outcome == TAKEN;
    }
    if (growth->depth > 0 && is_comment_line(&next)) {
        wb_step(&next);
        *cursor = next;
        return true;
    }
    /* A scrap of a title does not get to judge the line below it; that line will judge the scrap.
     */
    if (grid->rows > 1 || is_bounded(growth) || !(grid->slight || growth->in_prose)) {
        judge_next_row(growth, &next);
    }
    return false;
}

/* Where the first two rows differ in length, a later one tells which is wrong. */
static void hear_later_row(WbGrid *grid, const WbStretch *later) {
    WbMessage *fault = &grid->fault;
    if (fault->code == WB_SAY_ROW_LENGTH && fault->row == 2 && !grid->sized &&
        later->cells == fault->found) {
        *fault = (WbMessage){.code = WB_SAY_ROW_LENGTH,
                             .line = grid->pieces->line,
                             .row = 1,
                             .found = grid->cols,
                             .expected = later->cells};
    }
}

void wb_pass_remains(WbGrowth *growth, WbCursor *cursor) {
    WbGrid *grid = growth->grid;
    int32_t fault_line = grid->fault.line;
    while (!wb_at_end(cursor)) {
        if (growth->depth == 0 && wb_line_ended(cursor)) {
            WbStretch line = wb_measure(grid, (WbSpan){cursor->at, cursor->end}, WB_TO_LINE_END);
            bool like_row = wb_is_like_row(&line, grid->cols) && !is_set_apart(growth, cursor);
            if (!like_row && cursor->line > fault_line) {
                return;
            }
            grid->more_rows |= like_row && line.cells > 2;
            if (like_row && cursor->line > fault_line) {
                hear_later_row(grid, &line);
            }
        }
        wb_step(cursor);
        if (closes_list(growth, cursor)) {
            return;
        }
    }
}
