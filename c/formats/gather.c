#include "formats/gather.h"

#include "core/puzzle.h"
#include "formats/extend.h"
#include "formats/likeness.h"
#include "formats/messages.h"
#include "formats/prefix.h"

/* The depth of the list that a gap opens: 2 for [[0, 1 for ["0 and [(0, and otherwise 0. */
static int32_t list_depth(const WbGap *gap) {
    return gap->opens == 1 && !(gap->line_marks & (WB_MARK_QUOTE | WB_MARK_PAREN))
               ? 0
               : wb_min(gap->opens, 2);
}

static bool is_bracketed(const WbCursor *start) {
    const WbGap *gap = &start->gap;
    return list_depth(gap) > 0 || (gap->opens > 0 && gap->line_marks & WB_MARK_BRACKET) ||
           (gap->line_marks & WB_MARK_PAREN && start->at[-1] == '(');
}

/* Whether a first row is part of a sentence, as in "Example 1" or "on 2024-01-05 I wrote". */
static bool is_in_prose(const WbRow *row, const WbCursor *start, const WbCursor *after) {
    if (start->words == 0 || list_depth(&start->gap) > 0 || start->gap.marks & WB_MARK_QUOTE) {
        return false;
    }
    if (start->gap.marks & WB_MARK_COLON) {
        return wb_row_is_slight(row) && row->seen != WB_CELL_HASH;
    }
    return wb_row_is_slight(row) || !wb_line_ended(after);
}

/* Whether a line that went wrong in its first row has a row of about its length below it. If not,
 * it may be mere prose, and so may not swallow what follows. */
static bool has_row_below(const WbGrid *grid, WbCursor cursor) {
    WbStretch own =
        wb_measure(grid, wb_within_reach(grid, &cursor, grid->pieces->text.begin), WB_TO_LINE_END);
    if (own.cells < 2 || !wb_is_like_row(&own, own.length) || !wb_in_line_head(&cursor)) {
        return false;
    }
    if (!wb_line_ended(&cursor)) {
        wb_next_line(&cursor);
    }
    WbStretch below = wb_measure(grid, (WbSpan){cursor.at, cursor.end}, WB_TO_LINE_END);
    bool leaves_brackets = cursor.gap.closes > 0 && cursor.gap.opens == 0;
    return !leaves_brackets && below.cells > 2 && below.cells >= own.length - 1 &&
           below.cells <= own.length + 1;
}

/* What is wrong with a grid whose rows were each sound. */
static WbMessage shape_fault(const WbGrowth *growth) {
    const WbGrid *grid = growth->grid;
    int32_t line = wb_last_piece(grid)->line;
    int32_t shared = growth->shared_line_row;
    if (grid->rows < growth->promised) {
        return (WbMessage){.code = WB_SAY_MISSING_ROWS,
                           .line = line,
                           .found = grid->rows,
                           .expected = growth->promised};
    }
    if (!grid->sized && growth->depth > 0) {
        return (WbMessage){.code = WB_SAY_UNCLOSED_LIST, .line = line, .row = grid->rows};
    }
    if (!grid->sized && shared && grid->least_gap > 0) {
        return (WbMessage){
            .code = WB_SAY_SHARED_LINE, .line = grid->pieces[shared - 1].line, .row = shared};
    }
    return (WbMessage){0};
}

/* Gives a grid of one piece the rows and columns that its size or its quotes call for. */
static void cut_into_rows(WbGrid *grid, const WbSize *size) {
    int32_t cells = grid->cols;
    if (grid->sized) {
        bool cols_first = wb_size_has_cols_first(size, wb_grid_has_letters(grid));
        bool on_header_line = grid->rows == 1 && grid->pieces->line == size->line;
        grid->swapped =
            cols_first && cells != size->first && cells == size->second && !on_header_line;
        if (grid->rows == 1 && !grid->swapped && cells == (int64_t)size->first * size->second) {
            grid->cols = cols_first ? size->first : size->second;
            grid->rows = cells / grid->cols;
        }
    } else if (grid->rows == 1 && grid->pieces->quoted && grid->bracketed && !grid->nested) {
        grid->rows = cells; /* ["S", "E"] is two strings */
        grid->cols = 1;
    }
}

/* Whether the rows above the last make a map too, whose answer the last could be. */
static bool may_end_with_answer(const WbGrid *grid) {
    WbCursor last = wb_cursor(wb_last_piece(grid)->text);
    WbGrid above = *grid;
    above.rows--;
    return !wb_grid_has_letters(grid) &&
           wb_cell_at(&above, (WbPlace){above.rows, above.cols}) ==
               wb_cell_at(&above, (WbPlace){1, 1}) &&
           wb_could_be_answer(&above, wb_number(&last).value);
}

/* Whether only the width tells where a last row of letters ends and the word at `after` begins. A
 * cell too few or too many in "..Why" or ". . #Why" would go unseen. */
static bool runs_into_prose(const WbGrid *grid, const WbCursor *after) {
    const uint8_t *at = after->at;
    if (!grid->followed || !wb_grid_has_letters(grid) || wb_word_kind(*at) != WB_LETTERS) {
        return false;
    }
    return at == wb_last_piece(grid)->text.end ||
           (!wb_is_alphabetic(*at) && after->end - at > 1 && wb_is_alphabetic(at[1]));
}

