#include "formats/following.h"

#include <stdlib.h>

#include "core/puzzle.h"
#include "formats/likeness.h"

/* Whether the stretch at the cursor is the answer, rather than a row with a cell missing or wrong.
 */
static bool is_answer(const WbGrid *grid, const WbCursor *cursor, const WbStretch *stretch) {
    if (!wb_at_digit(cursor) || wb_word_end(cursor->at, cursor->end) != stretch->text.end) {
        return false;
    }
    WbNumber number = wb_number(cursor);
    int32_t length = wb_length(number.text);
    if (wb_grid_has_letters(grid) || (*number.text.begin == '-' && length == 2)) {
        return true;
    }
    bool nearly_a_row = number.binary && !wb_grid_is_spaced(grid) && length + 1 >= grid->cols;
    return !number.padded && !nearly_a_row && wb_could_be_answer(grid, number.value);
}

/* Below one or two columns of letters, "# note" and "Exit" both start with a whole row. And the
 * marks of a heading may be a row of walls with one too few or too many. */
static void note_hidden_row(WbGrid *grid, const WbCursor *next, const WbStretch *stretch) {
    bool may_hide_row = next->hash ? !grid->hash_comments
                                   : stretch->stray_col + wb_grid_is_spaced(grid) > grid->cols;
    bool heading = wb_is_hash_mark(stretch, grid->cols) && abs(stretch->cells - grid->cols) <= 1;
    if (wb_grid_has_letters(grid) && (heading || (may_hide_row && grid->cols <= 2))) {
        wb_note_ignored(grid, next->line,
                        (WbSpan){next->hash ? next->line_start : next->at, stretch->text.end});
    }
}

void wb_judge_following(WbGrid *grid, const WbCursor *next, WbStanding standing) {
    if (wb_at_end(next)) {
        return;
    }
    WbExtent extent = next->words > 0 && !wb_grid_is_spaced(grid) ? WB_TO_WORD_END : WB_TO_LINE_END;
    WbStretch stretch =
        wb_measure_row(grid, next->line_start, wb_within_reach(grid, next, next->at), extent);
    if (standing != WB_SURELY_A_ROW) {
        note_hidden_row(grid, next, &stretch);
        if (!wb_is_like_row(&stretch, grid->cols) || wb_is_hash_mark(&stretch, grid->cols)) {
            return;
        }
        bool answer = is_answer(grid, next, &stretch);
        if (answer && wb_number(next).value < 0) {
            return;
        }
        if (answer || standing == WB_SET_APART) {
            wb_note_ignored(grid, next->line, stretch.text);
            return;
        }
    }
    grid->fault = wb_row_fault(&stretch, next->line, grid->rows + 1, grid->cols);
}

/* Whether `rest`, which runs from the end of the latest row, is more of that row. */
static bool goes_on(const WbGrid *grid, const WbCursor *next, const WbStretch *rest) {
    bool in_step = wb_last_piece(grid)->stride != 1 || !(next->gap.marks & WB_BETWEEN_CELLS);
    if (rest->length == 1 && rest->cells == 0) {
        /* The E of "0001E", but not a full stop or a comment mark. */
        return in_step && *next->at != '.' && *next->at != '#';
    }
    if (rest->cells == 0 || rest->strays > wb_max(1, rest->cells / 3)) {
        return false;
    }
    return in_step || rest->strays == 0 || rest->cells > 1; /* not the "1)" of "0110 1)" */
}

void wb_judge_row_end(WbGrid *grid, const WbCursor *next, bool in_list) {
    const WbRow *row = wb_last_piece(grid);
    bool spaced_off = next->gap.marks & WB_BETWEEN_CELLS;
    if (!in_list) {
        WbStretch rest =
            wb_measure(grid, wb_within_reach(grid, next, row->text.end), WB_TO_LINE_END);
        bool stands_alone =
            spaced_off && (!(next->gap.marks & WB_MARK_OTHER) || next->at[-1] == '-');
        bool answer = stands_alone && is_answer(grid, next, &rest);
        if (answer && row->stride != 1) {
            wb_note_ignored(grid, next->line, wb_number(next).text);
        }
        if (answer || !goes_on(grid, next, &rest)) {
            return;
        }
    }
    /* A size has borne out the first row, so in "2 3 010 01" it is the second that is wrong. */
    if (grid->sized && grid->rows == 1 && row->stride == 1 && row->count > 1 && spaced_off) {
        wb_judge_following(grid, next, WB_SURELY_A_ROW);
        return;
    }
    WbStretch whole =
        wb_measure(grid, wb_within_reach(grid, next, row->text.begin), WB_TO_LINE_END);
    bool width_known = grid->rows > 1 || grid->sized;
    grid->fault =
        wb_row_fault(&whole, row->line, grid->rows, width_known ? grid->cols : whole.length);
}
