#include "core/puzzle.h"

#include "core/arena.h"
#include "core/simd.h"

bool wb_puzzle_blank(WbLevel *puzzle, int32_t rows, int32_t cols, WbArena *arena) {
    *puzzle = (WbLevel){.rows = rows, .cols = cols, .exit = rows * cols - 1};
    puzzle->grid = WB_NEW_ZEROED(arena, uint8_t, wb_cell_count(puzzle));
    return puzzle->grid != NULL;
}

bool wb_puzzle_copy(WbLevel *copy, const WbLevel *puzzle, WbArena *arena) {
    uint8_t *grid = WB_NEW(arena, uint8_t, wb_cell_count(puzzle));
    if (!grid) {
        return false;
    }
    memcpy(grid, puzzle->grid, (size_t)wb_cell_count(puzzle));
    *copy = *puzzle;
    copy->grid = grid;
    return true;
}

int32_t wb_item_at(const WbLevel *puzzle, WbCell cell) {
    for (int32_t item = 0; item < puzzle->item_count; item++) {
        if (puzzle->items[item] == cell) {
            return item;
        }
    }
    return -1;
}

static bool stands_on(const WbLevel *level, WbCell cell, uint8_t last_tile) {
    return cell >= 0 && cell < wb_cell_count(level) && level->grid[cell] <= last_tile;
}

/* Bit WB_TILE_COUNT stands for every value that is no tile. */
static WbTiles tiles_among(const uint8_t *grid, int32_t cells) {
    WbTiles tiles = 0;
    for (int32_t cell = 0; cell < cells; cell++) {
        tiles |= 1U << wb_min(grid[cell], WB_TILE_COUNT);
    }
    return tiles;
}

/* Most of any map is floor and wall, which is passed over a block at a time. */
static WbTiles tiles_of(const uint8_t *grid, int32_t cells) {
    enum { BLOCK = 4 * WB_VECTOR_BYTES };
    WbTiles tiles = 0;
    int32_t cell = 0;
    for (; cell + BLOCK <= cells; cell += BLOCK) {
        const uint8_t *at = grid + cell;
        WbBytes bits = wb_bytes_at(at) | wb_bytes_at(at + BLOCK / 4) | wb_bytes_at(at + BLOCK / 2) |
                       wb_bytes_at(at + BLOCK * 3 / 4);
        if (wb_any(bits & (uint8_t)~WB_WALL)) {
            tiles |= tiles_among(at, BLOCK);
        }
    }
    return (tiles | tiles_among(grid + cell, cells - cell)) & ~(WbTiles)WB_PLAIN_TILES;
}

static WbDefect rule_defect(const WbRuleSet *rules) {
    if (rules->breaks < 0) {
        return WB_BAD_BREAKS;
    }
    if ((unsigned)rules->walls > WB_WALLS_CLOSE || (unsigned)rules->count > WB_COUNT_CELLS) {
        return WB_BAD_RULE;
    }
    bool known = (unsigned)rules->goal <= WB_GOAL_WALLS && (unsigned)rules->exits <= WB_EXITS_EDGE;
    return known && rules->jumps >= 0 && rules->deadline >= 0 ? WB_SOUND : WB_BAD_LEVEL_RULE;
}

static WbDefect place_defect(const WbLevel *level, WbTiles tiles) {
    uint8_t under_ends = level->rules.walled_ends ? WB_WALL : WB_FLOOR;
    if (!stands_on(level, level->start, under_ends)) {
        return WB_BAD_START;
    }
    if (level->rules.exits != WB_EXITS_MARKED) {
        if (level->exit != WB_NO_CELL || tiles & 1U << WB_EXIT) {
            return WB_STRAY_EXIT;
        }
    } else if (!stands_on(level, level->exit, under_ends)) {
        return WB_BAD_EXIT;
    }
    for (int32_t item = 0; item < level->item_count; item++) {
        WbCell cell = level->items[item];
        if (!stands_on(level, cell, WB_FLOOR) || cell == level->start || cell == level->exit ||
            wb_item_at(level, cell) != item) {
            return WB_BAD_ITEM;
        }
    }
    return WB_SOUND;
}

WbDefect wb_inspect(const WbLevel *level, WbTiles *tiles) {
    if (level->rows < 1 || level->rows > WB_MAX_SIDE || level->cols < 1 ||
        level->cols > WB_MAX_SIDE) {
        return WB_BAD_SIZE;
    }
    if (level->item_count < 0 || level->item_count > WB_MAX_ITEMS) {
        return WB_BAD_ITEM_COUNT;
    }
    WbDefect defect = rule_defect(&level->rules);
    if (defect != WB_SOUND) {
        return defect;
    }
    if (!level->grid) {
        return WB_BAD_GRID;
    }
    *tiles = tiles_of(level->grid, wb_cell_count(level));
    return *tiles >> WB_TILE_COUNT ? WB_BAD_TILE : place_defect(level, *tiles);
}

WbDefect wb_level_defect(const WbLevel *level) {
    WbTiles tiles = 0;
    return wb_inspect(level, &tiles);
}

const char *wb_defect_message(WbDefect defect) {
    static const char *const messages[] = {
        [WB_SOUND] = "The puzzle is sound.",
        [WB_BAD_SIZE] = "Rows and columns must each be from 1 to 4096.",
        [WB_BAD_ITEM_COUNT] = "A map holds at most 20 items.",
        [WB_BAD_BREAKS] = "K must be a whole number from 0 to 2147483647.",
        [WB_BAD_RULE] = "Walls must be stay or close, and the count steps or cells.",
        [WB_BAD_GRID] = "Every cell must be floor (0) or wall (1).",
        [WB_BAD_START] = "The start must be on the map and not on a wall.",
        [WB_BAD_EXIT] = "The exit must be on the map and not on a wall.",
        [WB_BAD_ITEM] = "Each item needs a floor cell of its own, apart from start and exit.",
        [WB_BAD_LEVEL_RULE] = "The goal or exits are unknown, or jumps or the deadline negative.",
        [WB_BAD_TILE] = "Every cell must be a kind of cell, from 0 to 16.",
        [WB_STRAY_EXIT] = "No exit may be marked when there is none, or the edge is the exit.",
    };
    return messages[defect];
}

int32_t wb_level_answer(const WbRuleSet *rules, int32_t steps) {
    return steps >= 0 && rules->count == WB_COUNT_CELLS ? steps + 1 : steps;
}

int32_t wb_result_answer(const WbRuleSet *rules, const WbResult *result) {
    bool by_walls = rules->goal == WB_GOAL_WALLS && result->steps >= 0;
    return by_walls ? result->breaks : wb_level_answer(rules, result->steps);
}

const char *wb_status_name(WbStatus status) {
    static const char *const names[] = {"shortest", "no-route", "best-found", "unknown", "invalid"};
    return names[status];
}
