#include "formats/scan/cursor.h"

#include "formats/unicode.h"

/* How much of a token or a line tells what it is. */
enum { TELLING_BYTES = 48 };

static void add_class(WbScanner *scanner, const char *characters, uint32_t class) {
    for (; characters && *characters; characters++) {
        scanner->classes[(uint8_t)*characters] |= (uint16_t) class;
    }
}

static uint32_t legend_class(WbLegendEntry entry) {
    return WB_IS_GLYPH | (entry.meaning == WB_MEANS_START ? WB_IS_START : 0) |
           (entry.meaning == WB_MEANS_EXIT ? WB_IS_EXIT : 0);
}

void wb_begin_scanner(WbScanner *scanner, const uint8_t *end, const WbLegend *legend) {
    /* In the order of their bits. */
    static const char *const members[] = {
        " \t\v\f", ",;|", "\"'`", "[{(", "]})", ":=", "/\\", "\n\r", "01", ".#SEXOLsexol", "*%+-"};
    scanner->end = end;
    scanner->legend = *legend;
    memset(scanner->classes, 0, sizeof scanner->classes);
    for (WbFormat format = WB_FORMAT_NONE + 1; format < WB_FORMAT_END; format++) {
        const WbProblem *problem = wb_problem(format);
        for (WbMeaning meaning = 0; !problem->keyed && meaning < WB_MEANINGS; meaning++) {
            add_class(scanner, problem->symbols.of[meaning], WB_IS_RARE);
        }
    }
    memset(scanner->classes + '0', 0, 10 * sizeof *scanner->classes);
    for (size_t bit = 0; bit < sizeof members / sizeof *members; bit++) {
        for (const char *member = members[bit]; *member; member++) {
            scanner->classes[(uint8_t)*member] = (uint16_t)(1U << bit);
        }
    }
    add_class(scanner, "SsA", WB_IS_START);
    add_class(scanner, "EeBG", WB_IS_EXIT);
    add_class(scanner, "\\<*", WB_IS_AMBIGUOUS);
    for (const WbLegendEntry *entry = legend->entries; entry < legend->entries + legend->count;
         entry++) {
        if (entry->code > ' ' && entry->code < 0x80) {
            scanner->classes[entry->code] = (uint16_t)legend_class(*entry);
        }
    }
}

/* The length of the line break at `at`, which may be spelt as in a string or in HTML; or 0. */
static int32_t break_length(const uint8_t *at, const uint8_t *end) {
    static const char spellings[][8] = {"\r\n",  "\n",     "\r",     "\\n",    "\\r\\n", "<br>",
                                        "<br/>", "<br />", "<p>",    "</p>",   "<div>",  "</div>",
                                        "<pre>", "</pre>", "<code>", "</code>"};
    for (size_t index = 0; index < sizeof spellings / sizeof *spellings; index++) {
        if (*at == (uint8_t)*spellings[index] &&
            wb_starts_with((WbSpan){at, end}, spellings[index])) {
            return (int32_t)strlen(spellings[index]);
        }
    }
    return 0;
}

uint32_t wb_rare_class(const WbScanner *scanner, const uint8_t *at) {
    uint8_t next = wb_peek(scanner, at + 1);
    if (*at == '*') {
        bool closes_comment = next == '/' && wb_peek(scanner, at + 2) <= ' ';
        return closes_comment ? WB_IS_SLASH : WB_IS_ORNAMENT;
    }
    if (*at < 0x80) {
        bool opens = *at == '\\' || wb_is_letter(next) || wb_is_one_of(next, "-=/");
        return !opens ? 0 : break_length(at, scanner->end) ? WB_IS_BREAK : WB_IS_SLASH;
    }
    uint32_t code = wb_utf8_next(at, scanner->end).code;
    WbLegendEntry entry = wb_look_up(&scanner->legend, NULL, code);
    if (entry.meaning != WB_NO_MEANING) {
        return legend_class(entry);
    }
    bool pictorial = code < 0xC0 || (code >= 0x2000 && code < 0x3040) || code > 0xFFFF;
    return wb_is_wall_ornament(code) ? WB_IS_ORNAMENT : pictorial ? 0 : WB_IS_FOREIGN;
}

const uint8_t *wb_skip(WbScanner *scanner, const uint8_t *at, uint32_t classes) {
    const uint8_t *from = at;
    while (wb_class(scanner, at) & classes) {
        at++;
    }
    scanner->work += (uint64_t)(at - from);
    return at;
}

const uint8_t *wb_seek(WbScanner *scanner, const uint8_t *at, uint32_t classes) {
    const uint8_t *from = at;
    while (at < scanner->end &&
           (*at >= 0x80 || !(wb_class(scanner, at) & (classes | WB_IS_BREAK)))) {
        at++;
    }
    scanner->work += (uint64_t)(at - from);
    return at;
}

WbSpan wb_rest_of_line(WbScanner *scanner, const uint8_t *at) {
    WbSpan rest = {at, wb_seek(scanner, at, 0)};
    while (rest.end > at && rest.end[-1] <= ' ') {
        rest.end--;
    }
    return rest;
}

