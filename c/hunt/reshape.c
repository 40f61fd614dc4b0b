#include "hunt/reshape.h"

#include <string.h>

#include "core/arena.h"
#include "core/puzzle.h"

typedef struct {
    int32_t at[2]; /* by WbAxis */
} Place;

static Place place_of(const WbLevel *level, WbCell cell) {
    return (Place){{cell / level->cols, cell % level->cols}};
}

static WbCell cell_of(const WbLevel *level, Place place) {
    return place.at[WB_ROWS] * level->cols + place.at[WB_COLS];
}

/* An all-wall level of the new size, with the rules of the old. */
static bool resized(WbLevel *to, const WbLevel *from, int32_t rows, int32_t cols, WbArena *arena) {
    *to = *from;
    to->rows = rows;
    to->cols = cols;
    to->grid = WB_NEW(arena, uint8_t, rows * cols);
    return to->grid && memset(to->grid, WB_WALL, (size_t)rows * (size_t)cols);
}

bool wb_is_taken(const WbLevel *level, WbCell cell) {
    return cell == level->start || cell == level->exit || wb_item_at(level, cell) >= 0;
}

/* ---- Changes that keep every cell ---- */

typedef struct {
    int32_t orientation, margin;
    WbAxis axis;
    int32_t gap_after; /* along `axis`; INT32_MAX for none */
} Motion;

static WbCell moved(const WbLevel *from, const WbLevel *to, Motion motion, WbCell cell) {
    if (cell == WB_NO_CELL) {
        return cell;
    }
    Place place = place_of(from, cell);
    place.at[motion.axis] += place.at[motion.axis] > motion.gap_after;
    int32_t row = place.at[WB_ROWS];
    int32_t col = place.at[WB_COLS];
    row = motion.margin + (motion.orientation & WB_FLIP_ROWS ? from->rows - 1 - row : row);
    col = motion.margin + (motion.orientation & WB_FLIP_COLS ? from->cols - 1 - col : col);
    return motion.orientation & WB_TRANSPOSE ? col * to->cols + row : row * to->cols + col;
}

static bool move_all(WbLevel *level, Motion motion, int32_t rows, int32_t cols, WbArena *arena) {
    WbLevel to;
    if (!resized(&to, level, rows, cols, arena)) {
        return false;
    }
    for (WbCell cell = 0; cell < wb_cell_count(level); cell++) {
        to.grid[moved(level, &to, motion, cell)] = level->grid[cell];
    }
    to.start = moved(level, &to, motion, level->start);
    to.exit = moved(level, &to, motion, level->exit);
    for (int32_t item = 0; item < level->item_count; item++) {
        to.items[item] = moved(level, &to, motion, level->items[item]);
    }
    *level = to;
    return true;
}

bool wb_orient(WbLevel *level, int32_t orientation, WbArena *arena) {
    bool swaps = orientation & WB_TRANSPOSE;
    return move_all(level, (Motion){.orientation = orientation, .gap_after = INT32_MAX},
                    swaps ? level->cols : level->rows, swaps ? level->rows : level->cols, arena);
}

bool wb_pad(WbLevel *level, int32_t margin, int32_t rows, int32_t cols, WbArena *arena) {
    return move_all(level, (Motion){.margin = margin, .gap_after = INT32_MAX}, rows, cols, arena);
}

bool wb_frame(WbLevel *level, WbArena *arena) {
    return wb_pad(level, 1, level->rows + 2, level->cols + 2, arena);
}

bool wb_repeat_line(WbLevel *level, WbAxis axis, int32_t line, WbArena *arena) {
    bool in_corner = level->exit == wb_cell_count(level) - 1;
    if (!move_all(level, (Motion){.axis = axis, .gap_after = line}, level->rows + (axis == WB_ROWS),
                  level->cols + (axis == WB_COLS), arena)) {
        return false;
    }
    for (int32_t along = 0; along < wb_side(level, !axis); along++) {
        Place place = {{along, along}};
        place.at[axis] = line;
        bool is_wall = level->grid[cell_of(level, place)] == WB_WALL;
        place.at[axis]++;
        level->grid[cell_of(level, place)] = is_wall ? WB_WALL : WB_FLOOR;
    }
    level->exit = in_corner ? wb_cell_count(level) - 1 : level->exit;
    return true;
}

/* ---- Cuts ---- */

static bool is_cut(const WbLevel *level, WbCut cut, WbCell cell) {
    int32_t line = place_of(level, cell).at[cut.axis];
    return line >= cut.first && line < cut.first + cut.count;
}

static WbCell slid(const WbLevel *from, const WbLevel *to, WbCut cut, WbCell cell) {
    Place place = place_of(from, cell);
    if (is_cut(from, cut, cell)) {
        place.at[cut.axis] = wb_max(wb_min(cut.first, wb_side(to, cut.axis) - 1 - cut.margin), 0);
    } else if (place.at[cut.axis] >= cut.first) {
        place.at[cut.axis] -= cut.count;
    }
    return cell_of(to, place);
}

/* Brings a cell's tile with it. */
static WbCell slide(const WbLevel *from, WbLevel *to, WbCut cut, WbCell cell) {
    WbCell after = cell == WB_NO_CELL ? cell : slid(from, to, cut, cell);
    if (after != WB_NO_CELL) {
        to->grid[after] = from->grid[cell];
    }
    return after;
}

bool wb_cut(WbLevel *level, WbCut cut, WbArena *arena) {
    WbLevel to;
    if (!resized(&to, level, level->rows - (cut.axis == WB_ROWS ? cut.count : 0),
                 level->cols - (cut.axis == WB_COLS ? cut.count : 0), arena)) {
        return false;
    }
    /* Cutting rows removes one run of cells; cutting columns, one run from each row. */
    size_t unit = cut.axis == WB_ROWS ? (size_t)level->cols : 1;
    size_t before = (size_t)cut.first * unit;
    size_t kept = (size_t)wb_side(&to, cut.axis) * unit;
    size_t whole = (size_t)wb_side(level, cut.axis) * unit;
    for (size_t run = 0; run < (cut.axis == WB_ROWS ? 1 : (size_t)level->rows); run++) {
        memcpy(to.grid + run * kept, level->grid + run * whole, before);
        memcpy(to.grid + run * kept + before, level->grid + (run + 1) * whole - (kept - before),
               kept - before);
    }
    to.start = slide(level, &to, cut, level->start);
    to.exit = slide(level, &to, cut, level->exit);
    to.item_count = 0;
    for (int32_t item = 0; item < level->item_count; item++) {
        WbCell cell = level->items[item];
        if ((cut.saves || !is_cut(level, cut, cell)) &&
            !wb_is_taken(&to, slid(level, &to, cut, cell))) {
            to.items[to.item_count] = slide(level, &to, cut, cell);
            to.item_count++;
        }
    }
    for (WbCell cell = 0; cut.saves && cell < wb_cell_count(level); cell++) {
        if (level->grid[cell] > WB_WALL && is_cut(level, cut, cell) &&
            !wb_is_taken(&to, slid(level, &to, cut, cell))) {
            slide(level, &to, cut, cell);
        }
    }
    *level = to;
    return true;
}
