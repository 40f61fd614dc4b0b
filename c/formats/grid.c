#include "formats/grid.h"

#include "core/puzzle.h"
#include "formats/likeness.h"
#include "formats/messages.h"
#include "formats/neighbours.h"

/* A grid being gathered. */
typedef struct {
    WbGrid *grid;
    const WbSize *size;
    WbRowStyle style;
    WbSpan label;            /* the words before the first row, which later rows may repeat */
    int32_t promised;        /* rows; 0 without a size */
    int32_t depth;           /* of the brackets that hold the rows; 0 if they stand in no list */
    int32_t closes;          /* brackets closed between the latest two rows */
    int32_t shared_line_row; /* the first row that only spaces or commas part from the one before */
    bool own_lines;          /* some row starts a new line */
    bool row_in_line_head;   /* the latest row is among the first words of its line */
    /* The latest blank line after a whole letter map, where a second map may have begun. */
    WbCursor parting;
    int32_t rows_before_parting;
    uint32_t seen_before_parting;
} Gatherer;

static bool is_digit_grid(const WbGrid *grid) {
    return grid->alphabet == WB_DIGIT_CELLS;
}

static const WbRow *last_row(const WbGrid *grid) {
    return &grid->pieces[grid->piece_count - 1];
}

int32_t wb_promised_rows(const WbSize *size, int32_t width, bool letters) {
    if (size->first <= 0 || size->second <= 0) {
        return 0;
    }
    bool either_order = size->kind == WB_SIZE_N_M || (letters && size->kind != WB_SIZE_MOVINGAI);
    if (either_order && width == size->first) {
        return size->second;
    }
    return width == size->second ? size->first : (int64_t)size->first * size->second == width;
}

bool wb_could_be_answer(const WbGrid *grid, int32_t number) {
    int32_t direct = grid->rows + grid->cols - 2;
    int64_t most_waits = wb_max(0, direct - 2);
    return number >= direct && number <= (int64_t)grid->rows * grid->cols + most_waits;
}

