#include "formats/likeness.h"

#include "core/puzzle.h"
#include "formats/messages.h"
#include "formats/unicode.h"

/* Small letters count only beside a grid that has them, or "Example" would be half a row. */
static bool is_cell(const WbGrid *grid, uint8_t byte) {
    uint32_t bits = WB_CELL_BITS[byte];
    return bits & grid->alphabet && !(bits & WB_CELL_SMALL & ~grid->seen);
}

static bool starts_tag(const uint8_t *at, const uint8_t *end) {
    return *at == '<' && end - at > 2 && (wb_is_alphabetic(at[1]) || at[1] == '/');
}

WbStretch wb_measure(const WbGrid *grid, WbSpan text, WbExtent extent) {
    uint32_t ends = WB_AROUND_ROWS | (grid->pieces->quoted ? 0 : WB_MARK_QUOTE) |
                    (extent == WB_TO_WORD_END ? WB_BETWEEN_CELLS : 0);
    int32_t width = grid->cols;
    WbStretch stretch = {.text = {text.begin, text.begin}};
    bool unbroken = true;
    const uint8_t *at = text.begin;
    while (at < text.end && !(wb_mark(*at) & ends) &&
           !(stretch.cells > 0 && starts_tag(at, text.end)) &&
           stretch.strays <= 3 + wb_max(stretch.cells, width) / 3) {
        if (wb_mark(*at) & WB_BETWEEN_CELLS) {
            unbroken &= wb_grid_is_spaced(grid);
            at++;
            continue;
        }
        const uint8_t *next = *at < 0x80 ? at + 1 : at + wb_utf8_next(at, text.end).bytes;
        stretch.length++;
        if (is_cell(grid, *at)) {
            stretch.cells++;
        } else if (++stretch.strays == 1) {
            stretch.stray = (WbSpan){at, next};
            stretch.stray_col = stretch.length;
        }
        stretch.text.end = at = next;
        if (unbroken && width >= 4 && (stretch.length == width || stretch.length == width - 1)) {
            stretch.starts_like_row |= stretch.strays <= width / 4 && stretch.cells >= 3;
        }
    }
    return stretch;
}

WbStretch wb_measure_row(const WbGrid *grid, const uint8_t *line_start, WbSpan text,
                         WbExtent extent) {
    WbStretch stretch = wb_measure(grid, text, extent);
    const uint8_t *at = text.begin;
    while (wb_grid_is_spaced(grid) && at > line_start && wb_mark(at[-1]) & WB_BETWEEN_CELLS) {
        at--;
    }
    if (stretch.length >= grid->cols || at == line_start) {
        return stretch;
    }
    at--;
    bool wall = *at == '#' && wb_grid_has_letters(grid) && !grid->hash_comments;
    bool lone_mark =
        wb_mark(*at) == WB_MARK_OTHER && (at == line_start || wb_mark(at[-1]) != WB_MARK_OTHER);
    bool fills_row = lone_mark && stretch.strays == 0 && stretch.cells + 1 == grid->cols;
    return wall || fills_row ? wb_measure(grid, (WbSpan){at, text.end}, extent) : stretch;
}

WbSpan wb_within_reach(const WbGrid *grid, const WbCursor *cursor, const uint8_t *begin) {
    int64_t reach = (int64_t)grid->cols * 8 + 32;
    bool all = wb_in_line_head(cursor) || cursor->end - begin <= reach;
    return (WbSpan){begin, all ? cursor->end : begin + reach};
}

bool wb_is_like_row(const WbStretch *stretch, int32_t width) {
    if (stretch->starts_like_row) {
        return true;
    }
    if (stretch->cells == 0 || stretch->strays > wb_max(1, stretch->cells / 3)) {
        return false;
    }
    /* "1." and "Q1" are titles, except beside a grid as narrow as they are. */
    return stretch->strays == 0 || stretch->cells >= 3 || stretch->length == width ||
           stretch->cells == width;
}

bool wb_is_hash_mark(const WbStretch *stretch, int32_t width) {
    WbSpan hashes = {stretch->text.begin, stretch->text.begin};
    while (hashes.end < stretch->text.end && *hashes.end == '#') {
        hashes.end++;
    }
    if (hashes.end == stretch->text.end) {
        return wb_length(hashes) == 1 && width > 2;
    }
    return wb_length(hashes) >= 2 && wb_length(hashes) <= WB_DEEPEST_HEADING &&
           *hashes.end == ' ' && stretch->strays > 0 &&
           !(WB_CELL_BITS[hashes.end[1]] & WB_DRAWN_CELLS);
}

WbMessage wb_row_fault(const WbStretch *stretch, int32_t line, int32_t row, int32_t width) {
    int32_t cells = stretch->stray_col ? stretch->stray_col - 1 : stretch->cells;
    WbMessage fault = {.code = WB_SAY_ROW_LENGTH, .line = line, .found = cells, .expected = width};
    if (stretch->stray_col && (cells <= width || stretch->strays == 1)) {
        fault = wb_message_quoting(WB_SAY_BAD_CELL, line, stretch->stray);
        fault.col = stretch->stray_col;
    } else if (cells == width) {
        fault = wb_message_quoting(WB_SAY_UNEVEN_ROW, line, stretch->text);
    }
    fault.row = row;
    return fault;
}
