/* Delta debugging: try to drop halves, then quarters, and so on down to single things, and keep
 * each change that still fails. Coarse cuts of every kind come before fine ones of any, so that a
 * large map has lost most of its bulk if time runs out. */
#include "hunt/shrink.h"

#include <string.h>

#include "core/arena.h"
#include "core/puzzle.h"

enum { ROWS, COLS, FINER = 16 };

typedef struct {
    WbLevel *best;
    const WbShrinker *shrinker;
    uint8_t *spare; /* a grid for candidates */
    bool changed, stopped;
} Shrink;

static bool attempt(Shrink *shrink, const WbLevel *candidate) {
    if (shrink->stopped) {
        return false;
    }
    WbProbe probe = shrink->shrinker->probe(shrink->shrinker->context, candidate);
    shrink->stopped = probe == WB_PROBE_STOP;
    if (probe != WB_PROBE_FAILS) {
        return false;
    }
    uint8_t *grid = shrink->best->grid;
    memmove(grid, candidate->grid, (size_t)wb_cell_count(candidate));
    *shrink->best = *candidate;
    shrink->best->grid = grid;
    shrink->changed = true;
    return true;
}

static void lower_breaks(Shrink *shrink) {
    for (int32_t step = shrink->best->rules.breaks; step > 0; step /= 2) {
        WbLevel candidate = *shrink->best;
        candidate.rules.breaks -= step;
        if (candidate.rules.breaks >= 0) {
            attempt(shrink, &candidate);
        }
    }
}

static void drop_items(Shrink *shrink) {
    for (int32_t item = shrink->best->item_count - 1; item >= 0; item--) {
        WbLevel candidate = *shrink->best;
        candidate.items[item] = candidate.items[--candidate.item_count];
        attempt(shrink, &candidate);
    }
}

/* ---- Rows and columns ---- */

typedef struct {
    int32_t axis, first, count;
} Cut;

static int32_t side(const WbLevel *puzzle, int32_t axis) {
    return axis == ROWS ? puzzle->rows : puzzle->cols;
}

static bool is_cut(const WbLevel *puzzle, Cut cut, WbCell cell) {
    int32_t line = cut.axis == ROWS ? cell / puzzle->cols : cell % puzzle->cols;
    return line >= cut.first && line < cut.first + cut.count;
}

/* Where `cell` lies after the cut. A cell that is cut slides onto the next line that is left. */
static WbCell slide(const Shrink *shrink, Cut cut, WbCell cell, WbLevel *after) {
    int32_t place[2] = {cell / shrink->best->cols, cell % shrink->best->cols};
    if (is_cut(shrink->best, cut, cell)) {
        int32_t last = side(after, cut.axis) - 1 - shrink->shrinker->keeps_border;
        place[cut.axis] = wb_max(wb_min(cut.first, last), 0);
    } else if (place[cut.axis] >= cut.first) {
        place[cut.axis] -= cut.count;
    }
    WbCell moved = place[ROWS] * after->cols + place[COLS];
    after->grid[moved] = WB_FLOOR;
    return moved;
}

static bool attempt_cut(Shrink *shrink, Cut cut, bool saves_items) {
    const WbLevel *best = shrink->best;
    WbLevel after = *best;
    after.grid = shrink->spare;
    *(cut.axis == ROWS ? &after.rows : &after.cols) -= cut.count;
    /* Cutting rows removes one run of cells; cutting columns, one run from each row. */
    size_t unit = cut.axis == ROWS ? (size_t)best->cols : 1;
    size_t before = (size_t)cut.first * unit;
    size_t kept = (size_t)side(&after, cut.axis) * unit;
    size_t whole = (size_t)side(best, cut.axis) * unit;
    for (size_t run = 0; run < (cut.axis == ROWS ? 1 : (size_t)best->rows); run++) {
        memcpy(after.grid + run * kept, best->grid + run * whole, before);
        memcpy(after.grid + run * kept + before, best->grid + (run + 1) * whole - (kept - before),
               kept - before);
    }
    after.start = slide(shrink, cut, best->start, &after);
    after.exit = slide(shrink, cut, best->exit, &after);
    after.item_count = 0;
    bool saved = false;
    for (int32_t item = 0; item < best->item_count; item++) {
        bool in_cut = is_cut(best, cut, best->items[item]);
        if (!in_cut || saves_items) {
            WbCell cell = slide(shrink, cut, best->items[item], &after);
            if (cell != after.start && cell != after.exit && wb_item_at(&after, cell) < 0) {
                after.items[after.item_count++] = cell;
                saved |= in_cut;
            }
        }
    }
    return saved == saves_items && attempt(shrink, &after);
}

