/* The one place that says whether a piece of text is a row of cells. A row is packed ("00110"),
 * spaced ("0 0 1", "0,0,1", "'#', 'S'") or part of a picture, in which a space is a cell too. */
#ifndef WB_FORMATS_SCAN_ROW_H
#define WB_FORMATS_SCAN_ROW_H

#include "formats/scan/cursor.h"

enum {
    WB_ROW_ROOM = WB_MAX_SIDE + 16, /* bytes that scanning a row may write */
    WB_MAX_WIDE_SYMBOLS = 32,
    WB_MOST_ANSWER_DIGITS = 3,
};

/* What the rows so far lead one to expect. All zero expects nothing. */
typedef struct {
    int32_t width;
    uint32_t seen; /* classes of their cells */
    bool spaced;
    bool cut;      /* rows follow each other on a line, so each ends at `width` */
    bool even;     /* any change in the spacing ends a row */
    bool wraps;    /* a row goes on over line breaks, as in nested brackets */
    bool picture;  /* each character is a cell */
    uint8_t quote; /* that closes the string in which the row stands, or 0 */
    /* A cell is stored as its ASCII code, or as 128 plus its place in this list. */
    int32_t wide_count;
    uint32_t wide[WB_MAX_WIDE_SYMBOLS];
} WbRowModel;

typedef struct {
    WbSpan text;
    int32_t line;
    int32_t count;                /* of cells, sound or not; 0 if there is no token */
    int32_t bits, glyphs, strays; /* cells of 0 and 1, other known symbols, and unknown ones */
    uint32_t seen;                /* their classes */
    bool spaced, uneven;          /* uneven: the gaps between its cells differ */
    bool wordy;                   /* it reads as words */
    bool slight;                  /* it could be a small number, a heading's #s or a plain word */
    bool stuck;                   /* only its width tells it from the word that follows */
    int32_t long_col;             /* of the first cell that has several characters, or 0 */
    WbSpan long_cell;
} WbRow;

/* Scans the row at the cursor, writes its cells to `cells`, and goes past it. */
WbRow wb_scan_row(WbCursor *cursor, WbRowModel *model, uint8_t *cells);

typedef enum {
    WB_PROSE,    /* no row of this grid */
    WB_DOUBTFUL, /* a number, a word or a ruled line, unless rows stand on both sides of it */
    WB_DAMAGED,  /* a row of the wrong length */
    WB_ROW,      /* a row of the right length, whatever its symbols */
} WbVerdict;

/* What a scanned row is beside the rows of `model`. With none so far, WB_ROW is a row that is
 * clear enough to judge others by. */
WbVerdict wb_classify_row(const WbRow *row, const WbRowModel *model);

/* Whether all of a row's cells are of the kinds that the model has. */
bool wb_row_is_akin(const WbRow *row, const WbRowModel *model);

/* Goes past spaces, line breaks and comments inside brackets. */
void wb_skip_list_gap(WbCursor *cursor, uint32_t classes);

#endif
