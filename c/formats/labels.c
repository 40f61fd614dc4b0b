#include "formats/labels.h"

#include <string.h>

#include "formats/messages.h"

enum { MAX_NAME = 24 };

/* A name in lower case without - and _, and what follows it. */
typedef struct {
    char name[MAX_NAME + 1];
    WbSpan text;
    uint8_t sign; /* ':', '=', or 0 for neither */
    int32_t line;
    bool starts_line;
} Label;

static bool joins_name(uint8_t byte) {
    return byte == '-' || byte == '_';
}

static const uint8_t *read_name(const uint8_t *at, const uint8_t *end, char *name) {
    int length = 0;
    for (const uint8_t *stop = end - at > MAX_NAME ? at + MAX_NAME : end; at < stop; at++) {
        if (wb_is_alphabetic(*at)) {
            name[length++] = (char)(*at | 0x20);
        } else if (!joins_name(*at) && !(*at == ' ' && length == 3 && !memcmp(name, "day", 3))) {
            break;
        }
    }
    name[length] = '\0';
    return at;
}

/* The place of `name` in a list of words that each end with a space, or -1. */
static int place_in(const char *words, const char *name) {
    for (int place = 0; *words; place++) {
        const char *letter = name;
        for (; *letter == *words; letter++) {
            words++;
        }
        if (*letter == '\0' && *words == ' ') {
            return place;
        }
        while (*words++ != ' ') {
        }
    }
    return -1;
}

static uint8_t sign_after(const uint8_t *at, const uint8_t *end) {
    while (at < end && wb_mark(*at) & (WB_MARK_SPACE | WB_MARK_QUOTE)) {
        at++;
    }
    if (at == end || wb_mark(*at) != WB_MARK_COLON) {
        return 0;
    }
    return end - at > 1 && (at[1] == *at || at[1] == '/') ? 0 : *at; /* not == or https:// */
}

/* From a label to the end of the word at `value`, if that is on its line. */
static WbSpan with_value(const Label *label, const WbCursor *value) {
    const uint8_t *end =
        wb_line_ended(value) ? label->text.end : wb_word_end(value->at, value->end);
    return (WbSpan){label->text.begin, end};
}

static void complain(WbComplaint *complaint, WbMessageCode code, const Label *label, WbSpan text) {
    *complaint = (WbComplaint){(int32_t)code, label->line, text};
}

static bool read_breaks(const Label *label, WbCursor *value, WbFacts *facts) {
    bool key = label->name[0] == 'b';
    bool on_next_line = wb_line_ended(value);
    if (key && label->sign == ':' && label->starts_line && (on_next_line || !wb_at_digit(value))) {
        WbSpan text = {on_next_line ? label->text.begin : value->at, with_value(label, value).end};
        complain(&facts->bad_key, WB_SAY_BAD_BREAKS, label, text);
        return false;
    }
    if (!wb_at_digit(value) || (!label->sign && !label->starts_line) ||
        (on_next_line && (wb_number(value).padded || value->gap.opens > 0))) {
        return false;
    }
    if (!key && label->sign == ':' && label->starts_line) {
        complain(&facts->bad_key, WB_SAY_UNKNOWN_KEY, label, label->text);
    }
    WbBreaks breaks = wb_read_breaks(value, WB_BREAKS_IN_PROSE);
    if (key && (label->sign == ':' || label->starts_line)) {
        breaks.source = WB_BREAKS_KEY;
        facts->key_line = label->line;
        facts->key_text = (WbSpan){label->text.begin, breaks.text.end};
    } else if (label->starts_line && (wb_line_ended(value) || value->gap.marks & ~WB_MARK_SPACE ||
                                      WB_CELL_BITS[*value->at] || wb_at_digit(value))) {
        breaks.source = WB_BREAKS_LABELLED;
    }
    if (breaks.source == WB_BREAKS_KEY && facts->breaks.source == WB_BREAKS_KEY &&
        breaks.value != facts->breaks.value) {
        complain(&facts->bad_key, WB_SAY_REPEATED_KEY, label,
                 (WbSpan){label->text.begin, breaks.text.end});
    }
    wb_state_breaks(facts, breaks);
    return true;
}

/* Reads one of the words in `choices` and goes past it. Returns its place there, or -1. */
static int read_choice(WbCursor *value, const char *choices) {
    char name[MAX_NAME + 1];
    const uint8_t *end = read_name(value->at, value->end, name);
    int choice = wb_line_ended(value) ? -1 : place_in(choices, name);
    if (choice >= 0) {
        wb_move(value, end);
    }
    return choice;
}

static bool read_whole(WbCursor *value, int32_t *whole) {
    if (wb_line_ended(value) || !wb_at_digit(value)) {
        return false;
    }
    WbNumber number = wb_number(value);
    *whole = number.value;
    wb_move(value, number.text.end);
    return true;
}

static bool read_place(WbCursor *value, WbPlace *place) {
    return read_whole(value, &place->row) && read_whole(value, &place->col) && place->row >= 0 &&
           place->col >= 0;
}

/* Reads the value of the key for `part` into `keys`. */
static bool read_value(uint32_t part, WbCursor *value, WbOverrides *keys) {
    int choice = -1;
    switch (part) {
    case WB_PART_DAY_NIGHT:
        choice = read_choice(value, "off on false true no yes ");
        keys->rules.day_night = choice % 2 == 1;
        break;
    case WB_PART_WALLS:
        choice = read_choice(value, "stay close ");
        keys->rules.walls = choice == 1 ? WB_WALLS_CLOSE : WB_WALLS_STAY;
        break;
    case WB_PART_COUNT:
        choice = read_choice(value, "steps cells ");
        keys->rules.count = choice == 1 ? WB_COUNT_CELLS : WB_COUNT_STEPS;
        break;
    default:
        return read_place(value, part == WB_PART_START ? &keys->start : &keys->exit);
    }
    return choice >= 0;
}