/* Tries to cut each of `parts` bands, unless a coarser round has had bands of one line already. */
static void cut_bands(Shrink *shrink, int32_t axis, int32_t parts) {
    int32_t margin = shrink->shrinker->keeps_border;
    Cut cut = {axis, margin, 0};
    while (!shrink->stopped) {
        int32_t lines = side(shrink->best, axis) - 2 * margin;
        cut.count = wb_min((lines + parts - 1) / parts, margin + lines - cut.first);
        if (cut.count < 1 || lines <= parts / 2) {
            return;
        }
        if (!attempt_cut(shrink, cut, false) && !attempt_cut(shrink, cut, true)) {
            cut.first += cut.count;
        } else if (cut.count > 1) {
            cut.first = margin;
        }
    }
}

/* The bands leave a frame alone, but a line of it can go where the next one could serve. */
static void cut_frame(Shrink *shrink, int32_t axis) {
    for (int32_t far = 0; far < 2 && side(shrink->best, axis) > 2; far++) {
        attempt_cut(shrink, (Cut){axis, far * (side(shrink->best, axis) - 1), 1}, false);
    }
}

/* ---- Walls ---- */

static bool is_loose_wall(const Shrink *shrink, WbCell cell) {
    const WbLevel *best = shrink->best;
    if (best->grid[cell] != WB_WALL || !shrink->shrinker->keeps_border) {
        return best->grid[cell] == WB_WALL;
    }
    int32_t row = cell / best->cols;
    int32_t col = cell % best->cols;
    return row > 0 && row < best->rows - 1 && col > 0 && col < best->cols - 1;
}

/* Tries to clear each of `parts` groups of walls. False once the groups are single walls. */
static bool clear_walls(Shrink *shrink, int32_t parts) {
    int32_t cells = wb_cell_count(shrink->best);
    int32_t walls = 0;
    for (WbCell cell = 0; cell < cells; cell++) {
        walls += is_loose_wall(shrink, cell);
    }
    int32_t group = (walls + parts - 1) / parts;
    for (WbCell cell = 0; cell < cells && group > 0 && !shrink->stopped;) {
        WbLevel candidate = *shrink->best;
        candidate.grid = memcpy(shrink->spare, candidate.grid, (size_t)cells);
        int32_t cleared = 0;
        for (; cell < cells && cleared < group; cell++) {
            if (is_loose_wall(shrink, cell)) {
                candidate.grid[cell] = WB_FLOOR;
                cleared++;
            }
        }
        if (cleared > 0) {
            attempt(shrink, &candidate);
        }
    }
    return group > 1;
}

/* One try of everything, in at most `max_parts` parts. True if finer parts remain. */
static bool sweep(Shrink *shrink, int32_t max_parts) {
    lower_breaks(shrink);
    drop_items(shrink);
    for (int32_t parts = 2; parts <= max_parts; parts *= 2) {
        cut_bands(shrink, ROWS, parts);
        cut_bands(shrink, COLS, parts);
    }
    if (shrink->shrinker->keeps_border) {
        cut_frame(shrink, ROWS);
        cut_frame(shrink, COLS);
    }
    bool coarse = true;
    for (int32_t parts = 1; coarse && parts <= max_parts && !shrink->stopped; parts *= 4) {
        coarse = clear_walls(shrink, parts);
    }
    return coarse || wb_max(shrink->best->rows, shrink->best->cols) > max_parts;
}

bool wb_shrink(WbLevel *puzzle, const WbShrinker *shrinker, WbMemory *memory) {
    WbArena scratch = wb_arena(memory);
    Shrink shrink = {puzzle, shrinker, WB_NEW(&scratch, uint8_t, wb_cell_count(puzzle)), false,
                     false};
    shrink.stopped = !shrink.spare;
    for (int32_t max_parts = FINER; !shrink.stopped;) {
        shrink.changed = false;
        bool finer_remain = sweep(&shrink, max_parts);
        if (!shrink.changed && !finer_remain) {
            break;
        }
        max_parts *= shrink.changed ? 1 : FINER;
    }
    wb_arena_release(&scratch);
    return !shrink.stopped;
}
