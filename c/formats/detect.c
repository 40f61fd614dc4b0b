#include "formats/detect.h"

#include <string.h>

#include "formats/messages.h"

enum { BOTH_ENDS = WB_PART_START | WB_PART_EXIT };

static uint32_t corner_cells(const WbGrid *grid) {
    return wb_cell_at(grid, (WbPlace){1, 1}) | wb_cell_at(grid, (WbPlace){grid->rows, grid->cols});
}

/* The characters under the start and the exit of a 0/1 grid. */
static uint32_t end_cells(const WbFoundMap *map, const WbOverrides *overrides) {
    WbOverrides ends = {.start = {1, 1}, .exit = {map->grid.rows, map->grid.cols}};
    wb_override(&ends, &map->facts.keys);
    wb_override(&ends, overrides);
    return wb_cell_at(&map->grid, ends.start) | wb_cell_at(&map->grid, ends.exit);
}

static WbFormat detect_digits(const WbFoundMap *map, const WbOverrides *overrides) {
    const WbBreaks *breaks = &map->facts.breaks;
    bool one_is_floor =
        corner_cells(&map->grid) == WB_CELL_1 && end_cells(map, overrides) != WB_CELL_0;
    if (map->facts.size.has_ends) {
        return WB_FORMAT_14923;
    }
    if (wb_is_json_rows(map)) {
        bool answer = breaks->source == WB_BREAKS_AFTER_LIST &&
                      (breaks->value < 0 || wb_could_be_answer(&map->grid, breaks->value - 1));
        return one_is_floor && (breaks->source <= WB_BREAKS_IN_PROSE || answer)
                   ? WB_FORMAT_PROGRAMMERS_1844
                   : WB_FORMAT_LEETCODE_1293;
    }
    if (breaks->source == WB_BREAKS_HEADER ||
        (breaks->source && map->facts.size.kind == WB_SIZE_N_M)) {
        return WB_FORMAT_16933;
    }
    if (breaks->source >= WB_BREAKS_LABELLED) {
        return WB_FORMAT_14442;
    }
    return one_is_floor ? WB_FORMAT_2178 : WB_FORMAT_2206;
}

static WbFormat detect_letters(const WbFoundMap *map) {
    const WbGrid *grid = &map->grid;
    if (map->facts.size.kind == WB_SIZE_MOVINGAI) {
        return WB_FORMAT_MOVINGAI;
    }
    /* By a vote of the rows, so that the error for one stray letter names that letter. */
    int32_t votes = 0;
    for (int32_t piece = 0; piece < grid->piece_count; piece++) {
        uint32_t seen = grid->pieces[piece].seen;
        votes += !!(seen & (WB_CELL_O | WB_CELL_L)) - !!(seen & WB_DRAWN_CELLS);
    }
    bool strings = grid->bracketed && !(grid->seen & WB_DRAWN_CELLS) &&
                   !wb_size_is_header(&map->facts.size) && !map->facts.key_line;
    if (votes > 0 || strings) {
        return WB_FORMAT_PROGRAMMERS_159993;
    }
    return wb_size_is_header(&map->facts.size) ? WB_FORMAT_17244 : WB_FORMAT_MAP;
}

WbFormat wb_detect(const WbFoundMap *map, const WbOverrides *overrides) {
    return map->grid.alphabet == WB_DIGIT_CELLS ? detect_digits(map, overrides)
                                                : detect_letters(map);
}

bool wb_takes_breaks(const WbFoundMap *map, const WbFormatInfo *info) {
    switch (map->facts.breaks.source) {
    case WB_BREAKS_NONE:
        return false;
    case WB_BREAKS_IN_PROSE:
    case WB_BREAKS_AFTER_LIST:
        return info->states_breaks && info->layout != WB_LAYOUT_KEYS;
    default:
        return true;
    }
}

static WbMessage complaint_message(const WbComplaint *complaint) {
    WbMessage message =
        wb_message_quoting((WbMessageCode)complaint->code, complaint->line, complaint->text);
    message.expected = complaint->code == WB_SAY_BAD_BREAKS ? WB_MAX_BREAKS : 0;
    return message;
}

