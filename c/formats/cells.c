/* The two passes over every cell. A grid has few symbols, so each takes them a block at a time. */
#include "core/puzzle.h"
#include "core/simd.h"
#include "formats/interpret.h"
#include "formats/unicode.h"

/* A lane of a tally counts no further than 255. */
enum { STRETCH = 255 * WB_VECTOR_BYTES };

static int32_t count_symbol(const uint8_t *cells, int32_t length, uint8_t symbol) {
    WbBytes tally = {0};
    int32_t count = 0;
    for (; length >= WB_VECTOR_BYTES; length -= WB_VECTOR_BYTES, cells += WB_VECTOR_BYTES) {
        tally -= wb_equal(wb_bytes_at(cells), symbol);
    }
    for (int32_t lane = 0; lane < WB_VECTOR_BYTES; lane++) {
        count += tally[lane] + (lane < length && cells[lane] == symbol);
    }
    return count;
}

void wb_take_census(WbCensus *census, const WbGrid *grid) {
    const uint8_t *cells = grid->store->cells;
    bool seen[256] = {0};
    for (WbCell first = 0; first < grid->model.cells; first += STRETCH) {
        int32_t length = wb_min(STRETCH, grid->model.cells - first);
        WbCell cell = first;
        for (int32_t place = 0, left = length; left > 0 && place < WB_MAX_SYMBOLS; place++) {
            if (place == census->count) {
                while (seen[cells[cell]]) {
                    cell++;
                }
                uint8_t symbol = census->stored[census->count++] = cells[cell];
                uint32_t code = symbol < 0x80 ? symbol : grid->model.wide[symbol - 0x80];
                census->uses[place].code =
                    place + 1 < WB_MAX_SYMBOLS ? code : WB_REPLACEMENT_CHARACTER;
                census->first[place] = cell;
                seen[symbol] = true;
            }
            int32_t count = count_symbol(cells + first, length, census->stored[place]);
            census->uses[place].count += count;
            left -= count;
        }
    }
}

/* The store has room after the cells, so the last block may run over. */
void wb_translate_cells(const WbGrid *grid, const WbCensus *census, const uint8_t *tiles) {
    const uint8_t *end = grid->store->cells + grid->model.cells;
    WbBytes symbols[WB_MAX_SYMBOLS];
    WbBytes values[WB_MAX_SYMBOLS];
    int32_t count = 0;
    for (int32_t place = 0; place < census->count; place++) {
        symbols[count] = (WbBytes){0} + census->stored[place];
        values[count] = (WbBytes){0} + tiles[place];
        count += tiles[place] != WB_FLOOR;
    }
    for (uint8_t *at = grid->store->cells; at < end; at += WB_VECTOR_BYTES) {
        WbBytes block = {0};
        for (int32_t place = 0; place < count; place++) {
            block |= (WbBytes)(wb_bytes_at(at) == symbols[place]) & values[place];
        }
        wb_put_bytes(at, block);
    }
}
