#include "formats/interpret.h"

#include "core/puzzle.h"
#include "formats/locate/header.h"
#include "formats/unicode.h"

enum { BOTH_ENDS = WB_PART_START | WB_PART_EXIT };

typedef struct {
    WbInterpretation *result;
    const WbSubject *subject;
    const WbProblem *problem;
    const WbFacts *facts;
    const WbGrid *grid;
    uint32_t given; /* by keys or options */
} Reader;

bool wb_states_k(const WbFacts *facts) {
    return facts->k_source >= WB_K_LABELLED || facts->keys.given & WB_PART_BREAKS;
}

static void refuse(const Reader *reader, WbMessage fault) {
    reader->result->fault = reader->result->fault.code ? reader->result->fault : fault;
}

static void refuse_cell(const Reader *reader, WbMessage fault, WbCell cell) {
    fault.row = cell / reader->grid->cols + 1;
    fault.col = cell % reader->grid->cols + 1;
    fault.line = reader->grid->store->lines[fault.row - 1];
    refuse(reader, fault);
}

static void refuse_format(const Reader *reader, WbMessageCode code, int32_t found) {
    const WbHeader *header = &reader->facts->header;
    WbMessage fault =
        wb_message_quoting(code, header->kind ? header->line : reader->grid->store->lines[0],
                           wb_span(reader->problem->name));
    fault.found = found;
    refuse(reader, fault);
}

/* The formats of . # S E X: `map`, and 17244, whose symbols are those of any drawing. */
static bool is_drawing(const WbProblem *problem) {
    return problem->symbols.item && *problem->symbols.item == 'X';
}

static void check_header(const Reader *reader, WbHeaderShape shape) {
    const WbHeader *header = &reader->facts->header;
    const WbProblem *problem = reader->problem;
    WbInterpretation *result = reader->result;
    bool numbers = header->kind == WB_HEADER_NUMBERS;
    result->swapped = header->kind > WB_HEADER_N_M &&
                      reader->grid->cols != (shape.cols_first ? header->first : header->second);
    result->surplus = numbers ? shape.count == 0 || header->one_side != shape.one_side ||
                                    (header->leading.line && shape.first_side == 0)
                              : header->kind == WB_HEADER_MOVINGAI && !problem->ends_on_floor;
    if (result->swapped && !is_drawing(problem) && !(problem->symbols.start && !problem->header)) {
        WbMessage fault = wb_message_quoting(WB_SAY_SIZE_MISMATCH, header->line, header->text);
        fault.found = reader->grid->rows;
        fault.expected = reader->grid->cols;
        refuse(reader, fault);
    }
    if (header->has_ends && !shape.has_ends) {
        refuse_format(reader, WB_SAY_UNEXPECTED_ENDS, 0);
    } else if (shape.has_ends && (reader->given & BOTH_ENDS) != BOTH_ENDS) {
        refuse_format(reader, WB_SAY_MISSING_ENDS, 0);
    }
}

/* The format's rules, then the number in the text, then the keys, then the options. */
static void settle_rules(const Reader *reader, WbHeaderShape shape) {
    const WbFacts *facts = reader->facts;
    const WbProblem *problem = reader->problem;
    WbInterpretation *result = reader->result;
    WbRuleSet *rules = &result->level.rules;
    *rules = problem->keyed && facts->problem ? wb_problem(facts->problem)->rules : problem->rules;
    bool states = wb_problem_field(problem) != WB_FIELDS;
    WbField field = states ? wb_problem_field(problem) : WB_FIELD_BREAKS;
    bool leads = shape.first_side > 0 && facts->header.leading.line;
    WbNumber number = leads ? facts->header.leading : facts->k;
    bool in_header = !leads && facts->k_source == WB_K_HEADER;
    result->takes_k =
        !leads && (facts->k_source >= WB_K_LABELLED ||
                   (facts->k_source && states && !problem->keyed && field == WB_FIELD_BREAKS));
    result->surplus |= in_header && (!states || shape.first_side > 0);
    int32_t least = field == WB_FIELD_DEADLINE;
    if (!result->takes_k && !leads) {
        if (states && shape.count > 0 && !(reader->given & 1U << field)) {
            refuse_format(reader,
                          field == WB_FIELD_BREAKS ? WB_SAY_MISSING_BREAKS : WB_SAY_MISSING_NUMBER,
                          0);
        }
    } else if (number.value < least) {
        WbMessageCode code = field == WB_FIELD_BREAKS ? WB_SAY_BAD_BREAKS : WB_SAY_BAD_NUMBER;
        WbMessage fault = wb_quote_message(&(WbQuote){code, number.line, INT32_MAX, number.text});
        fault.found = least;
        refuse(reader, fault);
    } else if (in_header && !states && !is_drawing(problem) && number.value != rules->breaks &&
               !(reader->subject->overrides->given & WB_PART_BREAKS)) {
        refuse_format(reader, WB_SAY_UNEXPECTED_BREAKS, number.value);
    } else {
        wb_field_set(rules, field, number.value);
    }
    rules->exits =
        reader->subject->overrides->given & WB_PART_EXIT ? WB_EXITS_MARKED : rules->exits;
    wb_rules_copy(rules, &facts->keys.rules, facts->keys.given);
    wb_rules_copy(rules, &reader->subject->overrides->rules, reader->subject->overrides->given);
    if (facts->bad_key.code && (problem->keyed || !facts->bad_key_in_map)) {
        refuse(reader, wb_quote_message(&facts->bad_key));
    }
}

