#include "formats/scan/row.h"

#include "core/simd.h"
#include "formats/scan/number.h"
#include "formats/unicode.h"

enum { DEEPEST_HEADING = 6, LONGEST_CELL = sizeof "-Infinity", LONGEST_WORD = 16, MOST_WORDS = 3 };

typedef struct {
    WbScanner *scanner;
    WbRowModel *model;
    uint8_t *cells;
    WbRow row;
    int32_t words;
} Scan;

/* Adds the character at `at` as a cell, and returns what follows it. */
static const uint8_t *add_cell(Scan *scan, const uint8_t *at, uint32_t class) {
    WbRow *row = &scan->row;
    WbRowModel *model = scan->model;
    WbCharacter symbol = {*at, 1};
    int32_t place = 0;
    if (*at >= 0x80) {
        symbol = wb_utf8_next(at, scan->scanner->end);
        while (place < model->wide_count && model->wide[place] != symbol.code) {
            place++;
        }
        if (place == WB_MAX_WIDE_SYMBOLS) {
            model->wide[--place] = WB_REPLACEMENT_CHARACTER;
        } else if (place == model->wide_count) {
            model->wide[model->wide_count++] = symbol.code;
        }
    }
    if (row->count < WB_MAX_SIDE) {
        scan->cells[row->count] = *at < 0x80 ? *at : (uint8_t)(0x80 + place);
    }
    row->count++;
    row->seen |= class;
    ++*(class & WB_IS_BIT ? &row->bits : class & WB_IS_CELL ? &row->glyphs : &row->strays);
    return row->text.end = at + symbol.bytes;
}

/* Takes whole blocks of the commonest cells, which come after `separator` if that is not 0. */
static const uint8_t *add_blocks(Scan *scan, const uint8_t *at, uint8_t separator) {
    WbRow *row = &scan->row;
    const WbBytes odd = {0, 255, 0, 255, 0, 255, 0, 255, 0, 255, 0, 255, 0, 255, 0, 255};
    const int32_t step = separator ? WB_VECTOR_BYTES / 2 : WB_VECTOR_BYTES;
    const int32_t most = scan->model->cut ? scan->model->width : WB_MAX_SIDE;
    const bool bits = at[-1] == '0' || at[-1] == '1';
    const uint8_t *end = scan->scanner->end;
    uint8_t *cells = scan->cells;
    int32_t count = row->count;
    for (; end - at > WB_VECTOR_BYTES && count + step <= most; at += WB_VECTOR_BYTES) {
        WbBytes bytes = wb_bytes_at(at);
        WbBytes plain = bits ? wb_equal(bytes | 1, '1')
                             : wb_equal(bytes, '.') | wb_equal(bytes, '#') | wb_equal(bytes, '@') |
                                   wb_equal(bytes, 'T') | wb_equal(bytes, 'O') |
                                   wb_equal(bytes, 'X') | wb_equal(bytes, 'F');
        if (!separator) {
            if (wb_any(~plain)) {
                break;
            }
            wb_put_bytes(cells + count, bytes);
        } else {
            if (at[WB_VECTOR_BYTES] != separator ||
                wb_any(~((plain & odd) | (wb_equal(bytes, separator) & ~odd)))) {
                break;
            }
#pragma GCC unroll 8
            for (int32_t cell = 0; cell < WB_VECTOR_BYTES / 2; cell++) {
                cells[count + cell] = at[2 * cell + 1];
            }
        }
        count += step;
    }
    *(bits ? &row->bits : &row->glyphs) += count - row->count;
    row->count = count;
    return row->text.end = at;
}

