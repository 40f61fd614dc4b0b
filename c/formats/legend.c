#include "formats/legend.h"

#include "formats/unicode.h"

const char *const WB_MEANING_NAMES[] = {"floor", "wall",  "start", "exit", "item",
                                        "sword", "flood", "key",   "door"};

enum { LIST_BYTES = WB_MAX_SYMBOLS * sizeof " floor=space" };

static WbLegendEntry entry_for(uint32_t code, WbMeaning meaning, int32_t place) {
    uint32_t letter = (code | 0x20) - 'a';
    uint32_t kind = letter < WB_KEY_KINDS ? letter : (uint32_t)place;
    return (WbLegendEntry){code, (int8_t)meaning, meaning >= WB_MEANS_KEY ? (uint8_t)kind : 0};
}

WbLegendEntry wb_look_up(const WbLegend *legend, const WbSymbols *symbols, uint32_t code) {
    for (int32_t index = 0; index < legend->count; index++) {
        if (legend->entries[index].code == code) {
            return legend->entries[index];
        }
    }
    for (WbMeaning meaning = 0; symbols && meaning < WB_MEANINGS; meaning++) {
        for (const char *at = symbols->of[meaning]; at && *at; at++) {
            if ((uint32_t)*at == code) {
                return entry_for(code, meaning, (int32_t)(at - symbols->of[meaning]));
            }
        }
    }
    return (WbLegendEntry){code, WB_NO_MEANING, 0};
}

static bool ends_entry(const uint8_t *at, const uint8_t *end) {
    return at == end || *at == ' ' || *at == '\t';
}

/* Reads "wall=#,*" and goes past it. The first `settled` entries of the legend stand. */
static bool parse_entry(WbLegend *legend, int32_t settled, WbSpan *text) {
    WbMeaning meaning = 0;
    while (meaning < WB_MEANINGS && !wb_starts_with(*text, WB_MEANING_NAMES[meaning])) {
        meaning++;
    }
    text->begin += meaning < WB_MEANINGS ? strlen(WB_MEANING_NAMES[meaning]) : 0;
    int32_t place = 0;
    while (meaning < WB_MEANINGS && wb_starts_with(*text, place ? "," : "=")) {
        if (ends_entry(++text->begin, text->end)) {
            return place > 0;
        }
        WbCharacter symbol = wb_starts_with(*text, "space") ? (WbCharacter){' ', 5}
                                                            : wb_utf8_next(text->begin, text->end);
        text->begin += symbol.bytes;
        WbLegendEntry entry = entry_for(symbol.code, meaning, place++);
        int32_t index = 0;
        while (index < legend->count && legend->entries[index].code != symbol.code) {
            index++;
        }
        if (index == WB_MAX_SYMBOLS || entry.kind >= WB_KEY_KINDS ||
            !wb_is_printable(symbol.code) ||
            (index >= settled && index < legend->count &&
             legend->entries[index].meaning != entry.meaning)) {
            return false;
        }
        if (index == legend->count) {
            legend->entries[legend->count++] = entry;
        }
    }
    return place > 0 && ends_entry(text->begin, text->end);
}

WbMessage wb_parse_legend(WbLegend *legend, WbSpan text, int32_t line) {
    int32_t settled = legend->count;
    while (text.begin < text.end) {
        WbSpan entry = {text.begin, text.begin};
        if (ends_entry(text.begin, text.end)) {
            text.begin++;
        } else if (!parse_entry(legend, settled, &text)) {
            while (!ends_entry(entry.end, text.end)) {
                entry.end++;
            }
            legend->count = settled;
            return wb_message_quoting(WB_SAY_BAD_LEGEND, line, entry);
        }
    }
    return (WbMessage){0};
}

/* The characters that draw boxes, in ASCII and in Unicode. */
static bool draws_boxes(uint32_t code) {
    return code == '+' || code == '-' || code == '|' || (code >= 0x2500 && code <= 0x257F);
}

bool wb_is_wall_ornament(uint32_t code) {
    return draws_boxes(code) || code == '*' || code == '%' || code == 0x2588 || code == 0x2593 ||
           code == 0x25A0;
}

static WbSymbolUse *unknown_symbol(WbSymbolUse *symbols, int32_t count, uint32_t code) {
    for (WbSymbolUse *symbol = symbols; symbol < symbols + count; symbol++) {
        if (symbol->code == code && symbol->meaning == WB_NO_MEANING) {
            return symbol;
        }
    }
    return NULL;
}