/* In `map`, only a legend brings in the further kinds of cell, so that a slip stays an error. */
static WbLegendEntry look_up(const WbSubject *subject, const WbProblem *problem, uint32_t code) {
    WbLegendEntry entry = wb_look_up(&subject->map->legend, NULL, code);
    if (entry.meaning == WB_NO_MEANING) {
        entry = wb_look_up(&subject->map->legend, &problem->symbols, code);
        entry.meaning = (int8_t)(problem->keyed && entry.meaning > WB_MEANS_ITEM ? WB_NO_MEANING
                                                                                 : entry.meaning);
    }
    return entry;
}

static void give_meanings(const Reader *reader) {
    const WbCensus *census = &reader->subject->census;
    WbInterpretation *result = reader->result;
    int32_t first_unknown = -1;
    int32_t unknown_kinds = 0;
    for (int32_t place = census->count - 1; place >= 0; place--) {
        result->symbols[place] = census->uses[place];
        result->symbols[place].meaning =
            look_up(reader->subject, reader->problem, census->uses[place].code).meaning;
        if (result->symbols[place].meaning == WB_NO_MEANING) {
            result->unknown_cells += census->uses[place].count;
            first_unknown = place;
            unknown_kinds++;
        }
    }
    if (unknown_kinds > 0 && is_drawing(reader->problem)) {
        result->legend_note = wb_apply_common_legend(result->symbols, census->count);
    }
    if (unknown_kinds > 0 && !result->legend_note.code) {
        uint8_t bytes[4];
        uint32_t code = census->uses[first_unknown].code;
        WbMessage fault =
            unknown_kinds > 1 || result->unknown_cells > 2
                ? wb_unknown_symbols(result->symbols, census->count)
                : wb_message_quoting(WB_SAY_BAD_CELL, 0, (WbSpan){bytes, wb_utf8_put(bytes, code)});
        refuse_cell(reader, fault, census->first[first_unknown]);
        return;
    }
    for (int32_t place = 0; place < census->count; place++) {
        result->counts[result->symbols[place].meaning] += census->uses[place].count;
    }
}

static int32_t meaning_at(const Reader *reader, WbCell cell) {
    return reader->result->symbols[reader->subject->census.places[reader->grid->store->cells[cell]]]
        .meaning;
}

/* The cell with a meaning that has `skipped` such cells before it, or WB_NO_CELL. */
static WbCell find_cell(const Reader *reader, WbMeaning meaning, int32_t skipped) {
    const WbCensus *census = &reader->subject->census;
    if (reader->result->counts[meaning] <= skipped) {
        return WB_NO_CELL;
    }
    int32_t place = 0;
    while (reader->result->symbols[place].meaning != (int32_t)meaning) {
        place++;
    }
    WbCell cell = census->first[place];
    while (meaning_at(reader, cell) != (int32_t)meaning || skipped-- > 0) {
        cell++;
    }
    return cell;
}

/* Where a format without letters for them has the start or the exit. */
static WbCell implied_end(const Reader *reader, bool is_exit) {
    WbCell cell = is_exit ? reader->grid->cell_count - 1 : 0;
    WbCell last = reader->grid->cell_count - 1 - cell;
    while (reader->problem->ends_on_floor && meaning_at(reader, cell) == WB_MEANS_WALL &&
           cell != last) {
        cell += is_exit ? -1 : 1;
    }
    return cell;
}

static bool has_several_exits(const Reader *reader) {
    return reader->problem->promises.several_exits || reader->given & WB_PART_EXITS ||
           (reader->facts->problem && wb_problem(reader->facts->problem)->promises.several_exits);
}