/* Whether a word is stuck to the row at `at`, as in "0110에서" or "0110Why". */
static bool starts_remark(Scan *scan, const uint8_t *at, uint32_t class) {
    WbScanner *scanner = scan->scanner;
    const WbRow *row = &scan->row;
    if (row->strays * 3 >= row->count) {
        return false;
    }
    if (class & WB_IS_FOREIGN) {
        const uint8_t *next = at + wb_utf8_next(at, scanner->end).bytes;
        bool sentence =
            row->count >= scan->model->width && wb_is_one_of(wb_peek(scanner, next), ".?");
        return wb_class(scanner, wb_skip(scanner, next, WB_IS_SPACE)) & WB_IS_FOREIGN ||
               (sentence && wb_class(scanner, next + 1) & WB_IS_GAP);
    }
    bool by_width = row->glyphs > 0 && (row->count == scan->model->width ||
                                        (scan->model->spaced && row->count > scan->model->width));
    if (!wb_is_letter(*at) || !(by_width || (row->glyphs == 0 && row->count > 1))) {
        return false;
    }
    WbSpan word = {at, at};
    bool cells = true;
    while (wb_is_letter(wb_peek(scanner, word.end)) && wb_length(word) < LONGEST_WORD) {
        cells &= (scanner->classes[*word.end++] & WB_IS_CELL) != 0;
    }
    bool stuck = !cells && wb_length(word) + by_width > 2 && wb_is_word(scanner, word) &&
                 !wb_is_digit(wb_peek(scanner, word.end));
    scan->row.stuck = stuck && by_width;
    return stuck;
}

static void scan_packed(Scan *scan, const uint8_t *at) {
    WbRow *row = &scan->row;
    const WbRowModel *model = scan->model;
    for (uint32_t class = 0; !((class = wb_class(scan->scanner, at)) & WB_IS_GAP);) {
        if ((model->cut && row->count == model->width) ||
            (*at > '9' && starts_remark(scan, at, class))) {
            break;
        }
        at = add_cell(scan, at, class);
        at = row->count % 4 == 0 ? add_blocks(scan, at, 0) : at;
    }
}

static void scan_picture(Scan *scan, const uint8_t *at) {
    WbScanner *scanner = scan->scanner;
    const WbRowModel *model = scan->model;
    WbRow *row = &scan->row;
    WbSpan line = model->quote ? (WbSpan){at, wb_seek(scanner, at, WB_IS_QUOTE)}
                               : wb_rest_of_line(scanner, at);
    while (at < line.end) {
        uint32_t class = wb_class(scanner, at);
        if (!(class & WB_IS_GAP) && (at == line.begin || at[-1] == ' ')) {
            WbSpan token = wb_token(scanner, at);
            row->wordy |=
                wb_is_word(scanner, token) ||
                (wb_is_digit(*at) && wb_is_digit(token.end[-1]) && !(class & WB_IS_GLYPH));
        }
        row->wordy |= class & WB_IS_GAP & ~WB_IS_SPACE && *at != '|' && !model->quote;
        at = add_cell(scan, at, *at == '|' ? WB_IS_ORNAMENT : *at == ' ' ? WB_IS_GLYPH : class);
    }
    /* Editors trim the spaces after an open end. After a wall they may be a cell gone missing. */
    bool open =
        row->count > 0 && wb_is_letter(at[-1]) && memchr(line.begin, ' ', (size_t)wb_length(line));
    while (!model->quote && row->count < model->width && (open || wb_peek(scanner, at) == ' ')) {
        add_cell(scan, (const uint8_t *)" ", WB_IS_GLYPH);
        at += !open;
        row->text.end = line.end;
    }
}

/* What parts two cells. Spaces are free, but the punctuation must be the same all along a row, so
 * that "0 1; 1 0" is two rows and "0,,1" is none. */
typedef struct {
    uint32_t punctuation; /* a digest */
    int32_t length, tabs;
} Separator;

