#include "formats/neighbours.h"

#include "core/puzzle.h"
#include "formats/likeness.h"
#include "formats/messages.h"

enum { MAX_LABEL_BYTES = 64 };

/* A row that stands for all of the grid's. */
static WbRow model_row(const WbGrid *grid) {
    WbRow model = grid->pieces[0];
    model.seen = (uint16_t)grid->seen;
    return model;
}

static int32_t length_of(WbSpan text) {
    return (int32_t)(text.end - text.begin);
}

static bool is_number(WbSpan text) {
    return wb_is_digit(*text.begin) && wb_word_end(text.begin, text.end) == text.end &&
           (*text.begin != '0' || length_of(text) == 1);
}

static void note_ignored(WbGrid *grid, int32_t line, WbSpan text) {
    grid->note = wb_message_quoting(WB_SAY_IGNORED_TEXT, line, text.begin, text.end);
}

/* Whether the number at the cursor is the answer rather than a row with a cell missing or wrong. */
static bool is_answer(const WbGrid *grid, const WbCursor *cursor) {
    WbNumber number = wb_number(cursor);
    int32_t length = length_of(number.text);
    if (grid->alphabet != WB_DIGIT_CELLS || (*number.text.begin == '-' && length == 2)) {
        return true;
    }
    bool nearly_a_row = number.binary && grid->pieces->stride == 1 && length + 1 >= grid->cols;
    return !number.padded && !nearly_a_row && wb_could_be_answer(grid, number.value);
}

/* Whether a piece is the #s of a heading, or a comment mark on a line of its own. */
static bool is_hash_mark(const WbPiece *piece, int32_t width) {
    const uint8_t *at = piece->text.begin;
    while (at < piece->text.end && *at == '#') {
        at++;
    }
    int32_t hashes = (int32_t)(at - piece->text.begin);
    if (at == piece->text.end) {
        return hashes == 1 && width > 2;
    }
    return hashes >= 2 && hashes <= 6 && hashes + 1 != width && *at == ' ' &&
           piece->stray_col == hashes + 1;
}

/* Takes back what the cursor passed as punctuation just before a piece of a row: a wall that looked
 * like a comment mark, or a stray first cell. */
static WbPiece piece_from(const WbGrid *grid, const uint8_t *line_start, WbSpan text,
                          bool one_word) {
    WbRow model = model_row(grid);
    WbPiece piece = wb_piece(text, &model, grid->alphabet, one_word);
    if (piece.cells + piece.strays >= grid->cols) {
        return piece;
    }
    const uint8_t *before = text.begin;
    while (model.stride != 1 && before > line_start && wb_mark(before[-1]) & WB_BETWEEN_CELLS) {
        before--;
    }
    bool wall = before > line_start && before[-1] == '#' && grid->alphabet & WB_CELL_HASH &&
                !grid->hash_comments;
    bool stray = before > line_start && wb_mark(before[-1]) == WB_MARK_OTHER && piece.strays == 0 &&
                 piece.cells + 1 == grid->cols &&
                 (before - 1 == line_start || wb_mark(before[-2]) != WB_MARK_OTHER);
    return wall || stray
               ? wb_piece((WbSpan){before - 1, text.end}, &model, grid->alphabet, one_word)
               : piece;
}

void wb_judge_following(WbGrid *grid, const WbCursor *next, WbStanding standing) {
    if (wb_at_end(next)) {
        return;
    }
    bool one_word = next->words > 0 && grid->pieces->stride == 1;
    WbPiece piece = piece_from(grid, next->line_start, (WbSpan){next->at, next->end}, one_word);
    if (standing != WB_SURELY_A_ROW) {
        if (!wb_piece_is_like_row(&piece, grid->cols) || is_hash_mark(&piece, grid->cols)) {
            return;
        }
        WbSpan word = {next->at, wb_word_end(next->at, next->end)};
        bool answer = wb_at_digit(next) && word.end == piece.text.end && is_answer(grid, next);
        if (answer || standing == WB_SET_APART) {
            if (!answer || wb_number(next).value >= 0) {
                note_ignored(grid, next->line, piece.text);
            }
            return;
        }
    }
    grid->fault = wb_piece_fault(&piece, next->line, grid->rows + 1, grid->cols);
}

void wb_judge_row_end(WbGrid *grid, const WbCursor *next, bool in_list) {
    const WbRow *row = &grid->pieces[grid->piece_count - 1];
    WbRow model = model_row(grid);
    WbPiece rest = wb_piece((WbSpan){row->text.end, next->end}, &model, grid->alphabet, false);
    bool spaced_off = next->gap.marks & WB_BETWEEN_CELLS;
    if (!in_list) {
        bool one_more_cell = rest.cells + rest.strays == 1 && (row->stride != 1 || !spaced_off) &&
                             *next->at != '.' && *next->at != '#';
        bool more_cells = rest.cells > 0 && rest.strays <= wb_max(1, rest.cells / 3) &&
                          (rest.strays == 0 || !spaced_off || row->stride != 1 || rest.cells > 1);
        bool answer = wb_at_digit(next) && spaced_off &&
                      wb_word_end(next->at, next->end) == rest.text.end && is_answer(grid, next);
        if (answer && row->stride != 1) {
            note_ignored(grid, next->line, wb_number(next).text);
        }
        if (answer || !(one_more_cell || more_cells) ||
            (rest.text.end - next->at == 1 && *next->at == '.' &&
             grid->alphabet == WB_DIGIT_CELLS)) {
            return;
        }
    }
    /* The row is longer than it seemed, unless it is the first of several on one line. */
    bool next_row =
        grid->rows == 1 && row->stride == 1 && row->count > 1 && spaced_off && grid->sized;
    if (next_row) {
        wb_judge_following(grid, next, WB_SURELY_A_ROW);
        return;
    }
    WbPiece whole = wb_piece((WbSpan){row->text.begin, next->end}, &model, grid->alphabet, false);
    bool width_known = grid->rows > 1 || grid->sized;
    grid->fault = wb_piece_fault(&whole, row->line, grid->rows,
                                 width_known ? grid->cols : whole.cells + whole.strays);
}