static WbMessage key_fault(const WbFoundMap *map, const WbFormatInfo *info) {
    const WbFacts *facts = &map->facts;
    int32_t first_line = map->grid.pieces->line;
    const WbComplaint *bad = &facts->bad_key;
    bool keyed = info->layout == WB_LAYOUT_KEYS;
    bool unknown = bad->code == WB_SAY_UNKNOWN_KEY;
    if (bad->code == WB_SAY_REPEATED_KEY || bad->code == WB_SAY_BAD_BREAKS ||
        (keyed && bad->code && (!unknown || bad->line < first_line))) {
        return complaint_message(bad);
    }
    const WbComplaint *caption = &facts->caption;
    bool among_keys =
        facts->key_line && caption->line >= facts->key_line - 1 && caption->line < first_line;
    return keyed && caption->code && among_keys ? complaint_message(caption) : (WbMessage){0};
}

WbMessage wb_layout_fault(const WbFoundMap *map, const WbFormatInfo *info,
                          const WbOverrides *overrides) {
    const WbFacts *facts = &map->facts;
    const WbBreaks *breaks = &facts->breaks;
    bool takes_breaks = wb_takes_breaks(map, info);
    bool judge = info->layout == WB_LAYOUT_ROWS_COLS;
    WbMessageCode code = WB_SAY_NOTHING;
    if (takes_breaks && breaks->value < 0) {
        return complaint_message(&(WbComplaint){WB_SAY_BAD_BREAKS, breaks->line, breaks->text});
    }
    if (facts->size.has_ends && info->layout != WB_LAYOUT_ENDS) {
        code = WB_SAY_UNEXPECTED_ENDS;
    } else if (info->layout == WB_LAYOUT_ENDS &&
               ((facts->keys.given | overrides->given) & BOTH_ENDS) != BOTH_ENDS) {
        code = WB_SAY_MISSING_ENDS;
    } else if (overrides->given & WB_PART_BREAKS) {
        code = WB_SAY_NOTHING;
    } else if (judge && info->states_breaks && !takes_breaks) {
        code = WB_SAY_MISSING_BREAKS;
    } else if (!info->start && !info->states_breaks && breaks->source == WB_BREAKS_HEADER &&
               breaks->value != info->rules.breaks) {
        code = WB_SAY_UNEXPECTED_BREAKS;
    }
    if (!code) {
        return key_fault(map, info);
    }
    const uint8_t *name = (const uint8_t *)info->name;
    WbMessage fault =
        wb_message_quoting(code, facts->size.kind ? facts->size.line : map->grid.pieces->line,
                           (WbSpan){name, name + strlen(info->name)});
    fault.found = code == WB_SAY_UNEXPECTED_BREAKS ? breaks->value : 0;
    return fault;
}

static bool is_alternative(const WbFoundMap *map, const WbOverrides *overrides, WbFormat format) {
    const WbFormatInfo *info = wb_format_info(format);
    const WbGrid *grid = &map->grid;
    if (grid->alphabet != WB_DIGIT_CELLS) {
        /* Only a grid of S, E and X is valid in both alphabets of letters. */
        WbFormat drawn = wb_size_is_header(&map->facts.size) ? WB_FORMAT_17244 : WB_FORMAT_MAP;
        bool few_items = grid->rows * grid->cols - 2 <= WB_MAX_ITEMS;
        return ((format == drawn && few_items) || format == WB_FORMAT_PROGRAMMERS_159993) &&
               map->facts.size.kind != WB_SIZE_MOVINGAI &&
               !(grid->seen & (WB_DRAWN_CELLS | WB_CELL_O | WB_CELL_L | WB_CELL_TERRAIN)) &&
               !(map->facts.keys.given & BOTH_ENDS) && !(overrides->given & BOTH_ENDS);
    }
    bool has_breaks = map->facts.breaks.source >= WB_BREAKS_AFTER_LIST &&
                      wb_takes_breaks(map, wb_format_info(WB_FORMAT_14442));
    bool answer_below = map->facts.breaks.source == WB_BREAKS_AFTER_LIST && *info->floor == '1';
    return end_cells(map, overrides) == WB_CELL_BITS[(uint8_t)*info->floor] &&
           (info->states_breaks || !has_breaks || answer_below) &&
           (info->layout == WB_LAYOUT_ROWS_COLS ||
            (info->layout == WB_LAYOUT_JSON_ROWS && !wb_size_is_header(&map->facts.size)));
}

uint32_t wb_other_formats(const WbFoundMap *map, const WbOverrides *overrides, WbFormat chosen) {
    uint32_t formats = 0;
    for (WbFormat format = WB_FORMAT_NONE + 1; format <= WB_FORMAT_MAP; format++) {
        if (format != chosen && is_alternative(map, overrides, format) &&
            !wb_layout_fault(map, wb_format_info(format), overrides).code) {
            formats |= 1U << format;
        }
    }
    return formats;
}