static Separator pass_separator(WbCursor *cursor, const WbRowModel *model, bool quoted) {
    WbScanner *scanner = cursor->scanner;
    uint32_t classes = WB_IS_COMMA | (quoted ? WB_IS_QUOTE : 0);
    Separator separator = {0};
    for (int32_t quotes = 0; quotes < 2; cursor->at++, separator.length++) {
        uint32_t class = wb_class(scanner, cursor->at);
        if (model->wraps && (class & (WB_IS_BREAK | WB_IS_SLASH))) {
            wb_skip_list_gap(cursor, 0);
            class = wb_class(scanner, cursor->at);
            separator.length++;
        }
        if (!(class & (classes | WB_IS_SPACE))) {
            break;
        }
        quotes += (class & WB_IS_QUOTE) != 0;
        separator.tabs += *cursor->at == '\t';
        separator.punctuation =
            class & classes ? separator.punctuation * 31 + *cursor->at : separator.punctuation;
    }
    return separator;
}

/* Where the cell at `at` ends, if it is one character or a digit with a fraction of zero. */
static const uint8_t *lone_cell_end(const Scan *scan, const uint8_t *at) {
    const WbScanner *scanner = scan->scanner;
    const uint8_t *end = at + (*at < 0x80 ? 1 : wb_utf8_next(at, scanner->end).bytes);
    end = wb_is_digit(*at) ? wb_skip_zero_fraction(scanner, end) : end;
    return wb_class(scanner, end) & WB_IS_GAP ? end : NULL;
}

/* Whether one character stands by itself in the field after `token`. */
static bool lone_cell_follows(const Scan *scan, WbSpan token) {
    const uint8_t *next = wb_skip(scan->scanner, token.end, WB_IS_SPACE | WB_IS_COMMA);
    return !(wb_class(scan->scanner, next) & WB_IS_GAP) && lone_cell_end(scan, next);
}

/* Adds the field at `at` to a spaced row. False if the row ends with it, or before it. */
static bool add_field(Scan *scan, const uint8_t *at, bool punctuated) {
    WbScanner *scanner = scan->scanner;
    WbRow *row = &scan->row;
    uint32_t class = wb_class(scanner, at);
    const uint8_t *end = lone_cell_end(scan, at);
    if (end && class & (WB_IS_BIT | WB_IS_GLYPH) && *at != '#') {
        add_cell(scan, at, class);
        row->text.end = end;
        return true;
    }
    WbSpan token = wb_token(scanner, at);
    const uint8_t *next = wb_skip(scanner, token.end, WB_IS_SPACE);
    bool full = scan->model->width > 0 && row->count >= scan->model->width;
    bool words_follow = !(wb_class(scanner, next) & WB_IS_GAP) && !lone_cell_end(scan, next);
    bool remark = end ? (*at == '#' ? row->glyphs == 0 && row->count > 1 : full) || full
                      : !punctuated && !wb_is_digit(*at);
    if (row->count > 0 &&
        (wb_class(scanner, next) & WB_IS_SIGN || (end && remark && words_follow))) {
        return false;
    }
    if (!end && class & WB_IS_CELL && (!full || wb_is_one_of(*at, ".@"))) {
        WbRow before = *row;
        const uint8_t *rest = add_cell(scan, at, class);
        if (starts_remark(scan, rest, wb_class(scanner, rest))) {
            return false;
        }
        *row = before;
    }
    bool word = !end && wb_is_word(scanner, token);
    if (!end && row->count > 0 &&
        (wb_length(token) > LONGEST_CELL || (word && full) ||
         (remark && (word || full) && !lone_cell_follows(scan, token)))) {
        row->stuck = *at == '#' && row->glyphs > 0;
        return false;
    }
    add_cell(scan, at, end ? class : class & WB_IS_FOREIGN);
    row->text.end = token.end;
    scan->words += word || class & WB_IS_FOREIGN;
    if (!end && !row->long_col) {
        row->long_col = row->count;
        row->long_cell = token;
    }
    return true;
}

