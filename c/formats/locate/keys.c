#include "formats/locate/keys.h"

#include "formats/locate/names.h"
#include "formats/unicode.h"

enum { MAX_NAME = 24 };

/* The names that follow those of the rules. */
enum { START = WB_FIELDS, EXIT, LEGEND, PROBLEM, TITLE, NOTE, K, N, M, HEIGHT, WIDTH, TYPE, MAP };
static const char *const NAMES[] = {"start", "exit", "legend", "problem", "title", "note", "k",
                                    "n",     "m",    "height", "width",   "type",  "map"};

typedef struct {
    WbFacts *facts;
    WbCursor value;          /* at the value, and then past it */
    char name[MAX_NAME + 1]; /* in lower case, without - and _ */
    WbSpan text;             /* of the name */
    int32_t line;
    uint8_t sign; /* ':', '=', or 0 for neither */
    bool in_prose;
} Key;

static const uint8_t *read_name(const WbScanner *scanner, const uint8_t *at, char *name) {
    int length = 0;
    for (int passed = 0; passed < MAX_NAME && at < scanner->end; passed++, at++) {
        if (wb_is_letter(*at)) {
            name[length++] = (char)(*at | 0x20);
        } else if (*at != '-' && *at != '_' &&
                   !(wb_is_one_of(*at, " /") && length == 3 && memcmp(name, "day", 3) == 0)) {
            break;
        }
    }
    name[length] = '\0';
    return at;
}

static int32_t key_named(const char *name) {
    for (int32_t key = 0; key <= MAP; key++) {
        const char *known = key < START ? wb_field_info((WbField)key)->key : NAMES[key - START];
        const char *letter = name;
        for (; *known && *known == *letter; letter++) {
            known += 1 + (known[1] == '-');
        }
        if (!*known && !*letter) {
            return key;
        }
    }
    return -1;
}

static uint32_t class_after(const WbCursor *cursor) {
    return wb_class(cursor->scanner, wb_skip(cursor->scanner, cursor->at, WB_IS_SPACE));
}

static WbSpan whole_line(const Key *key) {
    return wb_rest_of_line(key->value.scanner, key->text.begin);
}

/* Whether the value is one token, or two as in "1 2". A sentence or an expression is neither. */
static bool has_plain_value(const Key *key) {
    WbCursor rest = key->value;
    for (int tokens = 0; tokens < (key->sign ? 2 : 1); tokens++) {
        rest.at = wb_skip(rest.scanner, rest.at, WB_IS_SPACE | WB_IS_QUOTE);
        rest.at = wb_skip(rest.scanner, wb_token(rest.scanner, rest.at).end, WB_IS_QUOTE);
    }
    return class_after(&rest) & (WB_IS_BREAK | WB_IS_SLASH);
}

/* Keeps a line that has the shape of a key: as a fault if it is `serious`, or else for a note. */
static bool reject(const Key *key, bool serious, WbQuote fault, bool only_in_map) {
    WbFacts *facts = key->facts;
    if (!key->in_prose && serious && (!facts->bad_key.code || key->sign == ':')) {
        fault.line = key->line;
        facts->bad_key = fault;
        facts->bad_key_like_code = key->sign != ':';
        facts->bad_key_in_map = only_in_map;
    } else if (!key->in_prose && key->sign) {
        wb_ignore(facts, key->line, whole_line(key));
    }
    return false;
}

static bool reject_value(const Key *key, int32_t expected, bool only_in_map) {
    bool caption = *key->text.begin < 'a' && expected > WB_FIELD_COUNT; /* "Goal: the exit" */
    bool serious =
        !caption && (has_plain_value(key) || (key->sign == ':' && *key->text.begin >= 'a'));
    if (key->in_prose) {
        return false;
    }
    WbSpan value = wb_rest_of_line(key->value.scanner, key->value.at);
    WbQuote fault = expected == WB_FIELD_BREAKS
                        ? (WbQuote){WB_SAY_BAD_BREAKS, 0, WB_MAX_BREAKS, value}
                        : (WbQuote){WB_SAY_BAD_VALUE, 0, expected, whole_line(key)};
    return reject(key, serious, fault, only_in_map);
}

