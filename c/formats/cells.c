#include "formats/cells.h"

#include "core/puzzle.h"
#include "core/simd.h"
#include "formats/messages.h"

typedef enum { NO_CELL, FLOOR, WALL, START, EXIT, ITEM } Meaning;

typedef struct {
    WbLevel *puzzle;
    const WbGrid *grid;
    uint8_t meanings[256];
    uint8_t floor, wall; /* the usual characters */
    WbCell marked[2];    /* by the letters for start and exit, or -1 */
    WbMessage fault;
} Placer;

static void blame(Placer *placer, WbMessage fault, WbCell cell) {
    const WbGrid *grid = placer->grid;
    fault.line = fault.line ? fault.line : grid->pieces[cell / grid->pieces->count].line;
    fault.row = cell / grid->cols + 1;
    fault.col = cell % grid->cols + 1;
    placer->fault = fault;
}

static void place_cell(Placer *placer, const uint8_t *at, WbCell cell) {
    WbLevel *puzzle = placer->puzzle;
    Meaning meaning = placer->meanings[*at];
    puzzle->grid[cell] = meaning == WALL;
    if (meaning == NO_CELL) {
        blame(placer, wb_message_quoting(WB_SAY_BAD_CELL, 0, (WbSpan){at, at + 1}), cell);
    } else if (meaning == ITEM && puzzle->item_count == WB_MAX_ITEMS) {
        blame(placer, (WbMessage){.code = WB_SAY_TOO_MANY_ITEMS, .expected = WB_MAX_ITEMS}, cell);
    } else if (meaning == ITEM) {
        puzzle->items[puzzle->item_count++] = cell;
    } else if (meaning >= START) {
        if (placer->marked[meaning - START] >= 0) {
            blame(placer, (WbMessage){.code = WB_SAY_SECOND_START + (meaning == EXIT)}, cell);
        }
        placer->marked[meaning - START] = cell;
    }
}

/* The letters of the next block of cells, which lie one or two bytes apart. */
WB_ALWAYS_INLINE WbBytes letters_at(const uint8_t *at, int32_t stride) {
    WbBytes letters = wb_bytes_at(at);
    if (stride == 2) {
#pragma GCC unroll 16
        for (int32_t lane = 0; lane < WB_VECTOR_BYTES; lane++) {
            letters[lane] = at[2 * lane];
        }
    }
    return letters;
}

/* Places a long row in blocks, of which the last may overlap the one before. False if it is not
 * such a row, or a cell is neither of the usual characters. */
static bool place_usual(const Placer *placer, const WbRow *piece, uint8_t *out) {
    const int32_t stride = piece->stride;
    const int32_t last = piece->count - WB_VECTOR_BYTES;
    if (last < 0 || (stride != 1 && stride != 2)) {
        return false;
    }
    const uint8_t *text = piece->text.begin;
    const uint8_t floor = placer->floor;
    const uint8_t wall = placer->wall;
    WbBytes unusual = {0};
    for (int32_t block = 0; block < piece->count; block += WB_VECTOR_BYTES) {
        int32_t cell = wb_min(block, last);
        WbBytes letters = letters_at(text + cell * stride, stride);
        wb_put_bytes(out + cell, wb_equal(letters, wall) & (uint8_t)WB_WALL);
        unusual |= ~(wb_equal(letters, wall) | wb_equal(letters, floor));
    }
    return !wb_any(unusual);
}

static void place_piece(Placer *placer, const WbRow *piece, WbCell first) {
    if (place_usual(placer, piece, placer->puzzle->grid + first)) {
        return;
    }
    const uint8_t *at = piece->text.begin;
    place_cell(placer, at, first);
    for (int32_t index = 1; index < piece->count && !placer->fault.code; index++) {
        at = wb_next_cell(placer->grid, piece, at);
        place_cell(placer, at, first + index);
    }
}

/* Settles the start (`end` is 0) or the exit (1). Their message codes come in such pairs. */
static WbCell place_end(Placer *placer, const WbFacts *facts, const WbFormatInfo *info,
                        const WbOverrides *overrides, int end) {
    const WbLevel *puzzle = placer->puzzle;
    uint32_t part = end ? WB_PART_EXIT : WB_PART_START;
    bool overridden = overrides->given & part;
    const WbOverrides *source = overridden ? overrides : &facts->keys;
    WbCell marked = placer->marked[end];
    WbCell cell = info->start ? marked : wb_implied_end(info, puzzle, end);
    if (source->given & part) {
        WbPlace place = end ? source->exit : source->start;
        if (!wb_cell_at(placer->grid, place)) {
            placer->fault = (WbMessage){.code = WB_SAY_START_OUTSIDE + end,
                                        .line = overridden ? 0 : facts->end_lines[end],
                                        .row = wb_max(0, place.row),
                                        .col = wb_max(0, place.col),
                                        .found = puzzle->rows,
                                        .expected = puzzle->cols};
            return 0;
        }
        cell = (place.row - 1) * puzzle->cols + place.col - 1;
    }
    if (cell < 0) {
        placer->fault =
            (WbMessage){.code = WB_SAY_NO_START + end, .line = placer->grid->pieces->line};
    } else if (!overridden && marked >= 0 && marked != cell) {
        blame(placer, (WbMessage){.code = WB_SAY_SECOND_START + end}, marked);
    } else if (puzzle->grid[cell] == WB_WALL) {
        blame(placer, (WbMessage){.code = WB_SAY_START_ON_WALL + end}, cell);
    } else if (wb_item_at(puzzle, cell) >= 0) {
        blame(placer, (WbMessage){.code = WB_SAY_END_ON_ITEM}, cell);
    }
    return cell;
}

WbMessage wb_place_cells(WbLevel *puzzle, const WbFoundMap *map, const WbFormatInfo *info,
                         const WbOverrides *overrides) {
    const WbGrid *grid = &map->grid;
    Placer placer = {puzzle, grid, .floor = (uint8_t)*info->floor, .wall = (uint8_t)*info->wall,
                     .marked = {-1, -1}};
    const char *const letters[] = {[FLOOR] = info->floor,
                                   [WALL] = info->wall,
                                   [START] = info->start,
                                   [EXIT] = info->exit,
                                   [ITEM] = info->item};
    for (Meaning meaning = FLOOR; meaning <= ITEM; meaning++) {
        for (const char *letter = letters[meaning]; letter && *letter; letter++) {
            placer.meanings[(uint8_t)*letter] = (uint8_t)meaning;
        }
    }
    for (int32_t piece = 0; piece < grid->piece_count && !placer.fault.code; piece++) {
        place_piece(&placer, &grid->pieces[piece], piece * grid->pieces->count);
    }
    if (!placer.fault.code) {
        puzzle->start = place_end(&placer, &map->facts, info, overrides, 0);
    }
    if (!placer.fault.code) {
        puzzle->exit = place_end(&placer, &map->facts, info, overrides, 1);
    }
    return placer.fault;
}
