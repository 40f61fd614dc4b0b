/* Growing a grid row by row, and deciding where it ends: at the row count of its size, at the end
 * of its brackets, or without either at the first thing that is no row. */
#ifndef WB_FORMATS_EXTEND_H
#define WB_FORMATS_EXTEND_H

#include "formats/grid.h"

/* A blank line after a whole map of letters. A second start shows that another map began there. */
typedef struct {
    WbCursor cursor;
    int32_t rows; /* before it; 0 if there is no such line */
    uint32_t seen;
} WbParting;

typedef struct {
    WbGrid *grid;
    WbRowHabit style;
    WbSpan prefix;           /* the words before the first row, which later rows may repeat */
    int32_t promised;        /* rows; 0 without a size */
    int32_t depth;           /* of the brackets that hold the rows; 0 if they stand in no list */
    int32_t closes;          /* brackets closed between the latest two rows */
    int32_t shared_line_row; /* the first row that only spaces or commas part from the one before */
    bool in_prose;           /* the first row is so placed that it may be a scrap of a title */
    bool free_ends;          /* start and exit may be anywhere, so any number may be the answer */
    bool row_in_line_head;   /* the latest row is among the first words of its line */
    WbParting parting;
} WbGrowth;

void wb_add_row(WbGrid *grid, const WbRow *row);

/* Takes one more row, or leaves a fault or a note about what is there instead and returns false.
 * `cursor` is at the word after the latest row, before and afterwards. */
bool wb_extend(WbGrowth *growth, WbCursor *cursor);

/* Passes the rest of a faulty grid, so that it is not counted as another map. */
void wb_pass_remains(WbGrowth *growth, WbCursor *cursor);

#endif
