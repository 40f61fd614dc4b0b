#include "formats/notes.h"

#include "formats/detect.h"
#include "formats/messages.h"

static void add_note(WbReading *reading, WbMessage note) {
    if (note.code && reading->note_count < WB_MAX_NOTES) {
        reading->notes[reading->note_count++] = note;
    }
}

static void note_breaks(WbReading *reading, const WbFoundMap *map, const WbFormatInfo *info) {
    const WbBreaks *breaks = &map->facts.breaks;
    bool taken = wb_takes_breaks(map, info);
    bool usual = breaks->source == WB_BREAKS_KEY ||
                 (info->states_breaks && info->layout == WB_LAYOUT_JSON_ROWS &&
                  breaks->source != WB_BREAKS_IN_PROSE) ||
                 (breaks->source == WB_BREAKS_HEADER && breaks->line == map->facts.size.line &&
                  !info->start);
    if (taken && !usual) {
        add_note(
            reading,
            (WbMessage){.code = WB_SAY_BREAKS_APART, .line = breaks->line, .found = breaks->value});
    } else if (!taken && info->states_breaks && info->layout == WB_LAYOUT_JSON_ROWS) {
        add_note(reading, (WbMessage){.code = WB_SAY_NO_BREAKS});
    }
    const WbBreaks *ignored = taken ? &map->facts.other_breaks : breaks;
    if (ignored->source && ignored->value != reading->puzzle.rules.breaks) {
        WbMessage note = wb_message_quoting(WB_SAY_BREAKS_IGNORED, ignored->line, ignored->text);
        note.expected = reading->puzzle.rules.breaks;
        add_note(reading, note);
    }
}

/* In "# S . E" the first # could be a comment mark or a wall, and no size tells which. */
static WbMessageCode hash_note(const WbFoundMap *map) {
    const WbGrid *grid = &map->grid;
    if (grid->sized || grid->bracketed) {
        return WB_SAY_NOTHING;
    }
    if (grid->hash_comments) {
        return WB_SAY_HASH_AS_COMMENT;
    }
    for (int32_t piece = 0; piece < grid->piece_count; piece++) {
        const WbRow *row = &grid->pieces[piece];
        if (row->stride == 1 || row->text.begin[0] != '#' || row->text.begin[1] != ' ') {
            return WB_SAY_NOTHING;
        }
    }
    return WB_SAY_HASH_AS_WALL;
}

void wb_add_notes(WbReading *reading, const WbFindings *findings, const WbOverrides *overrides) {
    const WbFoundMap *map = &findings->map;
    const WbComplaint *passed = &map->facts.passed;
    if (findings->count > 1) {
        add_note(reading, (WbMessage){.code = WB_SAY_SEVERAL_MAPS,
                                      .found = reading->map,
                                      .expected = findings->count});
    }
    if (!(overrides->given & WB_PART_BREAKS)) {
        note_breaks(reading, map, wb_format_info(reading->format));
    }
    if (map->grid.swapped && reading->format == WB_FORMAT_17244) {
        add_note(reading, (WbMessage){.code = WB_SAY_SIDES_SWAPPED, .line = map->facts.size.line});
    }
    add_note(reading, (WbMessage){.code = (int32_t)hash_note(map), .line = reading->first_line});
    bool other_map = findings->count > 1 && map->grid.note.code == WB_SAY_IGNORED_TEXT;
    bool k_below = map->grid.note.line == map->facts.breaks.line &&
                   map->facts.breaks.source == WB_BREAKS_AFTER_LIST;
    if (!other_map && !k_below) {
        add_note(reading, map->grid.note);
    }
    if (findings->note.line != map->grid.note.line) {
        add_note(reading, findings->note);
    }
    if (passed->code) {
        add_note(reading, wb_message_quoting(WB_SAY_IGNORED_TEXT, passed->line, passed->text));
    }
}