static bool same_keys(const WbOverrides *a, const WbOverrides *b) {
    return a->rules.day_night == b->rules.day_night && a->rules.walls == b->rules.walls &&
           a->rules.count == b->rules.count && memcmp(&a->start, &b->start, sizeof a->start) == 0 &&
           memcmp(&a->exit, &b->exit, sizeof a->exit) == 0;
}

static bool read_key(const Label *label, uint32_t part, WbCursor *value, WbFacts *facts) {
    bool place = part & (WB_PART_START | WB_PART_EXIT);
    if (place && label->sign != ':') {
        return false; /* "start = (0, 0)" is source code, and counts from 0 */
    }
    WbSpan text = with_value(label, value);
    WbOverrides keys = facts->keys;
    if (!read_value(part, value, &keys)) {
        if (label->sign == ':' && label->starts_line) {
            complain(&facts->bad_key, WB_SAY_BAD_VALUE, label, text);
        }
        return false;
    }
    if (keys.given & part && !same_keys(&keys, &facts->keys)) {
        complain(&facts->bad_key, WB_SAY_REPEATED_KEY, label, text);
    }
    keys.given |= part;
    facts->keys = keys;
    facts->key_line = label->line;
    facts->key_text = text;
    if (place) {
        facts->end_lines[part == WB_PART_EXIT] = label->line;
    }
    return true;
}

static bool read_side(const Label *label, WbSizeKind kind, bool second, WbCursor *value,
                      WbFacts *facts) {
    WbSize *size = &facts->size;
    WbSpan text = with_value(label, value);
    int32_t side = 0;
    bool stated = kind == WB_SIZE_N_M ? label->sign == '=' : value->gap.marks == WB_MARK_SPACE;
    if (!stated || !read_whole(value, &side)) {
        return false;
    }
    if (size->kind < kind) {
        *size = (WbSize){.kind = kind, .line = label->line, .text = text};
    }
    if (size->kind == kind) {
        *(second ? &size->second : &size->first) = side > 0 ? side : -1;
        size->text.end = text.end;
        size->next_word = value->at;
        size->next_line = value->line;
    }
    return true;
}

/* A short `name: value` line may be a mistyped key, unless it labels an input or an answer. */
static void consider_unknown(const Label *label, WbCursor value, WbFacts *facts) {
    if (label->sign != ':' || !label->starts_line || wb_line_ended(&value) || !label->name[1] ||
        place_in("ans answer example expected input output result ", label->name) >= 0) {
        return;
    }
    for (int word = 0; word < 2 && !wb_line_ended(&value); word++) {
        wb_step(&value);
    }
    char stem[] = {label->name[0], label->name[1], label->name[2], '\0'};
    bool near_key = place_in("bra bre day wal cou sta exi ", stem) >= 0;
    bool like_key = wb_line_ended(&value) && !(value.gap.marks & WB_MARK_COMMA) &&
                    (near_key || *label->text.begin >= 'a');
    complain(like_key ? &facts->bad_key : &facts->caption, WB_SAY_UNKNOWN_KEY, label, label->text);
}

static bool read_known(const Label *label, int known, WbCursor *value, WbFacts *facts) {
    enum { BREAKS, DAY_NIGHT, WALLS, COUNT, START, EXIT, K, N, M, HEIGHT, WIDTH, MAP };
    switch (known) {
    case BREAKS:
    case K:
        return read_breaks(label, value, facts);
    case N:
    case M:
        return read_side(label, WB_SIZE_N_M, known == M, value, facts);
    case HEIGHT:
    case WIDTH:
        return read_side(label, WB_SIZE_MOVINGAI, known == WIDTH, value, facts);
    case MAP:
        if (facts->size.kind == WB_SIZE_MOVINGAI) {
            facts->size.next_word = value->at;
            facts->size.next_line = value->line;
        }
        return facts->size.kind == WB_SIZE_MOVINGAI;
    default: /* the keys stand in the order of their WB_PART_ bits */
        return read_key(label, 1U << (known < 4 ? known : known - 4 + WB_FIELDS), value, facts);
    }
}

bool wb_read_label(WbCursor *cursor, WbFacts *facts, bool in_prose) {
    bool inside_name = cursor->words > 0 && joins_name(cursor->at[-1]);
    if (!wb_is_alphabetic(*cursor->at) || inside_name) {
        return false;
    }
    Label label = {.text.begin = cursor->at, .line = cursor->line, .starts_line = !in_prose};
    label.text.end = read_name(cursor->at, cursor->end, label.name);
    if (label.text.end < cursor->end && wb_word_kind(*label.text.end) == WB_LETTERS) {
        return false;
    }
    label.sign = sign_after(label.text.end, cursor->end);
    int known =
        place_in("breaks daynight walls count start exit k n m height width map ", label.name);
    if (known < 0 && label.sign != ':') {
        return false;
    }
    WbCursor value = *cursor;
    value.sure_hash = in_prose ? cursor->sure_hash : cursor->hash;
    wb_move(&value, label.text.end);
    if (known < 0 || (label.sign == ':' && place_in("height width ", label.name) >= 0)) {
        consider_unknown(&label, value, facts);
        return false;
    }
    if (!read_known(&label, known, &value, facts)) {
        return false;
    }
    *cursor = value;
    return true;
}