static bool accept(const Key *key) {
    key->facts->last_key =
        (WbQuote){WB_SAY_IGNORED_TEXT, key->line, 0, {key->text.begin, key->value.at}};
    return true;
}

static bool accept_part(const Key *key, const WbOverrides *given) {
    WbOverrides *keys = &key->facts->keys;
    WbOverrides before = *keys;
    wb_override(keys, given);
    if (before.given & given->given && (wb_rules_differing(&before.rules, &keys->rules) ||
                                        memcmp(&before.start, &keys->start, sizeof(WbPlace)) != 0 ||
                                        memcmp(&before.exit, &keys->exit, sizeof(WbPlace)) != 0)) {
        WbSpan text = {key->text.begin, key->value.at};
        reject(key, true, (WbQuote){.code = WB_SAY_REPEATED_KEY, .text = text}, false);
    }
    return accept(key);
}

WbNumber wb_read_k(WbCursor *cursor) {
    WbNumber k = wb_scan_number(cursor);
    const uint8_t *end = k.text.end;
    bool thousands =
        wb_peek(cursor->scanner, end) == ',' && wb_is_digit(wb_peek(cursor->scanner, end + 1));
    if (thousands || (wb_peek(cursor->scanner, end) | 0x20) == 'x') {
        k.text.end = wb_token(cursor->scanner, end + 1).end;
        k.value = -1;
    }
    cursor->at = k.text.end;
    return k;
}

static bool read_k(Key *key) {
    WbCursor value = key->value;
    if (class_after(&value) & WB_IS_BREAK && key->sign == '=') {
        wb_next_line(&value);
    }
    WbNumber k = wb_read_k(&value);
    if (!k.numeric || (k.padded && k.line > key->line) || (key->in_prose && !key->sign)) {
        return reject_value(key, WB_FIELD_BREAKS, !key->sign);
    }
    WbSpan next = wb_token(value.scanner, wb_skip(value.scanner, value.at, WB_IS_SPACE));
    bool sentence = key->in_prose || wb_is_word(value.scanner, next);
    wb_state_k(key->facts, k, sentence ? WB_K_IN_PROSE : WB_K_LABELLED);
    key->value = value;
    return true;
}

static int32_t parse_word(WbField field, const char *word) {
    static const char *const switches[] = {"no", "yes", "false", "true"};
    for (int32_t index = 0; index < 4 && wb_field_info(field)->kind == WB_VALUE_SWITCH; index++) {
        if (strcmp(word, switches[index]) == 0) {
            return index % 2;
        }
    }
    return wb_field_parse(field, word, strlen(word));
}

static bool read_rule(Key *key, WbField field) {
    WbValueKind kind = wb_field_info(field)->kind;
    if (key->in_prose && key->sign != ':' && (kind == WB_VALUE_NUMBER || !key->sign)) {
        return field == WB_FIELD_BREAKS && read_k(key);
    }
    WbCursor after = key->value;
    WbNumber number = wb_read_k(&after);
    int32_t value =
        kind == WB_VALUE_CHOICE || number.value > wb_field_most(field) ? -1 : number.value;
    if (!number.numeric) {
        char word[MAX_NAME + 1];
        after.at = read_name(after.scanner, key->value.at, word);
        value = wb_is_digit(wb_peek(after.scanner, after.at)) ? -1 : parse_word(field, word);
    }
    if (value < 0 || (!key->sign && field > WB_FIELD_COUNT && !has_plain_value(key))) {
        /* "count = 0" is source code, and "count: 7" may be an answer. */
        bool variable = number.numeric && kind == WB_VALUE_CHOICE;
        return variable && key->sign != ':' ? reject(key, false, (WbQuote){0}, true)
                                            : reject_value(key, (int32_t)field, variable);
    }
    WbOverrides given = {.given = 1U << field};
    wb_field_set(&given.rules, field, value);
    key->value = after;
    return accept_part(key, &given);
}

