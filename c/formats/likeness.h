/* Telling a damaged row from prose. Dropping a bad first or last row as if it were a title would
 * give another map, so text beside a grid that is mostly cells is an error. */
#ifndef WB_FORMATS_LIKENESS_H
#define WB_FORMATS_LIKENESS_H

#include "formats/formats.h"
#include "formats/row.h"

/* A stretch of text that may be meant as a row. Separators are not counted. */
typedef struct {
    WbSpan text;
    WbSpan stray;      /* the first character that is no cell */
    int32_t stray_col; /* its place, counted from 1; 0 if there is none */
    int32_t cells, strays;
    bool starts_like_row; /* its first `width` characters are nearly all cells */
} WbPiece;

/* Measures from the start of `text` to where a row like `model` would end at the latest: the end of
 * the line or list, or with `one_word` the next separator. Stops early on plain prose. */
WbPiece wb_piece(WbSpan text, const WbRow *model, uint32_t alphabet, bool one_word);

/* Whether a piece is more likely a damaged row of `width` cells than anything else. */
bool wb_piece_is_like_row(const WbPiece *piece, int32_t width);

/* What is wrong with a piece as row number `row` of `width` cells. */
WbMessage wb_piece_fault(const WbPiece *piece, int32_t line, int32_t row, int32_t width);

#endif
