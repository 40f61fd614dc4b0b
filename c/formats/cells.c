/* Most of a large grid is two symbols, so both passes take whole blocks of those at once. */
#include "formats/cells.h"

#include "core/simd.h"
#include "formats/unicode.h"

enum { UNSEEN = 255, MOST_BLOCKS = 255 };

/* Counts the blocks from `cell` that hold only two symbols, and returns the cell after them. */
static WbCell count_blocks(WbCensus *census, const WbGrid *grid, WbCell cell, uint8_t one,
                           uint8_t other) {
    const uint8_t *cells = grid->store->cells;
    const WbCell last = grid->cell_count - WB_VECTOR_BYTES;
    const WbCell first = cell;
    WbBytes tally = {0};
    for (int blocks = 0; cell <= last && blocks < MOST_BLOCKS; blocks++, cell += WB_VECTOR_BYTES) {
        WbBytes bytes = wb_bytes_at(cells + cell);
        if (wb_any(~(wb_equal(bytes, one) | wb_equal(bytes, other)))) {
            break;
        }
        tally -= wb_equal(bytes, one);
    }
    int32_t ones = 0;
    for (int lane = 0; lane < WB_VECTOR_BYTES && cell > first; lane++) {
        ones += tally[lane];
    }
    census->uses[census->places[one]].count += ones;
    census->uses[census->places[other]].count += cell - first - ones;
    return cell;
}

/* The places of the two commonest symbols so far, which are one if there is no other. */
static void commonest(const WbCensus *census, int32_t places[2]) {
    places[0] = places[1] = 0;
    for (int32_t place = 1; place < census->count; place++) {
        int32_t count = census->uses[place].count;
        if (count > census->uses[places[0]].count) {
            places[1] = places[0];
            places[0] = place;
        } else if (places[1] == places[0] || count > census->uses[places[1]].count) {
            places[1] = place;
        }
    }
}

void wb_take_census(WbCensus *census, const WbGrid *grid) {
    const uint8_t *cells = grid->store->cells;
    census->count = 0;
    memset(census->places, UNSEEN, sizeof census->places);
    for (WbCell cell = 0; cell < grid->cell_count;) {
        for (int step = 0; step < WB_VECTOR_BYTES && cell < grid->cell_count; step++, cell++) {
            uint8_t symbol = cells[cell];
            if (census->places[symbol] == UNSEEN && census->count < WB_MAX_SYMBOLS) {
                bool surplus = census->count == WB_MAX_SYMBOLS - 1;
                uint32_t code = symbol < 0x80 ? symbol : grid->model.wide[symbol - 0x80];
                census->uses[census->count] =
                    (WbSymbolUse){surplus ? WB_REPLACEMENT_CHARACTER : code, 0, WB_NO_MEANING};
                census->stored[census->count] = symbol;
                census->first[census->count++] = cell;
            }
            if (census->places[symbol] == UNSEEN) {
                census->places[symbol] = (uint8_t)(census->count - 1);
            }
            census->uses[census->places[symbol]].count++;
        }
        int32_t pair[2];
        commonest(census, pair);
        cell = count_blocks(census, grid, cell, census->stored[pair[0]], census->stored[pair[1]]);
    }
}

void wb_translate_cells(const WbGrid *grid, const WbCensus *census, const uint8_t *tiles) {
    uint8_t *cells = grid->store->cells;
    const int32_t count = grid->cell_count;
    int32_t pair[2];
    commonest(census, pair);
    const uint8_t one = census->stored[pair[0]];
    const uint8_t other = census->stored[pair[1]];
    const uint8_t one_tile = tiles[pair[0]];
    const uint8_t other_tile = tiles[pair[1]];
    for (WbCell cell = 0; cell < count;) {
        if (count - cell >= WB_VECTOR_BYTES) {
            WbBytes ones = wb_equal(wb_bytes_at(cells + cell), one);
            WbBytes others = wb_equal(wb_bytes_at(cells + cell), other);
            if (!wb_any(~(ones | others))) {
                wb_put_bytes(cells + cell, (ones & one_tile) | (others & other_tile));
                cell += WB_VECTOR_BYTES;
                continue;
            }
        }
        for (int step = 0; step < WB_VECTOR_BYTES && cell < count; step++, cell++) {
            cells[cell] = tiles[census->places[cells[cell]]];
        }
    }
}
