/* What each byte of decoded text can be. */
#ifndef WB_FORMATS_CHARACTERS_H
#define WB_FORMATS_CHARACTERS_H

#include <stdbool.h>
#include <stdint.h>

/* One bit for each character that is a cell in some format. A set of them is an alphabet. */
enum {
    WB_CELL_0 = 1 << 0,
    WB_CELL_1 = 1 << 1,
    WB_CELL_DOT = 1 << 2,
    WB_CELL_HASH = 1 << 3,
    WB_CELL_S = 1 << 4,
    WB_CELL_E = 1 << 5,
    WB_CELL_X = 1 << 6,
    WB_CELL_O = 1 << 7,
    WB_CELL_L = 1 << 8,
    WB_CELL_TERRAIN = 1 << 9, /* those that only Moving AI has */
    WB_CELL_SMALL = 1 << 10,  /* set beside a letter's bit for its lower case */

    WB_DIGIT_CELLS = WB_CELL_0 | WB_CELL_1,
    WB_DRAWN_CELLS = WB_CELL_DOT | WB_CELL_HASH,
    WB_END_CELLS = WB_CELL_S | WB_CELL_E,
    WB_LETTER_CELLS = WB_DRAWN_CELLS | WB_END_CELLS | WB_CELL_X | WB_CELL_O | WB_CELL_L,
};

/* Kinds of byte that stand between words. */
enum {
    WB_MARK_SPACE = 1 << 0,
    WB_MARK_COMMA = 1 << 1, /* also ; and | */
    WB_MARK_QUOTE = 1 << 2,
    WB_MARK_BRACKET = 1 << 3,
    WB_MARK_PAREN = 1 << 4,
    WB_MARK_SLASH = 1 << 5,
    WB_MARK_COLON = 1 << 6, /* also = */
    WB_MARK_OTHER = 1 << 7,
    WB_MARK_LINE = 1 << 8,

    WB_BETWEEN_CELLS = WB_MARK_SPACE | WB_MARK_COMMA | WB_MARK_QUOTE,
    WB_AROUND_ROWS = WB_MARK_BRACKET | WB_MARK_PAREN | WB_MARK_SLASH | WB_MARK_LINE,
};

/* A word is a run of bytes of one kind. Letters include . # and @. */
typedef enum { WB_NO_WORD, WB_DIGITS, WB_LETTERS, WB_FOREIGN } WbWordKind;

extern const uint16_t WB_CELL_BITS[256];
extern const uint16_t WB_NAMED_MARKS[256];

static inline bool wb_is_digit(uint8_t byte) {
    return (uint8_t)(byte - '0') < 10;
}

static inline bool wb_is_alphabetic(uint8_t byte) {
    return (uint8_t)((byte | 0x20) - 'a') < 26;
}

static inline WbWordKind wb_word_kind(uint8_t byte) {
    if (wb_is_digit(byte)) {
        return WB_DIGITS;
    }
    if (WB_CELL_BITS[byte] || wb_is_alphabetic(byte)) {
        return WB_LETTERS;
    }
    return byte >= 0x80 ? WB_FOREIGN : WB_NO_WORD;
}

/* The WB_MARK_ bit of a byte, or 0 if it belongs to a word. */
static inline uint32_t wb_mark(uint8_t byte) {
    if (WB_NAMED_MARKS[byte]) {
        return WB_NAMED_MARKS[byte];
    }
    return wb_word_kind(byte) ? 0 : WB_MARK_OTHER;
}

#endif
