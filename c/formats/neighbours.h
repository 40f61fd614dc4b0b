/* Judging the text that touches a grid: is it a damaged row, an answer, or just words? Each
 * judgement leaves a fault or a note in the grid, or nothing. */
#ifndef WB_FORMATS_NEIGHBOURS_H
#define WB_FORMATS_NEIGHBOURS_H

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

/* Where the text before a word began. All NULL at the start of the text and after a map. */
typedef struct {
    const uint8_t *line_start; /* the first word of the line */
    const uint8_t *phrase;     /* the first after a colon, bracket or the like */
    const uint8_t *word;       /* the first after a separator */
    int32_t line;
} WbTrail;

/* Makes the word at the cursor the latest of the trail. */
void wb_extend_trail(WbTrail *trail, const WbCursor *cursor);

/* The text before a grid that began at `first`. */
void wb_judge_preceding(WbGrid *grid, const WbTrail *trail, const WbCursor *first);

/* The words before the cursor on its line, if they could label every row, as "row 1:" can. */
WbSpan wb_label_before(const WbCursor *cursor);

/* If the cursor's line starts with `label`, digits and spaces aside, goes past it. */
bool wb_skip_label(WbCursor *cursor, WbSpan label);

#endif
