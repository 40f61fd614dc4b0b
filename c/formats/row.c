#include "formats/row.h"

#include "core/simd.h"

enum { STEPS_BETWEEN_SKIPS = 8 };

/* Long rows are mostly two characters. After a few single steps have shown which, whole blocks are
 * checked at once. */
typedef struct {
    uint8_t one, other;
} Pair;

static void remember(Pair *pair, uint8_t cell) {
    pair->other = cell == pair->one ? pair->other : pair->one;
    pair->one = cell;
}

/* Skips whole blocks in which each cell is of the pair and comes after `separator`, if that is not
 * 0. The byte after them is left in place. */
static const uint8_t *skip_blocks(const uint8_t *at, const uint8_t *end, Pair pair,
                                  uint8_t separator) {
    const WbBytes even = {255, 0, 255, 0, 255, 0, 255, 0, 255, 0, 255, 0, 255, 0, 255, 0};
    const WbBytes between = separator ? even : (WbBytes){0};
    const WbBytes ones = (between & separator) | (~between & pair.one);
    const WbBytes others = (between & separator) | (~between & pair.other);
    for (; end - at > WB_VECTOR_BYTES; at += WB_VECTOR_BYTES) {
        WbBytes bytes = wb_bytes_at(at);
        if (wb_any((WbBytes)((bytes != ones) & (bytes != others))) ||
            (separator && at[WB_VECTOR_BYTES] != separator)) {
            break;
        }
    }
    return at;
}

static void read_packed(WbRow *row, const uint8_t *end, uint32_t alphabet) {
    const uint8_t *at = row->text.begin;
    Pair pair = {*at, *at};
    uint16_t seen = 0;
    for (int steps = 1; at < end && WB_CELL_BITS[*at] & alphabet; steps++) {
        seen |= WB_CELL_BITS[*at];
        remember(&pair, *at++);
        if (steps % STEPS_BETWEEN_SKIPS == 0) {
            at = skip_blocks(at, end, pair, 0);
        }
    }
    row->seen = seen;
    row->text.end = at;
    row->count = (int32_t)(at - row->text.begin);
}

/* Whether the word that holds the cell before `at` goes on at `at`. */
static bool word_goes_on(const uint8_t *at, const uint8_t *end) {
    return at < end && wb_word_kind(*at) == wb_word_kind(at[-1]);
}

/* Whether the letters from `at` to the end of their word are prose rather than more cells. */
static bool is_stuck_prose(const uint8_t *at, const uint8_t *end) {
    while (at < end && WB_CELL_BITS[*at] && wb_is_alphabetic(*at)) {
        at++;
    }
    return end - at > 1 && wb_is_alphabetic(*at) && wb_word_kind(at[-1]) == WB_LETTERS;
}

/* What parts two cells. Spaces are free, but the punctuation must be the same all along a row, so
 * that "0 1; 1 0" is two rows and "0,,1" is none. */
typedef struct {
    const uint8_t *end;
    uint32_t punctuation; /* a digest */
    int32_t tabs;
} Separator;

static Separator separator_at(const uint8_t *at, const uint8_t *end, bool quoted) {
    uint32_t allowed = quoted ? WB_BETWEEN_CELLS : WB_MARK_SPACE | WB_MARK_COMMA;
    Separator separator = {0};
    for (; at < end && WB_NAMED_MARKS[*at] & allowed; at++) {
        separator.tabs += *at == '\t';
        if (WB_NAMED_MARKS[*at] != WB_MARK_SPACE) {
            separator.punctuation = separator.punctuation * 31 + *at;
        }
    }
    separator.end = at;
    return separator;
}

static bool is_lone_cell(const WbRow *row, const uint8_t *at, const uint8_t *end,
                         const WbRowHabit *style) {
    if (at == end || !(WB_CELL_BITS[*at] & style->alphabet) ||
        (row->quoted && wb_mark(at[-1]) != WB_MARK_QUOTE)) {
        return false;
    }
    return !word_goes_on(at + 1, end) ||
           (style->width > 1 && (row->count + 1) % style->width == 0 &&
            is_stuck_prose(at + 1, end));
}

