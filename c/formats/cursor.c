#include "formats/cursor.h"

#include <string.h>

#include "core/puzzle.h"

const uint8_t *wb_word_end(const uint8_t *at, const uint8_t *end) {
    WbWordKind kind = wb_word_kind(*at);
    do {
        at++;
    } while (at < end && wb_word_kind(*at) == kind);
    return at;
}

static const uint8_t *skip_spaces(const uint8_t *at, const uint8_t *end) {
    while (at < end && WB_NAMED_MARKS[*at] == WB_MARK_SPACE) {
        at++;
    }
    return at;
}

/* The length of a line break spelt as in a string literal or in HTML, or 0. */
static int spelt_line_break(const uint8_t *at, const uint8_t *end) {
    static const char spellings[][9] = {"\\n",    "\\r\\n", "<br>",   "<br/>",  "<br />",
                                        "<p>",    "</p>",   "<div>",  "</div>", "<pre>",
                                        "</pre>", "<code>", "</code>"};
    if (end - at < 2 || !(wb_is_alphabetic(at[1]) || at[1] == '/')) {
        return 0;
    }
    for (size_t index = 0; index < sizeof spellings / sizeof *spellings; index++) {
        const char *spelling = spellings[index];
        int length = 0;
        while (spelling[length] && at + length < end && at[length] == (uint8_t)spelling[length]) {
            length++;
        }
        if (!spelling[length]) {
            return length;
        }
    }
    return 0;
}

/* Whether four letters that cannot all be cells begin at `at`. */
static bool starts_prose(const uint8_t *at, const uint8_t *end) {
    bool prose = false;
    for (int index = 0; index < 4; index++) {
        if (at + index == end || !(wb_is_alphabetic(at[index]) || at[index] == '-')) {
            return false;
        }
        prose |= !WB_CELL_BITS[at[index]];
    }
    return prose;
}

/* Whether `cell`, which follows "# ", goes on as in a spaced row: "# . S" but not "# .S". */
static bool continues_spaced_row(const uint8_t *cell, const uint8_t *end) {
    if (!(WB_CELL_BITS[*cell] & ~WB_DIGIT_CELLS)) {
        return false;
    }
    return cell + 1 == end ||
           (wb_mark(cell[1]) & ~WB_MARK_COMMA && (cell[1] != '\t' || cell[-1] == '\t'));
}

/* What the # at `at`, before any word of its line, is. It is a wall wherever it can be one. */
static WbHashMark hash_mark(const WbCursor *cursor, const uint8_t *at, WbHashMark line_before) {
    const uint8_t *next = skip_spaces(at + 1, cursor->end);
    if (next == cursor->end || wb_mark(*next) == WB_MARK_LINE) {
        return line_before;
    }
    if (next > at + 1) {
        bool wall = wb_mark(*next) == WB_MARK_COMMA || continues_spaced_row(next, cursor->end);
        return !wall || cursor->sure_hash ? WB_HASH_SPACED : WB_HASH_NONE;
    }
    bool opens = *next == '[' || *next == '{' || wb_is_digit(*next);
    bool comment = opens || starts_prose(next, cursor->end) || cursor->sure_hash == WB_HASH_JOINED;
    return comment ? WB_HASH_JOINED : WB_HASH_NONE;
}

static void count_bracket(WbGap *gap, uint8_t bracket) {
    if (bracket == '[' || bracket == '{') {
        gap->opens++;
    } else if (gap->opens > 0) {
        gap->opens--;
        gap->has_pair = true;
    } else {
        gap->closes++;
    }
}

/* A gap being summed up. */
typedef struct {
    int32_t breaks[2];   /* real and spelt: source code has both at the end of each row */
    int32_t punctuation; /* on the current line */
    bool table_border;
    WbHashMark line_before;
} Tally;

static void break_line(WbCursor *cursor, Tally *tally, const uint8_t *next_line, bool spelt) {
    bool whole_line = cursor->words == 0;
    bool border = whole_line && tally->table_border;
    tally->breaks[spelt] += !border;
    cursor->gap.has_rule |= whole_line && !border && tally->punctuation >= 3;
    cursor->gap.marks |= cursor->gap.line_marks | WB_MARK_LINE;
    cursor->gap.line_marks = 0;
    cursor->line += !spelt;
    cursor->line_start = next_line;
    cursor->words = 0;
    tally->line_before = cursor->hash ? cursor->hash : tally->line_before;
    cursor->hash = WB_HASH_NONE;
    tally->punctuation = 0;
    tally->table_border = false;
}

