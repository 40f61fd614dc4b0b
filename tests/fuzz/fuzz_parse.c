/* Any bytes give a sound puzzle or a well-formed error, and what is read can be written and read
 * back. The first two bytes choose the options. */
#include <stdlib.h>
#include <string.h>

#include "formats/messages.h"
#include "formats/unicode.h"
#include "support/texts.h"

#define REQUIRE(condition) ((condition) ? (void)0 : abort())

static void check_message(const WbMessage *message) {
    REQUIRE(message->code > WB_SAY_NOTHING && message->code < WB_SAY_END);
    REQUIRE((message->line | message->row | message->col | message->found | message->expected) >=
            0);
    char sentence[WB_MAX_SENTENCE];
    wb_message_sentence(message, sentence);
    const uint8_t *end = (const uint8_t *)sentence + strlen(sentence);
    for (const uint8_t *at = (const uint8_t *)sentence; at < end;
         at += wb_utf8_next(at, end).bytes) {
        REQUIRE(wb_is_printable(wb_utf8_next(at, end).code));
    }
}

static void check_round_trips(const WbLevel *puzzle, WbArena *arena) {
    for (WbFormat format = WB_FORMAT_NONE + 1; format < WB_FORMAT_END; format++) {
        WbFit fit = wb_format_fit(format, puzzle);
        WbText text = wb_write(format, puzzle, arena);
        REQUIRE((text.bytes == NULL) == (fit.cannot_hold != 0));
        if (text.bytes) {
            WbReadOptions options = {.format = format,
                                     .overrides = {.given = fit.drops, .rules = puzzle->rules}};
            WbReading again = read_bytes(text.bytes, text.length, options, arena);
            REQUIRE(!again.error.code && again.map_count == 1 &&
                    same_puzzle(&again.puzzle, puzzle));
        }
    }
}

static WbReadOptions options_from(const uint8_t *choices) {
    WbReadOptions options = {.map = choices[0] >> 6};
    options.format =
        choices[0] % 16 <= WB_FORMAT_MAP && choices[0] & 16 ? choices[0] % 16 : WB_FORMAT_NONE;
    options.overrides = (WbOverrides){choices[1] >> 7 ? choices[1] % 64 : 0,
                                      {2, true, WB_WALLS_CLOSE, WB_COUNT_CELLS},
                                      {1, 2},
                                      {2, 1}};
    return options;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size < 2) {
        return 0;
    }
    WbMemory memory = {.budget = WB_DEFAULT_MEMORY_BYTES};
    WbArena arena = wb_arena(&memory);
    WbReadOptions options = options_from(data);
    WbReading reading;
    if (wb_read(&reading, data + 2, size - 2, &options, &arena)) {
        REQUIRE(wb_level_defect(&reading.puzzle) == WB_SOUND);
        REQUIRE(reading.map <= reading.map_count && reading.first_line <= reading.last_line);
        for (int32_t note = 0; note < reading.note_count; note++) {
            check_message(&reading.notes[note]);
        }
        check_round_trips(&reading.puzzle, &arena);
        for (options.format = WB_FORMAT_NONE + 1; options.format < WB_FORMAT_END;
             options.format++) {
            WbReading other;
            REQUIRE(!(reading.also_fit & 1U << options.format) ||
                    wb_read(&other, data + 2, size - 2, &options, &arena));
        }
    } else {
        check_message(&reading.error);
        REQUIRE(memory.used == 0);
    }
    wb_arena_release(&arena);
    return 0;
}
