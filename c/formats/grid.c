#include "formats/grid.h"

#include "core/puzzle.h"
#include "formats/messages.h"

uint32_t wb_cell_at(const WbGrid *grid, WbPlace place) {
    if (place.row < 1 || place.row > grid->rows || place.col < 1 || place.col > grid->cols) {
        return 0;
    }
    WbCell cell = (place.row - 1) * grid->cols + place.col - 1;
    const WbRow *piece = &grid->pieces[cell / grid->pieces->count];
    int32_t index = cell % piece->count;
    const uint8_t *at = piece->text.begin + index * piece->stride;
    for (; piece->stride == 0 && index > 0; index--) {
        at = wb_next_cell(grid, piece, at);
    }
    return WB_CELL_BITS[*at];
}

bool wb_could_be_answer(const WbGrid *grid, int32_t number) {
    int32_t direct = grid->rows + grid->cols - 2;
    int64_t most_waits = wb_max(0, direct - 2);
    return number >= direct && number <= (int64_t)grid->rows * grid->cols + most_waits;
}

void wb_note_ignored(WbGrid *grid, int32_t line, WbSpan text) {
    grid->note = wb_message_quoting(WB_SAY_IGNORED_TEXT, line, text);
}