/* Settles the start (`end` is 0) or the exit (1). Their message codes come in such pairs. */
static WbCell place_end(const Reader *reader, int end) {
    const WbOverrides *overrides = reader->subject->overrides;
    const WbGrid *grid = reader->grid;
    WbRuleSet *rules = &reader->result->level.rules;
    uint32_t part = end ? WB_PART_EXIT : WB_PART_START;
    bool overridden = overrides->given & part;
    WbCell marked = find_cell(reader, WB_MEANS_START + end, 0);
    WbCell cell = marked >= 0 || reader->problem->symbols.start ? marked : implied_end(reader, end);
    if (reader->given & part) {
        const WbOverrides *source = overridden ? overrides : &reader->facts->keys;
        WbPlace place = end ? source->exit : source->start;
        if (place.row < 1 || place.row > grid->rows || place.col < 1 || place.col > grid->cols) {
            refuse(reader, (WbMessage){.code = WB_SAY_START_OUTSIDE + end,
                                       .line = overridden ? 0 : reader->facts->end_lines[end],
                                       .row = wb_max(0, place.row),
                                       .col = wb_max(0, place.col),
                                       .found = grid->rows,
                                       .expected = grid->cols});
            return 0;
        }
        cell = (place.row - 1) * grid->cols + place.col - 1;
    }
    if (cell < 0) {
        refuse(reader, (WbMessage){.code = WB_SAY_NO_START + end, .line = grid->store->lines[0]});
        return 0;
    }
    WbCell second = end && has_several_exits(reader) ? WB_NO_CELL
                    : marked >= 0 && marked != cell && !overridden
                        ? marked
                        : find_cell(reader, WB_MEANS_START + end, 1);
    bool may_be_wall =
        reader->given & WB_PART_WALLED_ENDS ? rules->walled_ends : reader->problem->walled_ends;
    if (second >= 0) {
        refuse_cell(reader, (WbMessage){.code = WB_SAY_SECOND_START + end}, second);
    } else if (meaning_at(reader, cell) == WB_MEANS_WALL && may_be_wall) {
        rules->walled_ends = true;
    } else if (meaning_at(reader, cell) == WB_MEANS_WALL) {
        refuse_cell(reader, (WbMessage){.code = WB_SAY_START_ON_WALL + end}, cell);
    } else if (meaning_at(reader, cell) >= WB_MEANS_ITEM) {
        refuse_cell(reader, (WbMessage){.code = WB_SAY_END_ON_ITEM}, cell);
    }
    return cell;
}

void wb_interpret(WbInterpretation *interpretation, const WbSubject *subject, WbFormat format) {
    const WbFoundMap *map = subject->map;
    *interpretation = (WbInterpretation){.format = format,
                                         .level = {.rows = map->grid.rows, .cols = map->grid.cols}};
    Reader reader = {interpretation, subject,    wb_problem(format),
                     &map->facts,    &map->grid, map->facts.keys.given | subject->overrides->given};
    WbHeaderShape shape = wb_header_shape(reader.problem);
    check_header(&reader, shape);
    settle_rules(&reader, shape);
    give_meanings(&reader);
    if (!interpretation->fault.code && interpretation->counts[WB_MEANS_ITEM] > WB_MAX_ITEMS) {
        refuse_cell(&reader, (WbMessage){.code = WB_SAY_TOO_MANY_ITEMS, .expected = WB_MAX_ITEMS},
                    find_cell(&reader, WB_MEANS_ITEM, WB_MAX_ITEMS));
    }
    if (!interpretation->fault.code) {
        WbLevel *level = &interpretation->level;
        level->start = place_end(&reader, 0);
        level->exit = level->rules.exits == WB_EXITS_MARKED ? place_end(&reader, 1) : WB_NO_CELL;
    }
}

WbLevel wb_build_level(const WbInterpretation *interpretation, const WbSubject *subject) {
    enum { ITEM = WB_TILE_COUNT };
    static const uint8_t tiles_of[WB_MEANINGS] = {WB_FLOOR, WB_WALL,  WB_FLOOR, WB_EXIT, ITEM,
                                                  WB_SWORD, WB_FLOOD, WB_KEY,   WB_DOOR};
    WbLevel level = interpretation->level;
    const WbGrid *grid = &subject->map->grid;
    bool exits = level.exit != WB_NO_CELL && !(subject->overrides->given & WB_PART_EXIT);
    uint8_t tiles[WB_MAX_SYMBOLS];
    for (int32_t place = 0; place < subject->census.count; place++) {
        const WbSymbolUse *symbol = &interpretation->symbols[place];
        uint8_t kind =
            symbol->meaning < WB_MEANS_KEY
                ? 0
                : look_up(subject, wb_problem(interpretation->format), symbol->code).kind;
        tiles[place] = symbol->meaning == WB_MEANS_EXIT && !exits
                           ? WB_FLOOR
                           : tiles_of[symbol->meaning] + kind;
    }
    wb_translate_cells(grid, &subject->census, tiles);
    level.grid = grid->store->cells;
    for (uint8_t *at = level.grid; level.item_count < interpretation->counts[WB_MEANS_ITEM];) {
        at = memchr(at, ITEM, (size_t)(level.grid + grid->cell_count - at));
        *at = WB_FLOOR;
        level.items[level.item_count++] = (WbCell)(at - level.grid);
    }
    for (int end = 0; end <= (level.exit != WB_NO_CELL); end++) {
        uint8_t *cell = &level.grid[end ? level.exit : level.start];
        *cell = *cell == WB_EXIT ? WB_FLOOR : *cell;
    }
    return level;
}