static void scan_spaced(Scan *scan, WbCursor *cursor, bool quoted) {
    WbRow *row = &scan->row;
    const WbRowModel *model = scan->model;
    Separator first = {0};
    WbCursor next = *cursor;
    for (int32_t count = 0;; count = row->count) {
        uint32_t class = wb_class(scan->scanner, next.at);
        bool goes_on = true;
        if (quoted && !wb_at_end(&next) && *next.at == ' ') {
            add_cell(scan, next.at, WB_IS_GLYPH);
        } else {
            goes_on = !(class & WB_IS_GAP) && add_field(scan, next.at, first.punctuation != 0);
        }
        *cursor = row->count > count ? next : *cursor;
        if (goes_on && first.length == 1 && !row->uneven && row->count % 4 == 0 && !quoted &&
            row->text.end == next.at + 1) {
            add_blocks(scan, row->text.end, next.at[-1]);
        }
        if (!goes_on || scan->words > MOST_WORDS || (model->cut && row->count == model->width)) {
            return;
        }
        next.at = row->text.end;
        Separator separator = pass_separator(&next, model, quoted);
        first = count == 0 ? separator : first;
        bool same = separator.length == first.length && separator.tabs == first.tabs;
        if (separator.length == 0 || separator.punctuation != first.punctuation ||
            (!same && (model->even || separator.tabs > 1))) {
            return;
        }
        row->uneven |= !same && !(wb_class(scan->scanner, next.at) & WB_IS_GAP);
    }
}

static bool is_spaced(const Scan *scan, const uint8_t *at) {
    WbScanner *scanner = scan->scanner;
    WbSpan token = {at, at};
    while (!(wb_class(scanner, token.end) & WB_IS_GAP)) {
        if (++token.end - at > 2 * LONGEST_WORD) {
            return false;
        }
    }
    const uint8_t *next = wb_skip(scanner, token.end, WB_IS_SPACE | WB_IS_COMMA);
    bool more = !(wb_class(scanner, next) & WB_IS_GAP);
    if (lone_cell_end(scan, at)) {
        return more || scan->model->wraps || wb_utf8_next(at, token.end).bytes == wb_length(token);
    }
    if (!more || wb_length(token) > LONGEST_CELL || scan->model->cut) {
        return false;
    }
    /* Its first cell is damaged, as in "25,25,0". */
    if (scan->model->width > 0) {
        return scan->model->spaced;
    }
    return *token.end != ' ' && lone_cell_follows(scan, token) && wb_length(token) < 5;
}

static bool is_slight(const WbScanner *scanner, const WbRow *row) {
    int32_t digits = 0;
    int32_t hashes = 0;
    int32_t letters = 0;
    bool small = false;
    if (row->count == 1 || row->spaced || row->count > LONGEST_WORD) {
        return row->count == 1;
    }
    for (const uint8_t *at = row->text.begin; at < row->text.end; at++) {
        digits += wb_is_digit(*at) || (*at == '-' && at == row->text.begin);
        hashes += *at == '#';
        letters += wb_is_letter(*at) || (*at == '.' && at + 1 == row->text.end);
        small |= *at >= 'a' && *at <= 'z';
    }
    return (digits == row->count && digits <= WB_MOST_ANSWER_DIGITS && *row->text.begin != '0') ||
           (hashes == row->count &&
            hashes <= (wb_peek(scanner, row->text.end) == ' ' ? DEEPEST_HEADING : 2)) ||
           (letters == row->count && small);
}

WbRow wb_scan_row(WbCursor *cursor, WbRowModel *model, uint8_t *cells) {
    WbScanner *scanner = cursor->scanner;
    const uint8_t *at = cursor->at;
    Scan scan = {
        .scanner = scanner, .model = model, .row = {.text = {at, at}, .line = cursor->line}};
    WbRow *row = &scan.row;
    scan.cells = cells;
    bool quoted = !model->quote && at > cursor->line_start && scanner->end - at > 1 &&
                  wb_class(scanner, at - 1) & WB_IS_QUOTE && at[1] == at[-1];
    if (model->picture) {
        scan_picture(&scan, at);
    } else if (quoted || (!(wb_class(scanner, at) & WB_IS_GAP) && is_spaced(&scan, at))) {
        scan_spaced(&scan, cursor, quoted);
        row->spaced = row->count > 1;
        row->wordy = scan.words * 2 >= row->count && scan.words > 0;
    } else {
        scan_packed(&scan, at);
        row->wordy = wb_is_word(scanner, row->text);
    }
    row->slight = is_slight(scanner, row);
    cursor->at = row->text.end;
    scanner->work += (uint64_t)wb_length(row->text);
    return *row;
}

