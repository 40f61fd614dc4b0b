#include "hunt/reshape.h"

#include <string.h>

#include "core/arena.h"
#include "core/puzzle.h"

static WbCell moved(const WbLevel *from, WbCell cell, int32_t orientation, int32_t margin) {
    int32_t row = cell / from->cols;
    int32_t col = cell % from->cols;
    row = margin + (orientation & WB_FLIP_ROWS ? from->rows - 1 - row : row);
    col = margin + (orientation & WB_FLIP_COLS ? from->cols - 1 - col : col);
    return orientation & WB_TRANSPOSE ? col * (from->rows + 2 * margin) + row
                                      : row * (from->cols + 2 * margin) + col;
}

static bool reshape(WbLevel *puzzle, int32_t orientation, int32_t margin, WbArena *arena) {
    WbLevel to = *puzzle;
    to.rows = (orientation & WB_TRANSPOSE ? puzzle->cols : puzzle->rows) + 2 * margin;
    to.cols = (orientation & WB_TRANSPOSE ? puzzle->rows : puzzle->cols) + 2 * margin;
    to.grid = WB_NEW(arena, uint8_t, wb_cell_count(&to));
    if (!to.grid) {
        return false;
    }
    memset(to.grid, WB_WALL, (size_t)wb_cell_count(&to));
    for (WbCell cell = 0; cell < wb_cell_count(puzzle); cell++) {
        to.grid[moved(puzzle, cell, orientation, margin)] = puzzle->grid[cell];
    }
    to.start = moved(puzzle, puzzle->start, orientation, margin);
    to.exit = moved(puzzle, puzzle->exit, orientation, margin);
    for (int32_t item = 0; item < puzzle->item_count; item++) {
        to.items[item] = moved(puzzle, puzzle->items[item], orientation, margin);
    }
    *puzzle = to;
    return true;
}

bool wb_orient(WbLevel *puzzle, int32_t orientation, WbArena *arena) {
    return reshape(puzzle, orientation, 0, arena);
}

bool wb_frame(WbLevel *puzzle, WbArena *arena) {
    return reshape(puzzle, 0, 1, arena);
}
