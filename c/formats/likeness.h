/* Telling a damaged row from prose. Dropping a bad first or last row as if it were a title would
 * give another map, so text beside a grid that is mostly cells is an error. */
#ifndef WB_FORMATS_LIKENESS_H
#define WB_FORMATS_LIKENESS_H

#include "formats/grid.h"

/* A stretch of text that may be meant as a row. Separators are not counted. */
typedef struct {
    WbSpan text;
    WbSpan stray;      /* the first character that is no cell */
    int32_t stray_col; /* its place, counted from 1; 0 if there is none */
    int32_t cells, strays, length;
    bool shaped_like_row; /* it has, or starts with, the length of a row, and is largely cells */
} WbStretch;

typedef enum { WB_TO_LINE_END, WB_TO_WORD_END } WbExtent;

/* Measures from the start of `text` to where a row of the grid would end at the latest. Stops early
 * on plain prose, and on a line of scraps far longer than any row. */
WbStretch wb_measure(const WbGrid *grid, WbSpan text, WbExtent extent);

/* The same for a whole row, which may have begun in what the cursor passed as punctuation: with a
 * wall that looked like a comment mark, or with a stray character. */
WbStretch wb_measure_row(const WbGrid *grid, const uint8_t *line_start, WbSpan text,
                         WbExtent extent);

/* The text from `begin` that is worth measuring. Past the head of the cursor's line that is two
 * rows, or each scrap on an endless line would measure all the rest. */
WbSpan wb_within_reach(const WbGrid *grid, const WbCursor *cursor, const uint8_t *begin);

/* Whether a stretch is more likely a damaged row of `width` cells than anything else. */
bool wb_is_like_row(const WbStretch *stretch, int32_t width);

/* Whether a stretch is a Markdown heading, or a comment mark on a line of its own. */
bool wb_is_hash_mark(const WbStretch *stretch, int32_t width);

/* What is wrong with a stretch as row number `row` of `width` cells. */
WbMessage wb_row_fault(const WbStretch *stretch, int32_t line, int32_t row, int32_t width);

#endif
