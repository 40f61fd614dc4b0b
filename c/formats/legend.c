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

WbMessage wb_parse_legend(WbLegend *legend, WbSpan text) {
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
            return wb_quoting(WB_SAY(BAD_LEGEND, .line = 0), entry);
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

typedef struct {
    WbSymbolUse *symbols;
    int32_t count;
    uint32_t meanings; /* 1 << each that some symbol has */
    uint8_t list[LIST_BYTES], *end;
} Guess;

/* Adds `label` and a symbol to the list that a message will quote. */
static void list(Guess *guess, const char *label, uint32_t code) {
    guess->end = (uint8_t *)memcpy(guess->end, label, strlen(label)) + strlen(label);
    guess->end =
        code == ' ' ? (uint8_t *)memcpy(guess->end, "space", 5) + 5 : wb_utf8_put(guess->end, code);
}

/* Whether a symbol has no meaning and is one of `codes`, where + stands for all that draw boxes and
 * * for the other ornaments. */
static bool is_unknown(const WbSymbolUse *symbol, const char *codes) {
    uint32_t code = symbol->code;
    code = draws_boxes(code) ? '+' : wb_is_wall_ornament(code) ? '*' : code;
    return symbol->meaning == WB_NO_MEANING && code && code < 0x80 && strchr(codes, (int)code);
}

static int32_t count_unknown(const Guess *guess, const char *codes) {
    int32_t count = 0;
    for (int32_t index = 0; index < guess->count; index++) {
        count += is_unknown(&guess->symbols[index], codes);
    }
    return count;
}

static void assume(Guess *guess, WbMeaning meaning, const char *codes) {
    char label[16] = " ";
    memcpy(label + 1, WB_MEANING_NAMES[meaning], strlen(WB_MEANING_NAMES[meaning]));
    label[strlen(label)] = '=';
    for (int32_t index = 0, listed = 0; index < guess->count; index++) {
        if (is_unknown(&guess->symbols[index], codes)) {
            guess->symbols[index].meaning = (int32_t)meaning;
            guess->meanings |= 1U << meaning;
            list(guess, listed++ ? "," : label, guess->symbols[index].code);
        }
    }
}

/* Gives a meaning that no symbol has yet to the one symbol of `codes` that the map uses. */
static void assume_only(Guess *guess, WbMeaning meaning, const char *codes) {
    if (!(guess->meanings & 1U << meaning) && count_unknown(guess, codes) == 1) {
        assume(guess, meaning, codes);
    }
}

WbMessage wb_apply_common_legend(WbSymbolUse *symbols, int32_t count) {
    enum { ENDS = 1 << WB_MEANS_START | 1 << WB_MEANS_EXIT };
    WbSymbolUse copy[WB_MAX_SYMBOLS];
    Guess guess = {.symbols = memcpy(copy, symbols, (size_t)count * sizeof *copy), .count = count};
    guess.end = guess.list;
    for (int32_t index = 0; index < count; index++) {
        guess.meanings |= copy[index].meaning == WB_NO_MEANING ? 0 : 1U << copy[index].meaning;
    }
    bool digits = count_unknown(&guess, "01") > 0 && !(guess.meanings & ~ENDS);
    bool walled = guess.meanings & 1U << WB_MEANS_WALL;
    bool boxed = !digits && count_unknown(&guess, "+") > 1 + walled; /* a box may have # inside */
    /* Among spaces, X is more often a wall than an item. */
    bool spaces =
        walled || count_unknown(&guess, "+*") > 0 || !(guess.meanings & 1U << WB_MEANS_ITEM);
    const char *exits = count_unknown(&guess, "A") ? "BG" : "G";
    assume_only(&guess, WB_MEANS_FLOOR, digits ? "0" : spaces ? " " : "");
    (boxed ? assume : assume_only)(&guess, WB_MEANS_WALL, digits ? "1" : boxed ? "+" : "*");
    assume_only(&guess, WB_MEANS_START, "A");
    assume_only(&guess, WB_MEANS_EXIT, exits);
    if (wb_unknown_symbols(copy, count).text[0] || (digits && (guess.meanings & ENDS) != ENDS)) {
        return (WbMessage){0};
    }
    memcpy(symbols, copy, (size_t)count * sizeof *copy);
    return wb_quoting(WB_SAY(COMMON_LEGEND, .line = 0), (WbSpan){guess.list + 1, guess.end});
}

WbMessage wb_unknown_symbols(const WbSymbolUse *symbols, int32_t count) {
    Guess guess = {.end = guess.list};
    for (int32_t index = 0; index < count; index++) {
        if (symbols[index].meaning == WB_NO_MEANING) {
            list(&guess, " ", symbols[index].code);
        }
    }
    return wb_quoting(WB_SAY(UNKNOWN_SYMBOLS, .line = 0), (WbSpan){guess.list + 1, guess.end});
}
