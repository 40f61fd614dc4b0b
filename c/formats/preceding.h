/* Judging the text before a grid: is it a damaged first row, or a title? */
#ifndef WB_FORMATS_PRECEDING_H
#define WB_FORMATS_PRECEDING_H

#include "formats/grid.h"

/* Where the latest prose began. All zero at the start of the text, and after a map or a header. */
typedef struct {
    const uint8_t *line_start;
    const uint8_t *phrase; /* the first word after a line break, colon, bracket or the like */
    const uint8_t *word;   /* the first after any separator */
    int32_t line;
    bool word_starts_line;
} WbProse;

/* Makes the word at the cursor the latest of the prose. */
void wb_extend_prose(WbProse *prose, const WbCursor *cursor);

/* Leaves a fault or a note in the grid that began at `first`, or nothing. */
void wb_judge_preceding(WbGrid *grid, const WbProse *prose, const WbCursor *first);

#endif
