/* Judging the text after a row: is it a damaged row, an answer, or just words? Each judgement
 * leaves a fault or a note in the grid, or nothing. */
#ifndef WB_FORMATS_FOLLOWING_H
#define WB_FORMATS_FOLLOWING_H

#include "formats/grid.h"

typedef enum {
    WB_SET_APART, /* by a blank line, so at most worth a note */
    WB_MAYBE_A_ROW,
    WB_SURELY_A_ROW, /* inside the list of rows */
} WbStanding;

/* The text at `next`, where another row would be. */
void wb_judge_following(WbGrid *grid, const WbCursor *next, WbStanding standing);

/* The word at `next`, which goes on from the latest row as if it were more of that row. */
void wb_judge_row_end(WbGrid *grid, const WbCursor *next, bool in_list);

#endif
