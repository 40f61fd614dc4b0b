#include "core/puzzle.h"
#include "formats/formats.h"

#define ZERO_IS_FLOOR .floor = "0", .wall = "1"
#define ONE_IS_FLOOR .floor = "1", .wall = "0"
#define LETTERS .floor = ".", .wall = "#", .start = "Ss", .exit = "Ee", .item = "Xx"

static const WbFormatInfo FORMATS[WB_FORMAT_END] = {
    [WB_FORMAT_2206] = {"2206", "rows cols, 0 floor, 1 wall; K=1", .layout = WB_LAYOUT_ROWS_COLS,
                        ZERO_IS_FLOOR, .rules = {.breaks = 1, .count = WB_COUNT_CELLS}},
    [WB_FORMAT_14442] = {"14442", "rows cols K, 0 floor, 1 wall", .layout = WB_LAYOUT_ROWS_COLS,
                         ZERO_IS_FLOOR, .states_breaks = true, .rules = {.count = WB_COUNT_CELLS}},
    [WB_FORMAT_16933] = {"16933", "rows cols K, 0 floor, 1 wall; day and night",
                         .layout = WB_LAYOUT_ROWS_COLS, ZERO_IS_FLOOR, .states_breaks = true,
                         .rules = {.day_night = true, .count = WB_COUNT_CELLS}},
    [WB_FORMAT_17244] = {"17244", "cols rows, . floor, # wall, S, E, X item; K=0",
                         .layout = WB_LAYOUT_COLS_ROWS, LETTERS},
    [WB_FORMAT_2178] = {"2178", "rows cols, 1 floor, 0 wall; K=0", .layout = WB_LAYOUT_ROWS_COLS,
                        ONE_IS_FLOOR, .rules = {.count = WB_COUNT_CELLS}},
    [WB_FORMAT_14923] = {"14923", "rows cols, start, exit, 0 floor, 1 wall; K=1",
                         .layout = WB_LAYOUT_ENDS, ZERO_IS_FLOOR, .rules = {.breaks = 1}},
    [WB_FORMAT_LEETCODE_1293] = {"leetcode-1293", "JSON rows, then k; 0 floor, 1 wall",
                                 .layout = WB_LAYOUT_JSON_ROWS, ZERO_IS_FLOOR,
                                 .states_breaks = true},
    [WB_FORMAT_PROGRAMMERS_1844] = {"programmers-1844", "JSON rows, 1 floor, 0 wall; K=0",
                                    .layout = WB_LAYOUT_JSON_ROWS, ONE_IS_FLOOR,
                                    .rules = {.count = WB_COUNT_CELLS}},
    [WB_FORMAT_PROGRAMMERS_159993] = {"programmers-159993",
                                      "JSON strings, O floor, X wall, S, E, L item; K=0",
                                      .layout = WB_LAYOUT_JSON_STRINGS, .floor = "Oo", .wall = "Xx",
                                      .start = "Ss", .exit = "Ee", .item = "Ll"},
    [WB_FORMAT_MOVINGAI] = {"movingai", "Moving AI benchmark map; K=0",
                            .layout = WB_LAYOUT_MOVINGAI, .floor = ".GS", .wall = "@OTW"},
    [WB_FORMAT_MAP] = {"map", "key: value lines, . floor, # wall, S, E, X item",
                       .layout = WB_LAYOUT_KEYS, LETTERS, .states_breaks = true},
};

const WbFormatInfo *wb_format_info(WbFormat format) {
    return &FORMATS[format];
}

WbCell wb_implied_end(const WbFormatInfo *info, const WbLevel *puzzle, bool is_exit) {
    WbCell cell = is_exit ? wb_cell_count(puzzle) - 1 : 0;
    WbCell last = wb_cell_count(puzzle) - 1 - cell;
    while (info->layout == WB_LAYOUT_MOVINGAI && puzzle->grid[cell] == WB_WALL && cell != last) {
        cell += is_exit ? -1 : 1;
    }
    return cell;
}