/* The cells that are of the model's kinds. */
static int32_t akin(const WbRow *row, const WbRowModel *model) {
    return (model->seen & WB_IS_BIT ? row->bits : 0) +
           (model->seen & WB_IS_CELL & ~WB_IS_BIT ? row->glyphs : 0);
}

bool wb_row_is_akin(const WbRow *row, const WbRowModel *model) {
    return row->count > 0 && akin(row, model) == row->count;
}

/* Whether it is a line of ornaments, or one mark repeated as in a code fence. */
static bool is_ruled_line(const WbRow *row) {
    const uint8_t *first = row->text.begin;
    bool repeated = !row->spaced && memcmp(first, first + 1, (size_t)wb_length(row->text) - 1) == 0;
    return (row->seen & WB_IS_CELL) == WB_IS_ORNAMENT
               ? row->strays == 0
               : row->strays == row->count && repeated && wb_is_one_of(*first, "~_=`");
}

WbVerdict wb_classify_row(const WbRow *row, const WbRowModel *model) {
    bool fits = row->count == model->width;
    if (row->count == 0 ||
        (row->wordy && !(model->seen & WB_IS_RARE && wb_row_is_akin(row, model)))) {
        return fits && row->count > 0 && !row->spaced ? WB_DOUBTFUL : WB_PROSE;
    }
    if (is_ruled_line(row) && !(model->seen & WB_IS_ORNAMENT)) {
        return fits || model->width == 0 ? WB_DOUBTFUL : WB_PROSE;
    }
    if (model->width == 0) {
        bool clear = row->bits + 1 >= row->count || row->glyphs + 1 >= row->count;
        return clear && !row->slight && row->count > 2 ? WB_ROW : WB_DOUBTFUL;
    }
    bool all_akin = wb_row_is_akin(row, model);
    if (fits && row->spaced != model->spaced && (!all_akin || row->slight)) {
        return WB_PROSE;
    }
    if (fits) {
        return all_akin || !row->slight || (row->seen & WB_IS_ORNAMENT && row->count > 2)
                   ? WB_ROW
                   : WB_DOUBTFUL;
    }
    if (row->slight) {
        bool near = row->count > 2 && row->bits == 0 &&
                    (row->count == model->width - 1 || row->count == model->width + 1);
        return !all_akin ? WB_PROSE : near ? WB_DAMAGED : WB_DOUBTFUL;
    }
    return akin(row, model) * 3 >= row->count * 2 ? WB_DAMAGED : WB_PROSE;
}

void wb_skip_list_gap(WbCursor *cursor, uint32_t classes) {
    WbScanner *scanner = cursor->scanner;
    for (;;) {
        cursor->at = wb_skip(scanner, cursor->at, classes | WB_IS_SPACE);
        uint32_t class = wb_class(scanner, cursor->at);
        bool comment = wb_starts_with((WbSpan){cursor->at, scanner->end}, "# ") &&
                       cursor->at > cursor->content;
        bool commented_out = cursor->at == cursor->content && !(class & WB_IS_GAP) &&
                             wb_is_word(scanner, wb_token(scanner, cursor->at)) &&
                             (cursor->mark || cursor->line_start[-1] == '/');
        if (wb_at_end(cursor) ||
            !(class & (WB_IS_BREAK | WB_IS_SLASH) || comment || commented_out)) {
            return;
        }
        wb_next_line(cursor);
    }
}
