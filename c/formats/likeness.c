#include "formats/likeness.h"

#include "core/puzzle.h"
#include "formats/messages.h"
#include "formats/unicode.h"

/* Small letters count as cells only beside a grid that has them, or "Example" would be half a row.
 */
static bool is_cell(uint8_t byte, const WbRow *model, uint32_t alphabet) {
    uint32_t bits = WB_CELL_BITS[byte];
    return bits & alphabet && !(bits & WB_CELL_SMALL & ~(uint32_t)model->seen);
}

WbPiece wb_piece(WbSpan text, const WbRow *model, uint32_t alphabet, bool one_word) {
    uint32_t ends =
        WB_AROUND_ROWS | (model->quoted ? 0 : WB_MARK_QUOTE) | (one_word ? WB_BETWEEN_CELLS : 0);
    int32_t width = model->count;
    WbPiece piece = {.text = {text.begin, text.begin}};
    bool in_first_word = true;
    for (const uint8_t *at = text.begin; at < text.end && !(wb_mark(*at) & ends);) {
        if (wb_mark(*at) & WB_BETWEEN_CELLS) {
            in_first_word &= model->stride != 1;
            at++;
            continue;
        }
        const uint8_t *next = *at < 0x80 ? at + 1 : at + wb_utf8_next(at, text.end).bytes;
        if (is_cell(*at, model, alphabet)) {
            piece.cells++;
        } else if (++piece.strays == 1) {
            piece.stray = (WbSpan){at, next};
            piece.stray_col = piece.cells + 1;
        }
        piece.text.end = at = next;
        int32_t length = piece.cells + piece.strays;
        if (in_first_word && width >= 4 && (length == width || length == width - 1)) {
            piece.starts_like_row |= piece.strays <= width / 4 && piece.cells >= 3;
        }
        if (piece.strays > 3 + wb_max(piece.cells, width) / 3) {
            break;
        }
    }
    return piece;
}

bool wb_piece_is_like_row(const WbPiece *piece, int32_t width) {
    if (piece->starts_like_row) {
        return true;
    }
    if (piece->cells == 0 || piece->strays > wb_max(1, piece->cells / 3)) {
        return false;
    }
    return piece->strays == 0 || piece->cells >= 3 || piece->cells + 1 == width ||
           piece->cells == width;
}

WbMessage wb_piece_fault(const WbPiece *piece, int32_t line, int32_t row, int32_t width) {
    int32_t length = piece->stray_col ? piece->stray_col - 1 : piece->cells;
    WbMessage fault = {.code = WB_SAY_ROW_LENGTH, .line = line, .found = length, .expected = width};
    if (piece->stray_col && (length <= width || piece->strays == 1)) {
        fault = wb_message_quoting(WB_SAY_BAD_CELL, line, piece->stray.begin, piece->stray.end);
        fault.col = piece->stray_col;
    } else if (length == width) {
        /* Every cell is there, so the spacing is what went wrong. */
        fault = wb_message_quoting(WB_SAY_UNEVEN_ROW, line, piece->text.begin, piece->text.end);
    }
    fault.row = row;
    return fault;
}