/* Takes the punctuation at `at` into the gap, and returns what follows it. */
static const uint8_t *pass_mark(WbCursor *cursor, Tally *tally, const uint8_t *at, uint32_t mark) {
    const uint8_t *end = cursor->end;
    int spelt = *at == '\\' || *at == '<' ? spelt_line_break(at, end) : 0;
    if (spelt || mark == WB_MARK_LINE) {
        at += spelt ? spelt : 1 + (*at == '\r' && end - at > 1 && at[1] == '\n');
        break_line(cursor, tally, at, spelt > 0);
        return at;
    }
    if (mark == WB_MARK_BRACKET) {
        count_bracket(&cursor->gap, *at);
    }
    cursor->gap.line_marks |= mark;
    tally->punctuation += (mark & (WB_MARK_OTHER | WB_MARK_COLON | WB_MARK_QUOTE)) != 0;
    tally->table_border |= *at == '|' || *at == '+';
    return at + 1;
}

static void skip_gap(WbCursor *cursor, const uint8_t *at) {
    Tally tally = {0};
    cursor->gap = (WbGap){0};
    while (at < cursor->end) {
        uint32_t mark = wb_mark(*at);
        if (mark == WB_MARK_SPACE) {
            cursor->gap.line_marks |= mark;
            at++;
        } else if (mark) {
            at = pass_mark(cursor, &tally, at, mark);
        } else {
            bool may_comment = *at == '#' && cursor->words == 0 && !cursor->hash &&
                               !(cursor->gap.line_marks & (WB_MARK_QUOTE | WB_MARK_BRACKET));
            WbHashMark hash = may_comment ? hash_mark(cursor, at, tally.line_before) : WB_HASH_NONE;
            if (!hash) {
                break;
            }
            cursor->hash = hash;
            at++;
        }
    }
    cursor->at = at;
    cursor->gap.marks |= cursor->gap.line_marks;
    cursor->gap.lines = wb_max(tally.breaks[0], tally.breaks[1]);
}

WbCursor wb_cursor(WbSpan text) {
    WbCursor cursor = {.end = text.end, .line_start = text.begin, .line = 1};
    skip_gap(&cursor, text.begin);
    return cursor;
}

void wb_move(WbCursor *cursor, const uint8_t *to) {
    cursor->words++;
    skip_gap(cursor, to);
}

void wb_step(WbCursor *cursor) {
    wb_move(cursor, wb_word_end(cursor->at, cursor->end));
}

void wb_next_line(WbCursor *cursor) {
    do {
        wb_step(cursor);
    } while (!wb_line_ended(cursor));
}

const uint8_t *wb_skip_zero_fraction(const uint8_t *at, const uint8_t *end) {
    if (end - at < 2 || at[0] != '.' || at[1] != '0') {
        return at;
    }
    const uint8_t *next = at + 1;
    while (next < end && *next == '0') {
        next++;
    }
    next += end - next >= 4 && memcmp(next, "e+00", 4) == 0 ? 4 : 0;
    return next < end && (wb_is_digit(*next) || *next == 'e') ? at : next;
}

WbNumber wb_number(const WbCursor *cursor) {
    const uint8_t *at = cursor->at;
    WbNumber number = {.text.begin = at, .binary = true};
    int64_t value = 0;
    for (; at < cursor->end && wb_is_digit(*at); at++) {
        value = value > INT32_MAX ? value : value * 10 + (*at - '0');
        number.binary &= *at <= '1';
    }
    number.padded = *cursor->at == '0' && at - cursor->at > 1;
    ptrdiff_t column = cursor->at - cursor->line_start;
    bool negative = column > 0 && cursor->at[-1] == '-' && (column == 1 || cursor->at[-2] != '-');
    at = wb_skip_zero_fraction(at, cursor->end);
    bool fraction = cursor->end - at > 1 && (*at == '.' || *at == 'e') && wb_is_digit(at[1]);
    number.text.begin -= negative;
    number.text.end = fraction ? wb_word_end(at + 1, cursor->end) : at;
    number.binary &= !negative && !fraction;
    number.value = negative || fraction || value > INT32_MAX ? -1 : (int32_t)value;
    return number;
}