/* Gives a meaning that no symbol has yet to the first of `codes` that the map uses. */
static void assume(WbSymbolUse *symbols, int32_t count, WbMeaning meaning, const char *codes) {
    for (int32_t index = 0; index < count; index++) {
        if (symbols[index].meaning == (int32_t)meaning) {
            return;
        }
    }
    for (WbSymbolUse *symbol = NULL; *codes && !symbol; codes++) {
        symbol = unknown_symbol(symbols, count, (uint8_t)*codes);
        if (symbol) {
            symbol->meaning = (int32_t)meaning;
        }
    }
}

/* A box may have # inside it. Any other ornament is a wall only if it is the one kind of wall. */
static void assume_walls(WbSymbolUse *symbols, int32_t count) {
    int32_t strokes = 0;
    int32_t walls = 0;
    for (WbSymbolUse *symbol = symbols; symbol < symbols + count; symbol++) {
        strokes += symbol->meaning == WB_NO_MEANING && draws_boxes(symbol->code);
        walls += symbol->meaning == WB_MEANS_WALL;
    }
    bool boxed = strokes > 2 || (strokes == 2 && walls == 0);
    for (WbSymbolUse *symbol = symbols; symbol < symbols + count; symbol++) {
        if (symbol->meaning == WB_NO_MEANING && wb_is_wall_ornament(symbol->code) &&
            (draws_boxes(symbol->code) ? boxed : !boxed && walls++ == 0)) {
            symbol->meaning = WB_MEANS_WALL;
        }
    }
}

static uint8_t *put(uint8_t *out, const char *text) {
    while (*text) {
        *out++ = (uint8_t)*text++;
    }
    return out;
}

static uint8_t *put_symbol(uint8_t *out, uint32_t code) {
    return code == ' ' ? put(out, "space") : wb_utf8_put(out, code);
}

/* Lists, as a legend, the symbols that have a meaning in `after` and none in `before`. */
static WbMessage legend_note(const WbSymbolUse *before, const WbSymbolUse *after, int32_t count) {
    uint8_t list[LIST_BYTES];
    uint8_t *out = list;
    for (int32_t meaning = 0; meaning < WB_MEANINGS; meaning++) {
        const uint8_t *first = out;
        for (int32_t index = 0; index < count; index++) {
            if (before[index].meaning == WB_NO_MEANING && after[index].meaning == meaning) {
                out = out > first ? put(out, ",")
                                  : put(put(put(out, " "), WB_MEANING_NAMES[meaning]), "=");
                out = put_symbol(out, after[index].code);
            }
        }
    }
    return wb_message_quoting(WB_SAY_COMMON_LEGEND, 0, (WbSpan){list + 1, out});
}

WbMessage wb_apply_common_legend(WbSymbolUse *symbols, int32_t count) {
    WbSymbolUse guess[WB_MAX_SYMBOLS];
    memcpy(guess, symbols, (size_t)count * sizeof *guess);
    bool digits = unknown_symbol(guess, count, '0') || unknown_symbol(guess, count, '1');
    assume(guess, count, WB_MEANS_START, "A");
    assume(guess, count, WB_MEANS_EXIT, unknown_symbol(symbols, count, 'A') ? "BG" : "G");
    assume(guess, count, WB_MEANS_FLOOR, digits ? "0" : " ");
    if (digits) {
        assume(guess, count, WB_MEANS_WALL, "1");
    } else {
        assume_walls(guess, count);
    }
    uint32_t meanings = 0;
    for (int32_t index = 0; index < count; index++) {
        /* Digits stand in for all of . # and X, or for none. */
        bool mixed = digits && guess[index].code < 0x80 && strchr(".#Xx", (int)guess[index].code);
        if (guess[index].meaning == WB_NO_MEANING || mixed) {
            return (WbMessage){0};
        }
        meanings |= 1U << guess[index].meaning;
    }
    /* Among spaces, X is more often a wall than an item. */
    bool walls = meanings & 1U << WB_MEANS_WALL || !(meanings & 1U << WB_MEANS_ITEM);
    bool ends = !digits || (meanings & 1U << WB_MEANS_START && meanings & 1U << WB_MEANS_EXIT);
    if (!ends || (!walls && unknown_symbol(symbols, count, ' '))) {
        return (WbMessage){0};
    }
    WbMessage note = legend_note(symbols, guess, count);
    memcpy(symbols, guess, (size_t)count * sizeof *guess);
    return note;
}

WbMessage wb_unknown_symbols(const WbSymbolUse *symbols, int32_t count) {
    uint8_t list[LIST_BYTES];
    uint8_t *out = list;
    for (int32_t index = 0; index < count; index++) {
        if (symbols[index].meaning == WB_NO_MEANING) {
            out = put_symbol(put(out, " "), symbols[index].code);
        }
    }
    return wb_message_quoting(WB_SAY_UNKNOWN_SYMBOLS, 0, (WbSpan){list + 1, out});
}