bool wb_is_word(const WbScanner *scanner, WbSpan token) {
    const uint8_t *end = wb_length(token) > TELLING_BYTES ? token.begin + TELLING_BYTES : token.end;
    int32_t letters = 0;
    int32_t unlike_cells = 0;
    int32_t foreign = 0;
    int32_t cells = 0;
    bool all_cells = true;
    bool drawn = false;
    bool vowel = false;
    bool small = false;
    bool jumbled = false;
    for (const uint8_t *at = token.begin; at < end; at += wb_utf8_next(at, token.end).bytes) {
        uint32_t class = wb_class(scanner, at);
        bool letter = wb_is_letter(*at);
        letters += letter;
        unlike_cells += letter && !(class & WB_IS_GLYPH);
        foreign += (class & WB_IS_FOREIGN) != 0;
        cells += !letter && class & (WB_IS_BIT | WB_IS_GLYPH);
        all_cells &= (class & WB_IS_CELL) != 0;
        drawn |= *at == '#' || (*at == '.' && at + 1 < end);
        vowel |= letter && wb_is_one_of(*at | 0x20, "aeiouy");
        jumbled |= letter && small && *at < 'a';
        small |= letter && *at >= 'a';
    }
    if (foreign > 0) {
        return foreign * 2 >= cells;
    }
    return !(all_cells && drawn) && letters >= 2 && letters > cells &&
           unlike_cells * 4 >= letters && (letters > 6 || (vowel && !jumbled));
}

/* Whether the mark at `at` starts its line as a comment does. It is a cell wherever it can be. */
static bool is_comment_mark(const WbCursor *cursor, const uint8_t *at, const uint8_t *after,
                            uint8_t previous_mark) {
    WbScanner *scanner = cursor->scanner;
    const uint8_t *next = wb_skip(scanner, after, WB_IS_SPACE);
    uint32_t class = wb_class(scanner, next);
    if (*at == cursor->sure_mark || class & WB_IS_BREAK) {
        return *at == cursor->sure_mark || *at == previous_mark;
    }
    if (next == after) {
        WbSpan token = wb_token(scanner, next);
        const uint8_t *digit = next;
        while (digit < token.end && wb_is_digit(*digit)) {
            digit++;
        }
        bool word = wb_length(token) > 3 && wb_is_letter(*next) && wb_is_letter(next[1]) &&
                    next[2] >= 'a' && wb_is_word(scanner, token);
        return *at == '#' && cursor->sure_mark != WB_UNMARKED &&
               (class & WB_IS_OPENER || (digit > next && digit == token.end) || word);
    }
    WbSpan rest = {next, next};
    if (*at != '#' || (class & WB_IS_BIT && cursor->sure_mark == WB_UNMARKED)) {
        rest = wb_rest_of_line(scanner, next);
    }
    bool again = memchr(rest.begin, *at, (size_t)wb_length(rest));
    bool drawn = again || memchr(rest.begin, '.', (size_t)wb_length(rest));
    bool lone_cell = class & WB_IS_CELL && (!(class & WB_IS_BIT) || (drawn && *at == '#')) &&
                     wb_class(scanner, next + 1) & WB_IS_GAP & ~(WB_IS_COMMA | WB_IS_SIGN) &&
                     (wb_peek(scanner, next + 1) != '\t' || *after == '\t');
    if (*at == '#' || cursor->sure_mark == WB_UNMARKED || scanner->classes[*at] & WB_IS_GLYPH) {
        return !lone_cell && !(class & WB_IS_COMMA);
    }
    return !lone_cell || !again;
}

static void enter_line(WbCursor *cursor, const uint8_t *at) {
    WbScanner *scanner = cursor->scanner;
    cursor->line_start = at;
    for (at = wb_skip(scanner, at, WB_IS_SPACE);; at = wb_skip(scanner, at, WB_IS_SPACE)) {
        uint8_t first = wb_peek(scanner, at);
        bool slashes = first == '/' && wb_is_one_of(wb_peek(scanner, at + 1), "/*");
        if (!(slashes || first == '>') || wb_class(scanner, at) & WB_IS_CELL) {
            break;
        }
        cursor->line_start = at += 1 + slashes;
    }
    uint8_t mark = wb_is_one_of(wb_peek(scanner, at), "#*%-") ? *at : 0;
    const uint8_t *after = at + (mark != 0) + (mark == '-' && wb_peek(scanner, at + 1) == '-');
    cursor->mark = mark && is_comment_mark(cursor, at, after, cursor->mark) ? mark : 0;
    cursor->at = cursor->content = cursor->mark ? wb_skip(scanner, after, WB_IS_SPACE) : at;
}

/* The end of the line if it is blank, as is a spreadsheet's ",,," and what a string's \n leaves. */
static const uint8_t *blank_to(const WbCursor *cursor, bool after_spelt_break) {
    const uint8_t *at = wb_skip(cursor->scanner, cursor->at, WB_IS_SPACE);
    while (
        wb_is_one_of(wb_peek(cursor->scanner, at), after_spelt_break ? " \t,;\"'+\\" : " \t,;") &&
        !(wb_class(cursor->scanner, at) & (WB_IS_GLYPH | WB_IS_BREAK))) {
        at++;
    }
    return wb_class(cursor->scanner, at) & WB_IS_BREAK ? at : NULL;
}

static void skip_blank_lines(WbCursor *cursor, const uint8_t *at) {
    WbScanner *scanner = cursor->scanner;
    while (at && at < scanner->end) {
        bool spelt = *at != '\n' && *at != '\r';
        cursor->line += !spelt;
        scanner->work++;
        enter_line(cursor, at + break_length(at, scanner->end));
        at = blank_to(cursor, spelt);
        /* Source code has both kinds of break at the end of each row. */
        cursor->blank_lines += at && (!spelt || wb_peek(scanner, at) > '\r');
    }
    cursor->at = cursor->content = at ? at : cursor->at;
}

WbCursor wb_cursor(WbScanner *scanner, const uint8_t *begin) {
    WbCursor cursor = {.scanner = scanner, .line = 1};
    enter_line(&cursor, begin);
    skip_blank_lines(&cursor, blank_to(&cursor, false));
    return cursor;
}

void wb_next_line(WbCursor *cursor) {
    cursor->blank_lines = 0;
    skip_blank_lines(cursor, wb_seek(cursor->scanner, cursor->at, 0));
}
