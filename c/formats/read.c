/* Reading: decode the bytes, find the maps, choose a format, place the cells. */
#include "core/arena.h"
#include "core/puzzle.h"
#include "formats/cells.h"
#include "formats/detect.h"
#include "formats/likeness.h"
#include "formats/messages.h"
#include "formats/notes.h"

static bool options_are_sound(const WbReadOptions *options) {
    WbOverrides given = {0};
    wb_override(&given, &options->overrides);
    return (unsigned)options->format <= WB_FORMAT_MAP && options->map >= 0 &&
           given.rules.breaks >= 0 && (unsigned)given.rules.walls <= WB_WALLS_CLOSE &&
           (unsigned)given.rules.count <= WB_COUNT_CELLS;
}

static bool is_blank(WbSpan text) {
    while (text.begin < text.end && wb_mark(*text.begin) & (WB_MARK_SPACE | WB_MARK_LINE)) {
        text.begin++;
    }
    return text.begin == text.end;
}

/* Why there is no map. If a first row was meant, after a header or at the very start, says what is
 * wrong with it. */
static WbMessage absence(const WbSize *size, WbSpan text) {
    bool sized = size->kind >= WB_SIZE_HEADER;
    WbMessage size_fault = wb_size_fault(size);
    if (sized && size_fault.code) {
        return size_fault;
    }
    if (sized && size->next_word == text.end) {
        return (WbMessage){
            .code = WB_SAY_MISSING_ROWS, .line = size->line, .expected = wb_max(1, size->first)};
    }
    WbCursor cursor = wb_cursor(text);
    WbSpan row = {sized ? size->next_word : cursor.at, text.end};
    bool digits = row.begin < row.end && wb_is_digit(*row.begin);
    WbGrid grid = {.pieces = &(WbRow){.stride = 0},
                   .cols = sized ? wb_max(size->first, size->second) : 0,
                   .alphabet = digits ? WB_DIGIT_CELLS : WB_LETTER_CELLS};
    WbStretch first = wb_measure(&grid, row, WB_TO_LINE_END);
    bool meant = sized ? first.length == size->first || first.length == size->second
                       : first.cells > 1 && wb_is_like_row(&first, first.length);
    if (meant && first.strays > 0) {
        return wb_row_fault(&first, sized ? size->next_line : cursor.line, 1, first.length);
    }
    return (WbMessage){.code = is_blank(text) ? WB_SAY_EMPTY : WB_SAY_NO_MAP};
}

static WbRuleSet rules_of(const WbFoundMap *map, const WbFormatInfo *info,
                          const WbOverrides *overrides) {
    WbOverrides settings = {.rules = info->rules};
    if (wb_takes_breaks(map, info)) {
        settings.rules.breaks = map->facts.breaks.value;
    }
    wb_override(&settings, &map->facts.keys);
    wb_override(&settings, overrides);
    return settings.rules;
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
    WbLevel puzzle = {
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
    wb_add_notes(reading, findings, overrides);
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
    if (findings.count == 0) {
        return absence(&findings.unused, text);
    }
    if (findings.count < reading->map) {
        return (WbMessage){
            .code = WB_SAY_NO_SUCH_MAP, .found = reading->map, .expected = findings.count};
    }
    return build(reading, &findings, options, arena);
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