static bool read_place(Key *key, bool is_exit) {
    WbCursor value = key->value;
    int32_t numbers[2];
    for (int index = 0; index < 2; index++) {
        value.at = wb_skip(value.scanner, value.at, WB_IS_SPACE | WB_IS_COMMA | WB_IS_OPENER);
        WbNumber number = wb_scan_number(&value);
        numbers[index] = number.value;
        value.at = number.text.end;
    }
    bool whole = numbers[0] >= 0 && numbers[1] >= 0;
    if (key->sign != ':' || !whole) { /* "start = (0, 0)" is source code, and counts from 0 */
        WbQuote fault = {WB_SAY_BAD_VALUE, 0, WB_EXPECT_PLACE, key->text};
        fault.text = key->in_prose ? fault.text : whole_line(key);
        return reject(key, key->sign == ':', fault, true);
    }
    WbPlace place = {numbers[0], numbers[1]};
    key->facts->end_lines[is_exit] = key->line;
    key->value = value;
    return accept_part(key, &(WbOverrides){.given = is_exit ? WB_PART_EXIT : WB_PART_START,
                                           .start = place,
                                           .exit = place});
}

bool wb_copy_words(char *out, WbSpan text, int32_t most) {
    uint8_t *next = (uint8_t *)out;
    for (const uint8_t *at = text.begin; at < text.end; most--) {
        WbCharacter character = wb_utf8_next(at, text.end);
        if (*at == '\\' && text.end - at > 1 && wb_is_one_of(at[1], "n\\")) {
            character = (WbCharacter){at[1] == 'n' ? '\n' : '\\', 2};
        } else if (*at < ' ' && *at != '\t') {
            character.code = ' ';
        }
        if (most == 0) {
            return false;
        }
        next = next ? wb_utf8_put(next, character.code) : NULL;
        at += character.bytes;
    }
    return true;
}

/* The keys whose value is the rest of the line. With a capital they may be captions too. */
static bool read_words(Key *key, int32_t which) {
    WbScanner *scanner = key->value.scanner;
    WbFacts *facts = key->facts;
    if (key->in_prose || key->sign != ':') {
        return reject(key, false, (WbQuote){0}, true);
    }
    WbSpan text = {key->value.at, key->value.at};
    bool verbatim = which >= TITLE && key->text.begin == key->value.line_start;
    while (verbatim && text.end < scanner->end && *text.end != '\n' && *text.end != '\r') {
        text.end++;
    }
    text = verbatim ? text : wb_rest_of_line(scanner, text.begin);
    bool proper = *key->text.begin >= 'a';
    int32_t most = which == TITLE ? WB_MAX_TITLE : which == NOTE ? WB_MAX_NOTE : MAX_NAME;
    char name[4 * MAX_NAME + 1] = "";
    WbLegend legend = scanner->legend;
    if (which == LEGEND) {
        if (wb_parse_legend(&legend, text, 0).code) {
            return reject(key, proper, (WbQuote){.code = WB_SAY_BAD_LEGEND, .text = text}, false);
        }
        wb_begin_scanner(scanner, scanner->end, &legend);
    } else if (which == PROBLEM) {
        facts->problem = wb_copy_words(name, text, most) ? wb_format_named(name) : WB_FORMAT_NONE;
        if (!facts->problem) {
            return wb_find_names(&facts->names, text) ? false
                                                      : reject_value(key, WB_EXPECT_PROBLEM, true);
        }
    } else if (wb_copy_words(NULL, text, most)) {
        *(which == TITLE ? &facts->title : &facts->note) = text;
        wb_find_names(&facts->names, text);
    } else {
        return reject(key, proper, (WbQuote){WB_SAY_TOO_LONG, 0, most, key->text}, true);
    }
    key->value.at = text.end;
    return proper || which == LEGEND ? accept(key) : true;
}