void wb_extend_trail(WbTrail *trail, const WbCursor *cursor) {
    uint32_t marks = trail->word ? cursor->gap.marks : WB_MARK_LINE;
    if (marks & WB_MARK_LINE) {
        trail->line_start = cursor->line_start;
    }
    if (marks & (WB_AROUND_ROWS | WB_MARK_COLON)) {
        trail->phrase = cursor->at;
    }
    if (marks & ~(uint32_t)WB_MARK_OTHER) {
        trail->word = cursor->at;
    }
    trail->line = cursor->line;
}

/* The text on the first row's own line, where one or two characters may be the start of that row.
 */
static void judge_row_start(WbGrid *grid, const WbTrail *trail, const WbCursor *first) {
    WbRow model = model_row(grid);
    WbPiece start = wb_piece((WbSpan){trail->phrase, first->at}, &model, grid->alphabet, false);
    bool spaced_off = first->gap.marks & WB_BETWEEN_CELLS;
    bool stray_cell = start.cells == 0 && start.strays == 1 &&
                      (!spaced_off || (model.stride != 1 && *start.stray.begin < 0x80));
    if (stray_cell ||
        (start.cells > 0 && start.strays <= 1 &&
         (!spaced_off || model.stride != 1 || grid->rows == 1 || grid->least_gap > 0))) {
        WbPiece whole =
            wb_piece((WbSpan){trail->phrase, model.text.end}, &model, grid->alphabet, false);
        if (whole.cells > model.count || whole.strays > 0) {
            grid->fault = wb_piece_fault(&whole, first->line, 1, whole.cells + whole.strays);
        }
    }
}

void wb_judge_preceding(WbGrid *grid, const WbTrail *trail, const WbCursor *first) {
    const WbGap *gap = &first->gap;
    if (!trail->word || grid->nested || (grid->bracketed && gap->opens > 0 && gap->closes == 0)) {
        return;
    }
    bool in_line_head = first->words < WB_LINE_HEAD_WORDS;
    if (in_line_head && !(gap->marks & (WB_AROUND_ROWS | WB_MARK_COLON | WB_MARK_QUOTE))) {
        judge_row_start(grid, trail, first);
    }
    if (grid->fault.code || (gap->marks & WB_MARK_COLON && first->words > 0)) {
        return;
    }
    WbPiece piece =
        piece_from(grid, trail->line_start,
                   (WbSpan){in_line_head ? trail->phrase : trail->word, first->at}, false);
    bool in_list = gap->closes > 0 && gap->opens > 0 && gap->marks & WB_MARK_COMMA;
    if (!in_list && !wb_piece_is_like_row(&piece, grid->cols)) {
        bool alone = trail->phrase == trail->word && is_number(piece.text);
        piece = piece_from(grid, trail->line_start, (WbSpan){trail->word, first->at}, true);
        int32_t length = piece.cells + piece.strays;
        if (!alone && !(wb_piece_is_like_row(&piece, grid->cols) && length + 1 >= grid->cols &&
                        (length > 3 || length == grid->cols))) {
            return;
        }
        if (alone || length <= 3) {
            note_ignored(grid, trail->line, piece.text);
            return;
        }
    }
    if (is_hash_mark(&piece, grid->cols) && piece.cells != grid->cols) {
        return;
    }
    bool apart = gap->has_rule || (grid->rows > 1 && gap->lines > wb_max(1, grid->least_gap));
    bool small_number = is_number(piece.text) &&
                        (length_of(piece.text) + 1 < grid->cols || grid->pieces->stride != 1) &&
                        length_of(piece.text) <= 3;
    if (!in_list && (apart || small_number || is_hash_mark(&piece, grid->cols) ||
                     (piece.cells == grid->cols && is_number(piece.text)))) {
        note_ignored(grid, trail->line, piece.text);
    } else {
        grid->fault = wb_piece_fault(&piece, trail->line, 1, grid->cols);
    }
}

WbSpan wb_label_before(const WbCursor *cursor) {
    WbSpan label = {cursor->line_start, cursor->at};
    if (cursor->words > 0 && length_of(label) <= MAX_LABEL_BYTES) {
        for (const uint8_t *at = label.begin; at < label.end; at++) {
            if (wb_word_kind(*at) > WB_DIGITS || wb_mark(*at) == WB_MARK_COLON) {
                return label;
            }
        }
    }
    return (WbSpan){0};
}

static bool varies_in_label(uint8_t byte) {
    return wb_is_digit(byte) || wb_mark(byte) == WB_MARK_SPACE;
}

bool wb_skip_label(WbCursor *cursor, WbSpan label) {
    const uint8_t *at = cursor->line_start;
    for (const uint8_t *letter = label.begin; letter < label.end; letter++) {
        if (varies_in_label(*letter)) {
            continue;
        }
        while (at < cursor->end && varies_in_label(*at)) {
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