/* Follows a row to its next cell on a later line. NULL if it ends on this one. */
static const uint8_t *wrapped_cell(const WbRow *row, WbCursor *cursor, const WbRowHabit *style,
                                   bool has_commas) {
    WbCursor next = *cursor;
    wb_move(&next, row->text.end);
    uint32_t marks = next.gap.marks;
    if (!(marks & WB_MARK_LINE) || marks & (WB_MARK_BRACKET | WB_MARK_PAREN) ||
        (has_commas && !(marks & WB_MARK_COMMA)) || !is_lone_cell(row, next.at, next.end, style)) {
        return NULL;
    }
    *cursor = next;
    return next.at;
}

/* Where the cell at `cell` ends. NumPy writes 1 as "1.0", or in brackets as "1.". */
static const uint8_t *cell_end(const uint8_t *cell, const uint8_t *end, const WbRowHabit *style) {
    const uint8_t *at = cell + 1;
    if (end - at < 2 || *at != '.' || !wb_is_digit(*cell)) {
        return at;
    }
    return style->wraps && wb_mark(at[1]) ? at + 1 : wb_skip_zero_fraction(at, end);
}

static void read_spaced(WbRow *row, WbCursor *cursor, const WbRowHabit *style) {
    const uint8_t *end = cursor->end;
    const uint8_t *last = row->text.begin;
    row->text.end = cell_end(last, end, style);
    Separator first = separator_at(row->text.end, end, row->quoted);
    ptrdiff_t first_length = first.end - row->text.end;
    bool wraps = style->wraps && (row->quoted || row->seen & WB_DIGIT_CELLS);
    Pair pair = {*last, *last};
    for (;;) {
        const uint8_t *at = row->text.end;
        Separator next = separator_at(at, end, row->quoted);
        bool same = next.end - at == first_length && next.tabs == first.tabs;
        bool alike = next.end > at && next.punctuation == first.punctuation &&
                     (same || (!style->even && next.tabs <= 1));
        const uint8_t *cell = alike && is_lone_cell(row, next.end, end, style) ? next.end : NULL;
        if (!cell && wraps) {
            cell = wrapped_cell(row, cursor, style, first.punctuation != 0);
        }
        if (!cell) {
            return;
        }
        int32_t stride = (int32_t)(cell - last);
        row->stride = row->count == 1 || (same && stride == row->stride) ? stride : 0;
        row->seen |= WB_CELL_BITS[*cell];
        remember(&pair, *cell);
        last = cell;
        if (++row->count % STEPS_BETWEEN_SKIPS == 0 && row->stride == 2) {
            last = skip_blocks(cell + 1, end, pair, *at) - 1;
            row->count += (int32_t)(last - cell) / 2;
        }
        row->text.end = cell_end(last, end, style);
    }
}

WbRow wb_read_row(WbCursor *cursor, const WbRowHabit *style) {
    const uint8_t *at = cursor->at;
    const uint8_t *end = cursor->end;
    if (at == end || !(WB_CELL_BITS[*at] & style->alphabet)) {
        return (WbRow){0};
    }
    WbRow row = {.text.begin = at, .line = cursor->line, .stride = 1};
    read_packed(&row, end, style->alphabet);
    if (word_goes_on(row.text.end, end)) {
        if (style->width == 0 || row.count < style->width ||
            !is_stuck_prose(at + style->width, end)) {
            return (WbRow){0};
        }
        read_packed(&row, at + style->width, style->alphabet);
    } else if (row.count == 1) {
        row.quoted = at > cursor->line_start && wb_mark(at[-1]) == WB_MARK_QUOTE && end - at > 1 &&
                     at[1] == at[-1];
        read_spaced(&row, cursor, style);
    }
    wb_move(cursor, row.text.end);
    return row;
}

bool wb_row_is_slight(const WbRow *row) {
    if (row->stride != 1) {
        return false;
    }
    if (row->seen & WB_DIGIT_CELLS) {
        return row->count == 1 || (row->count <= WB_MOST_ANSWER_DIGITS && *row->text.begin == '1');
    }
    bool word = row->seen & WB_CELL_SMALL && !(row->seen & WB_CELL_HASH) &&
                !memchr(row->text.begin, '.', (size_t)row->count - 1);
    return row->count == 1 || word ||
           (row->seen == WB_CELL_HASH && row->count <= WB_DEEPEST_HEADING);
}
