#include "formats/locate/grid.h"

#include "core/arena.h"
#include "core/puzzle.h"

/* A store grows once, to what the rest of the text or its header could fill. */
static bool make_room(WbGrid *grid, const WbCursor *cursor) {
    enum { SLACK = 2 * WB_ROW_ROOM };
    WbGridStore *store = grid->store;
    size_t used = (size_t)grid->cell_count;
    if (used + SLACK <= store->capacity) {
        return true;
    }
    int32_t rows = grid->promised_rows > grid->rows ? grid->promised_rows : WB_MAX_SIDE;
    int32_t rest = wb_min(wb_min(rows, WB_MAX_SIDE) * wb_min(grid->model.width, WB_MAX_SIDE),
                          wb_length((WbSpan){cursor->at, cursor->scanner->end}));
    size_t capacity = used + (size_t)wb_max(rest, SLACK) + SLACK;
    uint8_t *cells = wb_resize(store->arena, store->cells, capacity, 1);
    store->exhausted |= !cells;
    store->cells = cells ? cells : store->cells;
    store->capacity = cells ? capacity : store->capacity;
    return cells != NULL;
}

WbRow wb_scan_next_row(WbGrid *grid, WbCursor *cursor, int32_t ahead) {
    if (!make_room(grid, cursor)) {
        return (WbRow){0};
    }
    uint8_t *cells = grid->store->cells + grid->cell_count + ahead * WB_ROW_ROOM;
    return wb_scan_row(cursor, &grid->model, cells);
}

void wb_blame(WbGrid *grid, WbMessage fault) {
    grid->fault = grid->fault.code ? grid->fault : fault;
}

bool wb_add_row(WbGrid *grid, const WbRow *row) {
    if (grid->rows == WB_MAX_SIDE) {
        wb_blame(
            grid,
            (WbMessage){.code = WB_SAY_TOO_MANY_ROWS, .line = row->line, .expected = WB_MAX_SIDE});
        return false;
    }
    if (grid->rows == 0) {
        grid->model.width = grid->cols = row->count;
        grid->model.spaced = row->spaced;
        grid->first_row = row->text;
        grid->slight = true;
    }
    grid->store->lines[grid->rows] = row->line;
    grid->store->widths[grid->rows++] = row->count;
    grid->cell_count += wb_min(row->count, WB_MAX_SIDE);
    grid->stray_count += wb_min(row->strays, WB_MAX_SIDE);
    grid->model.seen |= row->seen;
    grid->slight &= row->slight;
    grid->ragged |= row->count != grid->cols;
    grid->last_row = row->text;
    if (row->long_col && !grid->fault.code) {
        grid->fault = wb_message_quoting(WB_SAY_BAD_CELL, row->line, row->long_cell);
        grid->fault.row = grid->rows;
        grid->fault.col = row->long_col;
    }
    if (grid->cols > WB_MAX_SIDE) {
        wb_blame(grid, (WbMessage){.code = WB_SAY_TOO_MANY_COLS,
                                   .line = row->line,
                                   .row = 1,
                                   .found = row->count,
                                   .expected = WB_MAX_SIDE});
    }
    return grid->cols <= WB_MAX_SIDE;
}

int32_t wb_promised_rows(const WbHeader *header, int32_t width) {
    if (header->first <= 0 || header->second <= 0) {
        return 0;
    }
    return width == header->second ? header->first : width == header->first ? header->second : 0;
}

WbMessage wb_header_fault(const WbHeader *header) {
    int32_t least = header->kind == WB_HEADER_NUMBERS ? 1 : 0;
    bool within = wb_min(header->first, header->second) >= least &&
                  wb_max(header->first, header->second) <= WB_MAX_SIDE;
    WbQuote fault = {header->damaged ? WB_SAY_BAD_HEADER : WB_SAY_BAD_SIZE, header->line,
                     header->damaged ? 0 : WB_MAX_SIDE, header->text};
    return within && !header->damaged ? (WbMessage){0} : wb_quote_message(&fault);
}

bool wb_could_be_answer(const WbGrid *grid, int32_t rows, int32_t number) {
    return number >= rows + grid->cols - 2 && number <= 2 * rows * grid->cols;
}

/* Each row has a vote, and a header that gives both the width and the number of rows has more. */
static int32_t likeliest_width(const WbGrid *grid, const WbHeader *header) {
    const int32_t *widths = grid->store->widths;
    const int32_t candidates[] = {widths[0], widths[grid->rows > 1], widths[grid->rows - 1]};
    int32_t best = 0;
    int32_t most_votes = 0;
    for (int index = 0; index < 3; index++) {
        int32_t promised = grid->sized ? wb_promised_rows(header, candidates[index]) : 0;
        int32_t votes = promised == grid->rows ? 2 * WB_MAX_SIDE : promised > 0;
        for (int32_t row = 0; row < grid->rows; row++) {
            votes += 2 * (widths[row] == candidates[index]);
        }
        best = votes > most_votes ? candidates[index] : best;
        most_votes = wb_max(votes, most_votes);
    }
    return best;
}

static WbMessage size_fault(const WbGrid *grid, const WbHeader *header) {
    int32_t promised = wb_promised_rows(header, grid->cols);
    if (promised == 0) {
        WbMessage fault = wb_message_quoting(WB_SAY_SIZE_MISMATCH, header->line, header->text);
        fault.found = grid->rows;
        fault.expected = grid->cols;
        return fault;
    }
    const int32_t *lines = grid->store->lines;
    if (promised < grid->rows) {
        return (WbMessage){.code = WB_SAY_EXTRA_ROW,
                           .line = lines[promised],
                           .row = promised + 1,
                           .expected = promised};
    }
    return (WbMessage){.code = promised > grid->rows ? WB_SAY_MISSING_ROWS : WB_SAY_NOTHING,
                       .line = lines[grid->rows - 1],
                       .found = grid->rows,
                       .expected = promised};
}

void wb_finish_grid(WbGrid *grid, const WbHeader *header) {
    const WbGridStore *store = grid->store;
    grid->cols = likeliest_width(grid, header);
    int32_t sound_rows = grid->fault.row ? grid->fault.row - 1 : grid->rows;
    for (int32_t row = 0; row < sound_rows; row++) {
        if (store->widths[row] != grid->cols) {
            grid->fault = (WbMessage){.code = WB_SAY_ROW_LENGTH,
                                      .line = store->lines[row],
                                      .row = row + 1,
                                      .found = store->widths[row],
                                      .expected = grid->cols};
            break;
        }
    }
    if (grid->sized) {
        WbMessage fault = wb_header_fault(header);
        grid->fault = fault.code         ? fault
                      : grid->fault.code ? grid->fault
                                         : size_fault(grid, header);
    }
}