static bool has_doubtful_last_row(const WbGrid *grid, const WbCursor *after) {
    bool unbounded = grid->least_gap > 0 && !grid->sized && !grid->bracketed;
    return runs_into_prose(grid, after) || (unbounded && wb_row_is_slight(wb_last_piece(grid)) &&
                                            (grid->followed || may_end_with_answer(grid)));
}

/* Notes a shape that rests on more than line breaks and brackets. */
static void note_shape(const WbGrowth *growth, const WbSize *size, const WbCursor *after) {
    WbGrid *grid = growth->grid;
    const WbRow *last = wb_last_piece(grid);
    bool unframed =
        grid->sized ? last->count != grid->cols || last->line == size->line : last->stride != 1;
    if (grid->least_gap == 0 && (growth->shared_line_row || (unframed && !grid->bracketed))) {
        grid->note = (WbMessage){.code = WB_SAY_ONE_LINE,
                                 .line = last->line,
                                 .found = grid->rows,
                                 .expected = grid->cols};
    } else if (has_doubtful_last_row(grid, after)) {
        grid->note = wb_message_quoting(WB_SAY_DOUBTFUL_ROW, last->line, last->text);
        grid->note.row = grid->rows;
    }
}

static WbGrowth begin(WbGrid *grid, const WbRow *first, const WbCursor *start,
                      const WbCursor *after, const WbSize *size, WbRowHabit style) {
    bool letters = style.alphabet != WB_DIGIT_CELLS;
    bool in_prose = is_in_prose(first, start, after);
    int32_t promised = !in_prose || size->next_word == start->at
                           ? wb_promised_rows(size, first->count, letters)
                           : 0;
    *grid = (WbGrid){.pieces = grid->pieces,
                     .cols = first->count,
                     .alphabet = style.alphabet,
                     .sized = promised > 0,
                     .bracketed = is_bracketed(start),
                     .nested = start->gap.opens >= 2,
                     .slight = true,
                     .hash_comments = letters && start->hash};
    wb_add_row(grid, first);
    if (first->count > WB_MAX_SIDE && !grid->sized) {
        grid->fault = (WbMessage){.code = WB_SAY_TOO_MANY_COLS,
                                  .line = first->line,
                                  .row = 1,
                                  .found = first->count,
                                  .expected = WB_MAX_SIDE};
    }
    style.width = letters ? first->count : 0;
    return (WbGrowth){.grid = grid,
                      .style = style,
                      .prefix = wb_prefix_before(start),
                      .promised = promised,
                      .depth = list_depth(&start->gap),
                      .in_prose = in_prose && !grid->sized,
                      .free_ends = size->has_ends,
                      .row_in_line_head = wb_in_line_head(start)};
}

static bool gather(WbGrid *grid, WbCursor *cursor, const WbSize *size, WbRowHabit style) {
    WbCursor start = *cursor;
    bool below_size = size->next_word == start.at;
    style.wraps = start.gap.opens >= 2;
    if (below_size && style.alphabet != WB_DIGIT_CELLS) {
        style.width = wb_size_has_cols_first(size, true) ? size->first : size->second;
    }
    WbRow first = wb_read_row(cursor, &style);
    if (first.count == 0) {
        return false;
    }
    WbGrowth growth = begin(grid, &first, &start, cursor, size, style);
    while (!grid->fault.code && wb_extend(&growth, cursor)) {
    }
    grid->followed = !wb_line_ended(cursor);
    if (!grid->fault.code) {
        grid->fault = shape_fault(&growth);
    }
    if (!grid->fault.code) {
        cut_into_rows(grid, size);
        note_shape(&growth, size, cursor);
    } else if (grid->fault.code != WB_SAY_TOO_MANY_ROWS &&
               (grid->fault.row != 1 || grid->sized || below_size || list_depth(&start.gap) > 0 ||
                has_row_below(grid, *cursor))) {
        wb_pass_remains(&growth, cursor);
    }
    return true;
}

/* The sizes in "seen[1000][1000]" are no rows. */
static bool is_subscript(const WbCursor *cursor) {
    const uint8_t *at = cursor->at;
    return at - cursor->line_start >= 2 && at[-1] == '[' &&
           (at[-2] == ']' || wb_is_alphabetic(at[-2])) &&
           wb_word_end(at, cursor->end) < cursor->end && *wb_word_end(at, cursor->end) == ']';
}

bool wb_gather(WbGrid *grid, WbCursor *cursor, const WbSize *size, uint32_t letters) {
    if (wb_at_end(cursor) || !WB_CELL_BITS[*cursor->at] || is_subscript(cursor)) {
        return false;
    }
    WbCursor start = *cursor;
    WbRowHabit style = {.alphabet = wb_at_digit(cursor) ? WB_DIGIT_CELLS : letters};
    if (!gather(grid, cursor, size, style)) {
        return false;
    }
    if (grid->rows == 1 && grid->pieces->stride == 0 && !grid->sized && !grid->bracketed &&
        !grid->fault.code) {
        /* One line of spaced cells, in which other gaps may stand for the line breaks. */
        *cursor = start;
        style.even = true;
        gather(grid, cursor, size, style);
    }
    return true;
}
