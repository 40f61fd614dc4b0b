#include "formats/preceding.h"

#include <string.h>

#include "core/puzzle.h"
#include "formats/likeness.h"
#include "formats/messages.h"

void wb_extend_prose(WbProse *prose, const WbCursor *cursor) {
    uint32_t marks = prose->word ? cursor->gap.marks : WB_MARK_LINE;
    if (marks & WB_MARK_LINE) {
        prose->line_start = cursor->line_start;
    }
    if (marks & (WB_AROUND_ROWS | WB_MARK_COLON)) {
        prose->phrase = cursor->at;
    }
    if (marks & ~(uint32_t)WB_MARK_OTHER) {
        prose->word = cursor->at;
        prose->word_starts_line = cursor->words == 0;
    }
    prose->line = cursor->line;
}

/* Such as a count of cases, the number of an example, or an answer. */
static bool is_small_number(WbSpan text) {
    int32_t length = wb_length(text);
    return length > 0 && length <= WB_MOST_ANSWER_DIGITS && wb_is_digit(*text.begin) &&
           wb_word_end(text.begin, text.end) == text.end && (*text.begin != '0' || length == 1);
}

/* Whether the text before the first row, on its line, is the start of that row. */
static bool starts_row(const WbGrid *grid, const WbProse *prose, const WbCursor *first) {
    WbStretch start = wb_measure(grid, (WbSpan){prose->phrase, first->at}, WB_TO_LINE_END);
    bool joined = !(first->gap.marks & WB_BETWEEN_CELLS);
    bool spaced = wb_grid_is_spaced(grid);
    if (spaced && grid->rows == 1 && !wb_grid_has_letters(grid) && wb_is_digit(*prose->word)) {
        return true; /* "... 7 0 1 0" */
    }
    const uint8_t *second = spaced ? wb_next_cell(grid, grid->pieces, first->at) : first->at;
    bool same_separator =
        spaced &&
        (first->at[-1] == '\t' ? second[-1] == '\t'
                               : first->gap.marks & WB_MARK_COMMA &&
                                     memchr(first->at, ',', (size_t)(second - first->at)));
    if (same_separator && grid->least_gap == 0 && prose->phrase == prose->word) {
        return true; /* "null,0,1" */
    }
    if (start.cells == 0) { /* "S0010" or "S 0 0" */
        return start.strays == 1 && (joined || (spaced && *start.stray.begin < 0x80));
    }
    bool packed_on_one_line = !spaced && grid->rows > 1 && grid->least_gap == 0;
    return start.strays <= 1 && (joined || !packed_on_one_line);
}

/* The end of prose that is no row as a whole, as in "Input 0x10". */
static void judge_last_word(WbGrid *grid, const WbProse *prose, const WbCursor *first) {
    WbStretch word =
        wb_measure_row(grid, prose->line_start, (WbSpan){prose->word, first->at}, WB_TO_WORD_END);
    bool is_short = word.length <= WB_MOST_ANSWER_DIGITS;
    bool row_long = is_short ? word.length == grid->cols : word.length + 1 >= grid->cols;
    bool like_row = row_long && wb_is_like_row(&word, grid->cols);
    if (like_row && !is_short) {
        grid->fault = wb_row_fault(&word, prose->line, 1, grid->cols);
    } else if (like_row || (prose->word_starts_line && is_small_number(word.text))) {
        wb_note_ignored(grid, prose->line, word.text);
    }
}

/* Whether text that is like a row has another good reason to be there. */
static bool is_excused(const WbGrid *grid, const WbStretch *stretch, const WbGap *gap) {
    bool set_apart = gap->has_rule || (grid->rows > 1 && gap->lines > wb_max(1, grid->least_gap));
    bool one_cell_off = !wb_grid_is_spaced(grid) && stretch->length + 1 >= grid->cols &&
                        stretch->cells != grid->cols;
    return set_apart || wb_is_hash_mark(stretch, grid->cols) ||
           (is_small_number(stretch->text) && !one_cell_off);
}

static void judge_row_before(WbGrid *grid, const WbProse *prose, const WbCursor *first) {
    const WbGap *gap = &first->gap;
    WbSpan text = {wb_in_line_head(first) ? prose->phrase : prose->word, first->at};
    WbStretch stretch = wb_measure_row(grid, prose->line_start, text, WB_TO_LINE_END);
    bool in_same_list = gap->closes > 0 && gap->opens > 0 && gap->marks & WB_MARK_COMMA;
    if (!in_same_list && !wb_is_like_row(&stretch, grid->cols)) {
        judge_last_word(grid, prose, first);
    } else if (in_same_list || !is_excused(grid, &stretch, gap)) {
        grid->fault = wb_row_fault(&stretch, prose->line, 1, grid->cols);
    } else if (!wb_is_hash_mark(&stretch, grid->cols) || stretch.cells == grid->cols) {
        wb_note_ignored(grid, prose->line, stretch.text);
    }
}

void wb_judge_preceding(WbGrid *grid, const WbProse *prose, const WbCursor *first) {
    const WbGap *gap = &first->gap;
    bool opens_list = grid->nested || (grid->bracketed && gap->opens > 0 && gap->closes == 0);
    bool below_brackets = gap->closes > 0 && gap->opens == 0 && first->words == 0;
    if (!prose->word || opens_list || below_brackets ||
        wb_within_reach(grid, first, prose->word).end < first->at) {
        return;
    }
    bool same_phrase = !(gap->marks & (WB_AROUND_ROWS | WB_MARK_COLON | WB_MARK_QUOTE));
    if (same_phrase && wb_in_line_head(first) && starts_row(grid, prose, first)) {
        WbStretch whole =
            wb_measure(grid, (WbSpan){prose->phrase, grid->pieces->text.end}, WB_TO_LINE_END);
        if (whole.cells > grid->cols || whole.strays > 0) {
            grid->fault = wb_row_fault(&whole, first->line, 1, whole.length);
        }
    }
    bool captioned = gap->marks & WB_MARK_COLON && first->words > 0;
    if (!captioned && (!grid->fault.code || grid->fault.code == WB_SAY_MISSING_ROWS)) {
        judge_row_before(grid, prose, first);
    }
}
