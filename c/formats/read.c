/* Reading: decode the bytes, find the maps, choose a format, place the cells. */
#include "core/arena.h"
#include "core/puzzle.h"
#include "formats/cells.h"
#include "formats/detect.h"
#include "formats/messages.h"

static bool options_are_sound(const WbReadOptions *options) {
    WbOverrides given = {0};
    wb_override(&given, &options->overrides);
    return (unsigned)options->format < WB_FORMAT_END && options->map >= 0 &&
           given.rules.breaks >= 0 && (unsigned)given.rules.walls <= WB_WALLS_CLOSE &&
           (unsigned)given.rules.count <= WB_COUNT_CELLS;
}

static bool is_blank(WbSpan text) {
    while (text.begin < text.end && wb_mark(*text.begin) & (WB_MARK_SPACE | WB_MARK_LINE)) {
        text.begin++;
    }
    return text.begin == text.end;
}

/* Why there is no map to read. */
static WbMessage absence(const WbFindings *findings, WbSpan text, int32_t wanted) {
    const WbSize *size = &findings->unused;
    if (findings->count > 0) {
        return (WbMessage){
            .code = WB_SAY_NO_SUCH_MAP, .found = wanted, .expected = findings->count};
    }
    WbMessage size_fault = wb_size_fault(size);
    if (size->kind >= WB_SIZE_HEADER && size_fault.code) {
        return size_fault;
    }
    return (WbMessage){.code = is_blank(text) ? WB_SAY_EMPTY : WB_SAY_NO_MAP};
}

static WbRules rules_of(const WbFoundMap *map, const WbFormatInfo *info,
                        const WbOverrides *overrides) {
    WbOverrides settings = {.rules = info->rules};
    if (wb_takes_breaks(map, info)) {
        settings.rules.breaks = map->facts.breaks.value;
    }
    wb_override(&settings, &map->facts.keys);
    wb_override(&settings, overrides);
    return settings.rules;
}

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
        WbMessage note = wb_message_quoting(WB_SAY_BREAKS_IGNORED, ignored->line,
                                            ignored->text.begin, ignored->text.end);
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

static void add_notes(WbReading *reading, const WbFindings *findings,
                      const WbOverrides *overrides) {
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
        add_note(reading, wb_message_quoting(WB_SAY_IGNORED_TEXT, passed->line, passed->text.begin,
                                             passed->text.end));
    }
}

static WbMessage build(WbReading *reading, const WbFindings *findings, const WbReadOptions *options,
                       WbArena *arena) {
    const WbFoundMap *map = &findings->map;
    const WbGrid *grid = &map->grid;
    const WbOverrides *overrides = &options->overrides;
    reading->first_line = grid->pieces[0].line;
    reading->last_line = grid->pieces[grid->piece_count - 1].line;
    if (grid->fault.code || (grid->doubt.code && options->map == 0)) {
        return grid->fault.code ? grid->fault : grid->doubt;
    }
    reading->format = reading->detected ? wb_detect(map, overrides) : options->format;
    const WbFormatInfo *info = wb_format_info(reading->format);
    WbMessage fault = wb_layout_fault(map, info, overrides);
    if (fault.code) {
        return fault;
    }
    WbPuzzle puzzle = {
        .rows = grid->rows, .cols = grid->cols, .rules = rules_of(map, info, overrides)};
    puzzle.grid = WB_NEW(arena, uint8_t, wb_cell_count(&puzzle));
    if (!puzzle.grid) {
        return (WbMessage){.code = WB_SAY_NO_MEMORY};
    }
    fault = wb_place_cells(&puzzle, map, info, overrides);
    if (fault.code) {
        wb_free(arena, puzzle.grid);
        return fault;
    }
    reading->puzzle = puzzle;
    reading->also_fit = reading->detected ? wb_other_formats(map, overrides, reading->format) : 0;
    add_notes(reading, findings, overrides);
    return fault;
}

static WbMessage read_text(WbReading *reading, WbSpan text, const WbReadOptions *options,
                           WbArena *arena, WbArena *scratch) {
    WbFindings findings;
    if (!wb_decode(&text, scratch) || !wb_find(&findings, text, options, scratch)) {
        return (WbMessage){.code = WB_SAY_NO_MEMORY};
    }
    reading->map_count = findings.count;
    reading->map = wb_max(1, options->map);
    return findings.count < reading->map ? absence(&findings, text, reading->map)
                                         : build(reading, &findings, options, arena);
}

bool wb_read(WbReading *reading, const uint8_t *text, size_t length, const WbReadOptions *options,
             WbArena *arena) {
    static const WbReadOptions defaults = {0};
    options = options ? options : &defaults;
    *reading = (WbReading){.detected = options->format == WB_FORMAT_NONE};
    if (!options_are_sound(options)) {
        reading->error.code = WB_SAY_BAD_OPTION;
    } else if (length > WB_MAX_TEXT_BYTES) {
        reading->error =
            (WbMessage){.code = WB_SAY_TEXT_TOO_LONG, .expected = WB_MAX_TEXT_BYTES >> 20};
    } else if (length == 0) {
        reading->error.code = WB_SAY_EMPTY;
    } else {
        WbArena scratch = wb_arena(arena->memory);
        reading->format = options->format;
        reading->error =
            read_text(reading, (WbSpan){text, text + length}, options, arena, &scratch);
        wb_arena_release(&scratch);
    }
    return reading->error.code == WB_SAY_NOTHING;
}