static void add_row(Gatherer *gatherer, const WbRow *row) {
    WbGrid *grid = gatherer->grid;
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

static void note_ignored(WbGrid *grid, int32_t line, WbSpan text) {
    grid->note = wb_message_quoting(WB_SAY_IGNORED_TEXT, line, text.begin, text.end);
}

/* Reads the row at `next` if it fits the grid, and goes past it. */
static WbRow read_fitting_row(const Gatherer *gatherer, WbCursor *next) {
    const WbGrid *grid = gatherer->grid;
    WbCursor after = *next;
    if (next->words == 0) {
        wb_skip_label(&after, gatherer->label);
    }
    WbRow row = wb_read_row(&after, &gatherer->style);
    if (row.count != grid->cols) {
        return (WbRow){0};
    }
    bool cut_from_word = after.at == row.text.end && !wb_at_end(&after) &&
                         wb_is_alphabetic(*after.at) &&
                         !(row.seen & (WB_DRAWN_CELLS | WB_DIGIT_CELLS));
    bool needed = grid->rows < gatherer->promised;
    bool other_style = (row.stride == 1) != (grid->pieces->stride == 1);
    if ((cut_from_word && !needed && (row.count < 4 || row.seen & WB_CELL_SMALL)) ||
        (other_style && wb_row_is_slight(&row)) ||
        (is_digit_grid(grid) && row.count <= 2 && wb_number(next).value < 0)) {
        return (WbRow){0};
    }
    *next = after;
    return row;
}

/* Follows the brackets in the gap before `next`. True once they close the list of rows. */
static bool closes_list(Gatherer *gatherer, const WbCursor *next) {
    if (gatherer->depth == 0) {
        return false;
    }
    bool closed = next->gap.closes >= gatherer->depth;
    gatherer->depth = closed ? 0 : gatherer->depth - next->gap.closes + next->gap.opens;
    return closed;
}

/* Passes the rest of the line, but not the end of the list. True if that came first. */
static bool pass_remark(Gatherer *gatherer, WbCursor *next) {
    while (!wb_line_ended(next)) {
        wb_step(next);
        if (closes_list(gatherer, next)) {
            return true;
        }
    }
    return false;
}

/* After the rows that a size promised: only one more of the very same kind is an error. */
static void check_no_extra_row(Gatherer *gatherer, WbCursor next) {
    WbGrid *grid = gatherer->grid;
    if (!wb_line_ended(&next) && gatherer->own_lines && gatherer->row_in_line_head) {
        wb_next_line(&next);
    }
    WbCursor after = next;
    WbRow row = read_fitting_row(gatherer, &after);
    if (row.count == 0 || next.gap.has_rule) {
        return;
    }
    if (wb_row_is_slight(&row)) {
        bool answer = is_digit_grid(grid) && (gatherer->size->has_ends ||
                                              wb_could_be_answer(grid, wb_number(&next).value));
        if (answer || !wb_line_ended(&after) || next.gap.marks & WB_MARK_COLON) {
            note_ignored(grid, row.line, row.text);
            return;
        }
    }
    grid->fault = (WbMessage){
        .code = WB_SAY_EXTRA_ROW, .line = row.line, .row = grid->rows + 1, .expected = grid->rows};
}

static bool is_whole_letter_map(const WbGrid *grid) {
    return (grid->seen & WB_END_CELLS) == WB_END_CELLS;
}

/* Whether more blank lines stand before `next` than between the rows so far. */
static bool is_set_apart(const Gatherer *gatherer, const WbCursor *next) {
    const WbGrid *grid = gatherer->grid;
    if (gatherer->promised || gatherer->depth) {
        return false;
    }
    if (grid->rows == 1 && !is_whole_letter_map(grid)) {
        return next->gap.has_rule;
    }
    return next->gap.has_rule || next->gap.lines > wb_max(1, grid->least_gap);
}

static WbMessage blank_line_before(const WbRow *row, int32_t number) {
    return (WbMessage){.code = WB_SAY_BLANK_LINE, .line = row->line, .row = number};
}

/* Decides whether a fitting row belongs to a grid that has no size and stands in no list. `at` is
 * where it begins and `after` what follows it. */
static bool belongs(Gatherer *gatherer, const WbRow *row, const WbCursor *at,
                    const WbCursor *after) {
    WbGrid *grid = gatherer->grid;
    bool digits = is_digit_grid(grid);
    if (grid->rows > 1 && at->gap.closes > gatherer->closes) {
        return false;
    }
    if (is_set_apart(gatherer, at)) {
        bool slight = wb_row_is_slight(row);
        if (at->gap.has_rule || (slight && !wb_line_ended(after)) ||
            (slight && digits && wb_could_be_answer(grid, wb_number(at).value))) {
            note_ignored(grid, row->line, row->text);
            return false;
        }
        if (digits) {
            grid->doubt = blank_line_before(row, grid->rows + 1);
            return false;
        }
        if (is_whole_letter_map(grid)) {
            gatherer->parting = *at;
            gatherer->rows_before_parting = grid->rows;
            gatherer->seen_before_parting = grid->seen;
        }
    } else if (digits && at->gap.lines > 0 && at->gap.lines < grid->least_gap) {
        grid->fault = blank_line_before(&grid->pieces[1], 2);
    }
    return true;
}

static void count_gap(Gatherer *gatherer, const WbGap *gap) {
    WbGrid *grid = gatherer->grid;
    gatherer->closes = gap->closes;
    if (gap->marks & WB_MARK_LINE) {
        grid->least_gap = gatherer->own_lines ? wb_min(grid->least_gap, gap->lines) : gap->lines;
        gatherer->own_lines = true;
    } else if (!(gap->marks & (WB_MARK_BRACKET | WB_MARK_PAREN | WB_MARK_QUOTE)) &&
               gatherer->shared_line_row == 0) {
        gatherer->shared_line_row = grid->rows + 1;
    }
}

/* Takes the row at `cursor` if it is the grid's next. */
static bool take_row(Gatherer *gatherer, WbCursor *cursor) {
    WbGrid *grid = gatherer->grid;
    WbCursor after = *cursor;
    WbRow row = read_fitting_row(gatherer, &after);
    bool free = !gatherer->promised && !gatherer->depth;
    if (row.count == 0 || (free && !belongs(gatherer, &row, cursor, &after))) {
        return false;
    }
    if (gatherer->depth && cursor->gap.has_pair) {
        grid->fault = (WbMessage){.code = WB_SAY_ROW_LENGTH,
                                  .line = row.line,
                                  .row = grid->rows + 1,
                                  .expected = grid->cols};
    }
    count_gap(gatherer, &cursor->gap);
    gatherer->row_in_line_head = cursor->words < WB_LINE_HEAD_WORDS;
    add_row(gatherer, &row);
    *cursor = after;
    return true;
}

/* Whether the latest row has shown that a second letter map began at the parting. */
static bool go_back_to_parting(Gatherer *gatherer, WbCursor *cursor) {
    WbGrid *grid = gatherer->grid;
    if (gatherer->rows_before_parting == 0 || !(last_row(grid)->seen & WB_CELL_S)) {
        return false;
    }
    *cursor = gatherer->parting;
    grid->rows = grid->piece_count = gatherer->rows_before_parting;
    grid->seen = gatherer->seen_before_parting;
    return true;
}

/* Whether the text at `next`, which is no fitting row, is a damaged one. */
static void judge_next(Gatherer *gatherer, const WbCursor *next, bool apart) {
    bool sure = gatherer->depth > 0 &&
                next->gap.marks & (WB_MARK_BRACKET | WB_MARK_QUOTE | WB_MARK_PAREN) &&
                !wb_at_end(next);
    wb_judge_following(gatherer->grid, next,
                       sure    ? WB_SURELY_A_ROW
                       : apart ? WB_SET_APART
                               : WB_MAYBE_A_ROW);
}

/* Deals with words on the line of the latest row. True if they are a remark, now passed. */
static bool pass_words_after_row(Gatherer *gatherer, WbCursor *next) {
    WbGrid *grid = gatherer->grid;
    uint32_t marks = next->gap.marks;
    bool remark = marks & (WB_MARK_SLASH | WB_MARK_OTHER) ? marks & WB_MARK_SPACE
                                                          : *next->at == '#' && is_digit_grid(grid);
    if (!remark || wb_at_digit(next) || gatherer->shared_line_row) {
        bool own_row = !(marks & (WB_AROUND_ROWS | WB_MARK_QUOTE)) &&
                       (gatherer->own_lines || grid->rows == 1 || gatherer->depth);
        if (own_row) {
            wb_judge_row_end(grid, next, gatherer->depth > 0);
        } else {
            judge_next(gatherer, next, false);
        }
    }
    return !grid->fault.code && gatherer->row_in_line_head && !pass_remark(gatherer, next);
}

/* Takes one more row. `cursor` is at the word after the latest, and stays there if none follows. */
static bool extend(Gatherer *gatherer, WbCursor *cursor) {
    WbGrid *grid = gatherer->grid;
    if (closes_list(gatherer, cursor)) {
        return false;
    }
    if (grid->rows == gatherer->promised) {
        check_no_extra_row(gatherer, *cursor);
        return false;
    }
    bool parts_rows = cursor->gap.marks && !(cursor->gap.marks & (WB_MARK_COLON | WB_MARK_OTHER));
    if ((wb_line_ended(cursor) || parts_rows) && take_row(gatherer, cursor)) {
        return !go_back_to_parting(gatherer, cursor);
    }
    WbCursor next = *cursor;
    bool lone_slight = grid->rows == 1 && grid->slight && !gatherer->promised && !gatherer->depth;
    if (!wb_line_ended(&next)) {
        if (lone_slight && (!is_digit_grid(grid) || !(next.gap.marks & ~WB_MARK_SPACE))) {
            return false; /* "### Input" or "10 steps" */
        }
        bool listed = gatherer->depth > 0;
        if (!pass_words_after_row(gatherer, &next)) {
            *cursor = listed && !gatherer->depth ? next : *cursor;
            return false;
        }
        if (take_row(gatherer, &next)) {
            *cursor = next;
            return !go_back_to_parting(gatherer, cursor);
        }
    }
    if (gatherer->depth && !wb_at_end(&next) &&
        !(next.gap.line_marks & (WB_MARK_BRACKET | WB_MARK_QUOTE)) &&
        (next.hash || next.gap.line_marks & WB_MARK_SLASH)) {
        wb_step(&next); /* a comment line inside the list */
        *cursor = next;
        return true;
    }
    if (!lone_slight && !grid->note.code && !grid->doubt.code) {
        judge_next(gatherer, &next, is_set_apart(gatherer, &next));
    }
    return false;
}

/* Passes the rest of a faulty grid, so that it is not counted as another map. */
static void pass_remains(Gatherer *gatherer, WbCursor *cursor) {
    const WbGrid *grid = gatherer->grid;
    while (!wb_at_end(cursor)) {
        if (gatherer->depth == 0 && wb_line_ended(cursor)) {
            WbPiece piece =
                wb_piece((WbSpan){cursor->at, cursor->end}, grid->pieces, grid->alphabet, false);
            if (cursor->line > grid->fault.line &&
                (is_set_apart(gatherer, cursor) || !wb_piece_is_like_row(&piece, grid->cols))) {
                return;
            }
        }
        wb_step(cursor);
        if (closes_list(gatherer, cursor)) {
            return;
        }
    }
}

static void conclude(Gatherer *gatherer, const WbCursor *cursor) {
    WbGrid *grid = gatherer->grid;
    const WbRow *last = last_row(grid);
    int32_t shared = gatherer->shared_line_row;
    grid->followed = !wb_line_ended(cursor);
    if (grid->fault.code) {
        return;
    }
    if (grid->rows < gatherer->promised) {
        grid->fault = (WbMessage){.code = WB_SAY_MISSING_ROWS,
                                  .line = last->line,
                                  .found = grid->rows,
                                  .expected = gatherer->promised};
    } else if (gatherer->depth > 0 && !gatherer->promised) {
        grid->fault =
            (WbMessage){.code = WB_SAY_UNCLOSED_LIST, .line = last->line, .row = grid->rows};
    } else if (shared && gatherer->own_lines && !gatherer->promised) {
        grid->fault = (WbMessage){
            .code = WB_SAY_SHARED_LINE, .line = grid->pieces[shared - 1].line, .row = shared};
    } else if (shared && !gatherer->own_lines) {
        grid->note = (WbMessage){.code = WB_SAY_ONE_LINE,
                                 .line = last->line,
                                 .found = grid->rows,
                                 .expected = grid->cols};
    } else if (grid->followed && gatherer->own_lines && !gatherer->promised && !grid->bracketed &&
               wb_row_is_slight(last)) {
        grid->note =
            wb_message_quoting(WB_SAY_DOUBTFUL_ROW, last->line, last->text.begin, last->text.end);
        grid->note.row = grid->rows;
    }
}

/* Gives a grid of one piece the rows and columns that its size or its quotes call for. */
static void cut_into_rows(WbGrid *grid, const WbSize *size, bool in_header_line) {
    int32_t cells = grid->cols;
    bool cols_first =
        !is_digit_grid(grid) && size->kind != WB_SIZE_MOVINGAI && size->kind != WB_SIZE_N_M;
    if (grid->sized) {
        grid->swapped = cols_first && cells != size->first && cells == size->second &&
                        !(in_header_line && grid->rows == 1);
        if (grid->rows == 1 && !grid->swapped && cells == (int64_t)size->first * size->second) {
            grid->cols = cols_first ? size->first : size->second;
            grid->rows = cells / grid->cols;
        }
        if (grid->cols != cells) {
            grid->note = (WbMessage){.code = WB_SAY_ONE_LINE,
                                     .line = grid->pieces->line,
                                     .found = grid->rows,
                                     .expected = grid->cols};
        }
    } else if (grid->rows == 1 && grid->pieces->quoted && grid->bracketed && !grid->nested) {
        grid->rows = cells; /* ["S", "E"] is two strings */
        grid->cols = 1;
    }
}

static bool gather(WbGrid *grid, WbCursor *cursor, const WbSize *size, WbRowStyle style) {
    WbCursor start = *cursor;
    const WbGap *gap = &start.gap;
    bool letters = style.alphabet != WB_DIGIT_CELLS;
    bool adjacent = size->next_word == start.at;
    style.wraps = gap->opens >= 2;
    style.width =
        adjacent && letters ? (size->kind == WB_SIZE_MOVINGAI ? size->second : size->first) : 0;
    WbRow first = wb_read_row(cursor, &style);
    if (first.count == 0) {
        return false;
    }
    bool listed =
        gap->opens >= 2 || (gap->opens == 1 && gap->line_marks & (WB_MARK_QUOTE | WB_MARK_PAREN));
    bool in_prose =
        start.words > 0 && !listed && wb_row_is_slight(&first) && !(gap->marks & WB_MARK_QUOTE);
    *grid = (WbGrid){.pieces = grid->pieces,
                     .cols = first.count,
                     .alphabet = style.alphabet,
                     .slight = true,
                     .bracketed = listed || (gap->opens > 0 && gap->line_marks & WB_MARK_BRACKET) ||
                                  (gap->line_marks & WB_MARK_PAREN && start.at[-1] == '('),
                     .nested = gap->opens >= 2,
                     .hash_comments = letters && start.hash};
    style.width = letters ? first.count : 0;
    Gatherer gatherer = {
        .grid = grid,
        .size = size,
        .style = style,
        .label = wb_label_before(&start),
        .promised = adjacent || !in_prose ? wb_promised_rows(size, first.count, letters) : 0,
        .depth = listed ? wb_min(gap->opens, 2) : 0,
        .row_in_line_head = start.words < WB_LINE_HEAD_WORDS};
    grid->sized = gatherer.promised > 0;
    add_row(&gatherer, &first);
    if (first.count > WB_MAX_SIDE && !grid->sized) {
        grid->fault = (WbMessage){.code = WB_SAY_TOO_MANY_COLS,
                                  .line = first.line,
                                  .row = 1,
                                  .found = first.count,
                                  .expected = WB_MAX_SIDE};
    }
    /* A number that ends a title is no first row, unless the rows share a line or a label. */
    WbCursor second = *cursor;
    bool title = in_prose && !grid->sized && wb_line_ended(cursor) &&
                 !wb_skip_label(&second, gatherer.label);
    while (!title && !grid->fault.code && extend(&gatherer, cursor)) {
    }
    conclude(&gatherer, cursor);
    if (!grid->fault.code) {
        cut_into_rows(grid, size, start.line == size->line);
    } else if (grid->fault.code != WB_SAY_TOO_MANY_ROWS &&
               (grid->rows > 1 || grid->fault.row != 1 || grid->sized || listed)) {
        pass_remains(&gatherer, cursor);
    }
    return true;
}

bool wb_gather(WbGrid *grid, WbCursor *cursor, const WbSize *size, uint32_t letters) {
    if (wb_at_end(cursor) || !WB_CELL_BITS[*cursor->at]) {
        return false;
    }
    WbCursor start = *cursor;
    WbRowStyle style = {.alphabet = wb_at_digit(cursor) ? WB_DIGIT_CELLS : letters};
    if (!gather(grid, cursor, size, style)) {
        return false;
    }
    if (grid->rows == 1 && grid->pieces->stride == 0 && !grid->sized && !grid->bracketed &&
        !grid->fault.code) {
        /* One line of spaced cells, in which wider gaps may stand for the line breaks. */
        *cursor = start;
        style.even = true;
        gather(grid, cursor, size, style);
    }
    return true;
}
