#include "formats/likeness.h"

#include "core/puzzle.h"
#include "formats/messages.h"
#include "formats/unicode.h"

enum { LONGEST_BAD_CELL = sizeof "Infinity", LONGEST_ROW_BYTES = 16 * WB_MAX_SIDE };

/* Small letters count only beside a grid that has them, or "Example" would be half a row. */
static bool is_cell(const WbGrid *grid, uint8_t byte) {
    uint32_t bits = WB_CELL_BITS[byte];
    return bits & grid->alphabet && !(bits & WB_CELL_SMALL & ~grid->seen);
}

static bool starts_tag(const uint8_t *at, const uint8_t *end) {
    return *at == '<' && end - at > 2 && (wb_is_alphabetic(at[1]) || at[1] == '/');
}

/* A stretch being measured. Its fields are what separators part: in a sound spaced row, the cells.
 */
typedef struct {
    WbStretch stretch;
    int32_t fields, lone_cells;
    int32_t field_length;
    bool field_is_cell;
} Gauge;

static void count_character(Gauge *gauge, const WbGrid *grid, WbSpan character) {
    WbStretch *stretch = &gauge->stretch;
    bool cell = is_cell(grid, *character.begin);
    bool spaced = wb_grid_is_spaced(grid);
    bool starts_field = gauge->field_length++ == 0;
    gauge->fields += starts_field;
    gauge->lone_cells += starts_field ? cell : -gauge->field_is_cell;
    gauge->field_is_cell = starts_field && cell;
    stretch->text.end = character.end;
    stretch->length++;
    stretch->cells += cell;
    if (!cell && ++stretch->strays == 1) {
        stretch->stray = character;
        stretch->stray_col = spaced && gauge->fields > 1 ? gauge->fields : stretch->length;
    }
    int32_t width = grid->cols;
    bool row_long = stretch->length == width || stretch->length == width - 1;
    if (row_long && width >= 4 && (spaced || gauge->fields == 1)) {
        stretch->shaped_like_row |=
            stretch->strays <= width / 4 && stretch->cells >= 3; /* "0x10 fails" */
    }
}

/* As long as a row, with a fair share of cells: "OO110", or "0,NaN,1". */
static bool has_shape_of_row(const Gauge *gauge, const WbGrid *grid) {
    int32_t width = grid->cols;
    if (wb_grid_is_spaced(grid)) {
        return gauge->fields == width &&
               gauge->lone_cells >= wb_max(2, width - wb_max(1, width / 4));
    }
    return gauge->fields == 1 && gauge->stretch.length == width &&
           gauge->stretch.cells >= wb_max(2, (width + 1) / 2);
}

WbStretch wb_measure(const WbGrid *grid, WbSpan text, WbExtent extent) {
    uint32_t ends = WB_AROUND_ROWS | (grid->pieces->quoted ? 0 : WB_MARK_QUOTE) |
                    (extent == WB_TO_WORD_END ? WB_BETWEEN_CELLS : 0);
    int32_t most_bytes = wb_length(grid->pieces->text) + LONGEST_ROW_BYTES;
    Gauge gauge = {.stretch.text = {text.begin, text.begin}};
    const WbStretch *stretch = &gauge.stretch;
    const uint8_t *at = text.begin;
    while (at < text.end && !(wb_mark(*at) & ends) &&
           (at - text.begin < most_bytes || (gauge.fields == 1 && stretch->strays == 0)) &&
           !(stretch->cells > 0 && starts_tag(at, text.end)) &&
           stretch->strays <= LONGEST_BAD_CELL + wb_max(stretch->cells / 3, grid->cols)) {
        if (wb_mark(*at) & WB_BETWEEN_CELLS) {
            gauge.field_length = 0;
            at++;
        } else {
            count_character(&gauge, grid,
                            (WbSpan){at, at + (*at < 0x80 ? 1 : wb_utf8_next(at, text.end).bytes)});
            at = stretch->text.end;
        }
    }
    gauge.stretch.shaped_like_row |= has_shape_of_row(&gauge, grid);
    return gauge.stretch;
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
    int32_t reach = wb_length(grid->pieces->text) * 2 + LONGEST_BAD_CELL;
    bool all = wb_in_line_head(cursor) || cursor->end - begin <= reach;
    return (WbSpan){begin, all ? cursor->end : begin + reach};
}

bool wb_is_like_row(const WbStretch *stretch, int32_t width) {
    if (stretch->shaped_like_row) {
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
