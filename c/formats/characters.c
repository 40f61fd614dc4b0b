#include "formats/characters.h"

const uint16_t WB_CELL_BITS[256] = {
    ['0'] = WB_CELL_0,       ['1'] = WB_CELL_1,
    ['.'] = WB_CELL_DOT,     ['#'] = WB_CELL_HASH,
    ['S'] = WB_CELL_S,       ['s'] = WB_CELL_S | WB_CELL_SMALL,
    ['E'] = WB_CELL_E,       ['e'] = WB_CELL_E | WB_CELL_SMALL,
    ['X'] = WB_CELL_X,       ['x'] = WB_CELL_X | WB_CELL_SMALL,
    ['O'] = WB_CELL_O,       ['o'] = WB_CELL_O | WB_CELL_SMALL,
    ['L'] = WB_CELL_L,       ['l'] = WB_CELL_L | WB_CELL_SMALL,
    ['@'] = WB_CELL_TERRAIN, ['G'] = WB_CELL_TERRAIN,
    ['T'] = WB_CELL_TERRAIN, ['W'] = WB_CELL_TERRAIN,
};

const uint16_t WB_NAMED_MARKS[256] = {
    [' '] = WB_MARK_SPACE,   ['\t'] = WB_MARK_SPACE,  ['\v'] = WB_MARK_SPACE,
    ['\f'] = WB_MARK_SPACE,  [','] = WB_MARK_COMMA,   [';'] = WB_MARK_COMMA,
    ['|'] = WB_MARK_COMMA,   ['"'] = WB_MARK_QUOTE,   ['\''] = WB_MARK_QUOTE,
    ['`'] = WB_MARK_QUOTE,   ['['] = WB_MARK_BRACKET, [']'] = WB_MARK_BRACKET,
    ['{'] = WB_MARK_BRACKET, ['}'] = WB_MARK_BRACKET, ['('] = WB_MARK_PAREN,
    [')'] = WB_MARK_PAREN,   ['/'] = WB_MARK_SLASH,   ['\\'] = WB_MARK_SLASH,
    [':'] = WB_MARK_COLON,   ['='] = WB_MARK_COLON,   ['\n'] = WB_MARK_LINE,
    ['\r'] = WB_MARK_LINE,
};