static bool read_side(Key *key, WbHeaderKind kind, bool second) {
    WbHeader *header = &key->facts->header;
    WbNumber side = wb_scan_number(&key->value);
    if (!side.numeric || key->sign != (kind == WB_HEADER_N_M ? '=' : 0) || header->kind > kind) {
        return kind == WB_HEADER_MOVINGAI && reject(key, false, (WbQuote){0}, true);
    }
    if (header->kind < kind) {
        *header = (WbHeader){.kind = kind, .line = key->line, .text = key->text, .cols_first = -1};
    }
    *(second ? &header->second : &header->first) = side.value > 0 ? side.value : -1;
    key->value.at = header->text.end = side.text.end;
    header->next = key->text.begin;
    return true;
}

/* A short `name: value` may be a mistyped key, unless it is a caption. */
static bool reject_unknown(const Key *key) {
    static const char stems[] = "bra bre day wal cou sta exi goa dia jum dea leg ";
    char stem[] = {key->name[0], key->name[1], key->name[2], ' ', '\0'};
    bool near = strlen(key->name) > 2 && strstr(stems, stem);
    if (key->in_prose || !key->sign || !key->name[1] || !(near || key->sign == ':') ||
        class_after(&key->value) & WB_IS_BREAK || wb_caption(key->text) || !has_plain_value(key)) {
        return false;
    }
    WbQuote fault = {.code = WB_SAY_UNKNOWN_KEY, .text = key->text};
    return reject(key, near || *key->text.begin >= 'a', fault, true);
}

static bool read_value(Key *key) {
    int32_t which = key_named(key->name);
    if (which < 0 || (which >= HEIGHT && key->sign == ':')) {
        return which != MAP && reject_unknown(key);
    }
    if (which == TYPE) {
        key->value.at = wb_token(key->value.scanner, key->value.at).end;
        return wb_starts_with((WbSpan){key->text.end, key->value.at}, " octile");
    }
    return which < START    ? read_rule(key, (WbField)which)
           : which <= EXIT  ? read_place(key, which == EXIT)
           : which <= NOTE  ? read_words(key, which)
           : which == K     ? read_k(key)
           : which <= M     ? read_side(key, WB_HEADER_N_M, which == M)
           : which <= WIDTH ? read_side(key, WB_HEADER_MOVINGAI, which == WIDTH)
                            : key->facts->header.kind == WB_HEADER_MOVINGAI && !key->sign;
}

bool wb_read_key(WbCursor *cursor, WbFacts *facts, bool in_prose) {
    WbScanner *scanner = cursor->scanner;
    if (!wb_is_letter(wb_peek(scanner, cursor->at))) {
        return false;
    }
    Key key = {.facts = facts, .value = *cursor, .line = cursor->line, .in_prose = in_prose};
    key.text = (WbSpan){cursor->at, read_name(scanner, cursor->at, key.name)};
    if (!(wb_class(scanner, key.text.end) & WB_IS_GAP)) {
        return false;
    }
    const uint8_t *sign = wb_skip(scanner, key.text.end, WB_IS_SPACE | WB_IS_QUOTE);
    if (wb_class(scanner, sign) & WB_IS_SIGN) {
        key.sign = *sign;
        if (wb_peek(scanner, sign + 1) == *sign ||
            wb_starts_with((WbSpan){sign, scanner->end}, "://")) {
            return false;
        }
    }
    int32_t which = key_named(key.name);
    uint32_t quotes = which >= LEGEND && which <= NOTE ? 0 : WB_IS_QUOTE;
    key.value.at = wb_skip(scanner, sign + (key.sign != 0), WB_IS_SPACE | quotes);
    key.value.sure_mark = in_prose || !cursor->mark ? cursor->sure_mark : cursor->mark;
    if (!read_value(&key)) {
        return false;
    }
    *cursor = key.value;
    return true;
}
