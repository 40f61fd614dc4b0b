/* One row of cells, packed ("00110") or spaced ("0 0 1", "0,0,1", "'#', 'S'"). */
#ifndef WB_FORMATS_ROW_H
#define WB_FORMATS_ROW_H

#include "formats/cursor.h"

typedef struct {
    WbSpan text; /* from its first cell to its last */
    int32_t line;
    int32_t count;  /* of cells; 0 if the text is no row */
    int32_t stride; /* bytes from cell to cell: 1 if packed, 0 if they vary */
    uint16_t seen;  /* WB_CELL_ bits */
    bool quoted;    /* each cell stands in quotes */
} WbRow;

typedef struct {
    uint32_t alphabet; /* WB_CELL_ bits */
    int32_t width;     /* if not 0, prose that is stuck to this many letters is cut off */
    bool wraps;        /* a spaced row may go on over line breaks, as inside nested brackets */
    bool even;         /* any change in the spacing ends the row */
} WbRowHabit;

/* Reads the row at the cursor, and goes to the word after it. Stays if there is none. */
WbRow wb_read_row(WbCursor *cursor, const WbRowHabit *style);

enum { WB_MOST_ANSWER_DIGITS = 3, WB_DEEPEST_HEADING = 6 };

/* Whether a row could as well be a small number, a heading's #s or a word. */
bool wb_row_is_slight(const WbRow *row);

#endif
