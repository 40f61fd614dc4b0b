#include "core/puzzle.h"

#include "core/arena.h"
#include "core/lanes.h"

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

static bool is_floor(const WbLevel *puzzle, WbCell cell) {
    return cell >= 0 && cell < wb_cell_count(puzzle) && puzzle->grid[cell] == WB_FLOOR;
}

static bool is_floor_and_wall_only(const uint8_t *grid, int32_t cells) {
    WbBytes bits = {0};
    int32_t cell = 0;
    for (; cell + WB_LANE_BYTES <= cells; cell += WB_LANE_BYTES) {
        bits |= wb_bytes_at(grid + cell);
    }
    for (; cell < cells; cell++) {
        bits |= grid[cell];
    }
    return !wb_any(bits & (uint8_t)~WB_WALL);
}

WbDefect wb_level_defect(const WbLevel *puzzle) {
    const WbRuleSet *rules = &puzzle->rules;
    if (puzzle->rows < 1 || puzzle->rows > WB_MAX_SIDE || puzzle->cols < 1 ||
        puzzle->cols > WB_MAX_SIDE) {
        return WB_BAD_SIZE;
    }
    if (puzzle->item_count < 0 || puzzle->item_count > WB_MAX_ITEMS) {
        return WB_BAD_ITEM_COUNT;
    }
    if (rules->breaks < 0) {
        return WB_BAD_BREAKS;
    }
    if ((unsigned)rules->walls > WB_WALLS_CLOSE || (unsigned)rules->count > WB_COUNT_CELLS) {
        return WB_BAD_RULE;
    }
    if (!puzzle->grid || !is_floor_and_wall_only(puzzle->grid, wb_cell_count(puzzle))) {
        return WB_BAD_GRID;
    }
    if (!is_floor(puzzle, puzzle->start)) {
        return WB_BAD_START;
    }
    if (!is_floor(puzzle, puzzle->exit)) {
        return WB_BAD_EXIT;
    }
    for (int32_t item = 0; item < puzzle->item_count; item++) {
        WbCell cell = puzzle->items[item];
        if (!is_floor(puzzle, cell) || cell == puzzle->start || cell == puzzle->exit ||
            wb_item_at(puzzle, cell) != item) {
            return WB_BAD_ITEM;
        }
    }
    return WB_SOUND;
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
    };
    return messages[defect];
}

int32_t wb_level_answer(const WbRuleSet *rules, int32_t steps) {
    return steps >= 0 && rules->count == WB_COUNT_CELLS ? steps + 1 : steps;
}
