/* Exports that read map text. web/src/solver/text.ts relies on these layouts. */
#include "formats/messages.h"
#include "wasm/host.h"

WB_LAYOUT(WbReadOptions, map, 4);
WB_LAYOUT(WbReadOptions, overrides.given, 8);
WB_LAYOUT(WbReadOptions, overrides.rules, 12);
WB_LAYOUT(WbReadOptions, overrides.start, 52);
WB_LAYOUT(WbReadOptions, overrides.exit, 60);

WB_LAYOUT(WbMessage, line, 4);
WB_LAYOUT(WbMessage, row, 8);
WB_LAYOUT(WbMessage, col, 12);
WB_LAYOUT(WbMessage, found, 16);
WB_LAYOUT(WbMessage, expected, 20);
WB_LAYOUT(WbMessage, text, 24);

WB_LAYOUT(WbReading, puzzle, 64);
WB_LAYOUT(WbReading, format, 208);
WB_LAYOUT(WbReading, detected, 212);
WB_LAYOUT(WbReading, also_fit, 216);
WB_LAYOUT(WbReading, map_count, 220);
WB_LAYOUT(WbReading, map, 224);
WB_LAYOUT(WbReading, first_line, 228);
WB_LAYOUT(WbReading, last_line, 232);
WB_LAYOUT(WbReading, note_count, 236);
WB_LAYOUT(WbReading, notes, 240);

/* A text past the limit is refused by its length alone, so it need not be copied in. */
WB_EXPORT const WbReading *read_text(const uint8_t *text, size_t length,
                                     const WbReadOptions *options) {
    static WbReading reading;
    WbReadOptions copy = {0};
    if (options) {
        copy = *options;
        copy.overrides.rules.day_night =
            ((const uint8_t *)options)[offsetof(WbReadOptions, overrides.rules.day_night)] != 0;
    }
    bool readable = length > WB_MAX_TEXT_BYTES || host_holds(text, length);
    wb_read(&reading, text, readable ? length : 0, &copy, host_arena());
    return &reading;
}

WB_EXPORT const char *message_sentence(const WbMessage *message) {
    static char sentence[WB_MAX_SENTENCE];
    wb_message_sentence(message, sentence);
    return sentence;
}
