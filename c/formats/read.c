/* Reading: decode the bytes, find the maps, choose a format, build the level. */
#include "core/arena.h"
#include "core/puzzle.h"
#include "formats/detect.h"
#include "formats/locate/keys.h"
#include "rules/game.h"

void wb_override(WbOverrides *settings, const WbOverrides *stronger) {
    wb_rules_copy(&settings->rules, &stronger->rules, stronger->given);
    settings->start = (stronger->given & WB_PART_START ? stronger : settings)->start;
    settings->exit = (stronger->given & WB_PART_EXIT ? stronger : settings)->exit;
    settings->given |= stronger->given;
}

static bool options_are_sound(const WbReadOptions *options) {
    for (WbField field = 0; field < WB_FIELDS; field++) {
        int32_t value = wb_field_get(&options->overrides.rules, field);
        if (options->overrides.given & 1U << field && (value < 0 || value > wb_field_most(field))) {
            return false;
        }
    }
    return (unsigned)options->format < WB_FORMAT_END && (unsigned)options->prefer < WB_FORMAT_END &&
           options->map >= 0;
}

static void note_k(WbReading *reading, const WbInterpretation *meaning, const WbFacts *facts) {
    const WbProblem *problem = wb_problem(meaning->format);
    WbField field = wb_problem_field(problem);
    int32_t k = wb_field_get(&meaning->level.rules, field == WB_FIELDS ? WB_FIELD_BREAKS : field);
    bool in_place = problem->footer ? facts->k_source != WB_K_IN_PROSE
                                    : facts->k_source == WB_K_HEADER && !problem->symbols.start &&
                                          facts->k.line == facts->header.line;
    if (meaning->takes_k && !in_place && k == facts->k.value) {
        wb_add_note(reading,
                    (WbMessage){.code = WB_SAY_BREAKS_APART, .line = facts->k.line, .found = k});
    } else if (!meaning->takes_k && problem->footer && !wb_states_k(facts)) {
        wb_add_note(reading, (WbMessage){.code = WB_SAY_NO_BREAKS});
    }
    const WbNumber *others[] = {facts->k_source ? &facts->k : &facts->other_k, &facts->other_k};
    for (int index = 0; index < 2; index++) {
        if (others[index]->line && others[index]->value != k) {
            WbQuote quote = {WB_SAY_BREAKS_IGNORED, others[index]->line, k, others[index]->text};
            wb_add_note(reading, wb_quote_message(&quote));
        }
    }
}

static void add_notes(WbReading *reading, const WbInterpretation *meaning,
                      const WbSubject *subject) {
    const WbFacts *facts = &subject->map->facts;
    const WbHeader *header = &facts->header;
    if (!(subject->overrides->given & WB_PART_BREAKS)) {
        note_k(reading, meaning, facts);
    }
    if (meaning->swapped && meaning->format == WB_FORMAT_17244) {
        wb_add_note(reading, (WbMessage){.code = WB_SAY_SIDES_SWAPPED, .line = header->line});
    }
    if (meaning->surplus && (header->leading.line || header->one_side)) {
        WbNumber unused = header->one_side ? (WbNumber){.text = header->text, .line = header->line}
                                           : header->leading;
        wb_add_note(reading, wb_message_quoting(WB_SAY_IGNORED_TEXT, unused.line, unused.text));
    }
    wb_add_note(reading, meaning->legend_note);
    wb_add_note(reading, subject->map->grid.note);
    if (facts->bad_key.code) {
        wb_add_note(reading, wb_message_quoting(WB_SAY_IGNORED_TEXT, facts->bad_key.line,
                                                facts->bad_key.text));
    }
    for (int32_t index = 0; index < facts->ignored_count; index++) {
        wb_add_note(reading, wb_quote_message(&facts->ignored[index]));
    }
    const WbRuleSet *rules = &meaning->level.rules;
    const int32_t *counts = meaning->counts;
    bool errands = counts[WB_MEANS_ITEM] > 0 || counts[WB_MEANS_KEY] > 0;
    WbGame game;
    if (errands && rules->walls == WB_WALLS_STAY && !wb_game_survey(&game, &reading->puzzle) &&
        game.uses & WB_USES_CLOSING && game.uses & WB_USES_BREAKS) {
        wb_add_note(reading, (WbMessage){.code = WB_SAY_WALLS_CLOSE});
    }
    if (wb_problem(meaning->format)->ends_on_floor) {
        wb_add_note(reading, (WbMessage){.code = WB_SAY_DIAGONAL_LENGTHS});
    }
}

/* The judge whose input a text is. A bare grid is nobody's, although some format has to read it. */
static WbFormat problem_of(const WbReading *reading, const WbInterpretation *meaning,
                           const WbFoundMap *map) {
    WbFormat format = wb_problem(meaning->format)->keyed ? map->facts.problem : meaning->format;
    bool bare = !map->grid.sized && !map->grid.listed && format == meaning->format &&
                reading->detected && !reading->named && wb_grid_is_binary(&map->grid);
    return format && wb_problem(format)->site && !bare ? format : WB_FORMAT_NONE;
}

/* Makes a level of a map. Its grid leaves the map's store, and stays in the store's arena. */
static WbMessage build(WbReading *reading, WbFoundMap *map, const WbReadOptions *options) {
    WbGrid *grid = &map->grid;
    WbGridStore *store = grid->store;
    reading->first_line = store->lines[0];
    reading->last_line = store->lines[grid->rows - 1];
    if (grid->fault.code || (grid->doubt.code && options->map == 0)) {
        return grid->fault.code ? grid->fault : grid->doubt;
    }
    WbSubject subject = {.map = map, .overrides = &options->overrides};
    WbInterpretation meaning;
    wb_take_census(&subject.census, grid);
    if (options->format) {
        wb_interpret(&meaning, &subject, options->format);
    } else {
        wb_detect(&meaning, reading, &subject, options);
    }
    reading->format = meaning.format;
    reading->symbol_count = subject.census.count;
    memcpy(reading->symbols, meaning.symbols, sizeof reading->symbols);
    if (meaning.fault.code) {
        return meaning.fault;
    }
    uint8_t *cells = wb_resize(store->arena, store->cells, (size_t)grid->cell_count, 1);
    if (!cells) {
        return (WbMessage){.code = WB_SAY_NO_MEMORY};
    }
    store->cells = cells;
    reading->puzzle = wb_build_level(&meaning, &subject);
    reading->problem = problem_of(reading, &meaning, map);
    store->cells = NULL;
    store->capacity = 0;
    add_notes(reading, &meaning, &subject);
    wb_copy_words(reading->title, map->facts.title, WB_MAX_TITLE);
    wb_copy_words(reading->note, map->facts.note, WB_MAX_NOTE);
    return (WbMessage){0};
}

/* Why a text has no map. */
static WbMessage absence(const WbHeader *header, WbSpan text) {
    if (header->kind == WB_HEADER_NUMBERS && !header->damaged) {
        WbMessage fault = wb_header_fault(header);
        return fault.code ? fault
                          : (WbMessage){.code = WB_SAY_MISSING_ROWS,
                                        .line = header->line,
                                        .expected = header->first};
    }
    while (text.begin < text.end && *text.begin <= ' ') {
        text.begin++;
    }
    return (WbMessage){.code = text.begin == text.end ? WB_SAY_EMPTY : WB_SAY_NO_MAP};
}

static WbMessage build_wanted(WbReading *reading, WbFindings *findings, WbSpan text,
                              const WbReadOptions *options) {
    reading->map_count = findings->count;
    reading->map = wb_max(1, options->map);
    reading->evident = findings->evident;
    if (findings->count == 0) {
        return absence(&findings->unused, text);
    }
    if (findings->count < reading->map) {
        return (WbMessage){
            .code = WB_SAY_NO_SUCH_MAP, .found = reading->map, .expected = findings->count};
    }
    if (findings->count > 1) {
        wb_add_note(reading, (WbMessage){.code = WB_SAY_SEVERAL_MAPS,
                                         .found = reading->map,
                                         .expected = findings->count});
    }
    wb_add_note(reading, findings->cut_short);
    return build(reading, &findings->map, options);
}

/* Finds the maps for `request`, and builds the wanted one unless it visits them all. */
static WbMessage read_text(WbReading *reading, WbSpan text, const WbReadOptions *options,
                           WbFindRequest request, WbArena *arena) {
    WbNames file = wb_names_in_path(options->file_name);
    request.given = options->format != WB_FORMAT_NONE;
    request.expected = request.given    ? options->format
                       : file.by_number ? (WbFormat)__builtin_ctz(file.by_number)
                                        : options->prefer;
    request.wanted = wb_max(1, options->map);
    WbMessage error =
        wb_parse_legend(&request.legend, wb_span(options->legend ? options->legend : ""), 0);
    if (error.code) {
        return error;
    }
    WbArena scratch = wb_arena(arena->memory);
    WbFindings findings = {0};
    bool decoded = wb_decode(&text, &scratch);
    if (decoded && wb_is_binary(text)) {
        error.code = WB_SAY_NOT_TEXT;
    } else if (!decoded || !wb_find(&findings, text, &request, arena, &scratch)) {
        error.code = WB_SAY_NO_MEMORY;
    } else if (!request.visit) {
        error = build_wanted(reading, &findings, text, options);
    }
    reading->work = (uint32_t)findings.work;
    wb_free(arena, findings.stores[0].cells);
    wb_free(arena, findings.stores[1].cells);
    wb_arena_release(&scratch);
    return error;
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
        reading->format = options->format;
        reading->error =
            read_text(reading, (WbSpan){text, text + length}, options, (WbFindRequest){0}, arena);
    }
    return reading->error.code == WB_SAY_NOTHING;
}

typedef struct {
    WbReadOptions options;
    WbLevel *levels;
    int32_t count, room;
    WbMessage error;
} Collection;

static bool collect(void *context, WbFoundMap *map) {
    Collection *all = context;
    WbReading one = {0};
    all->error = build(&one, map, &all->options);
    all->levels[all->count++] = one.puzzle;
    return !all->error.code && all->count < all->room;
}

WbLevel *wb_read_all(WbReading *reading, const uint8_t *text, size_t length,
                     const WbReadOptions *options, WbArena *arena) {
    Collection all = {.options = *options,
                      .levels = WB_NEW(arena, WbLevel, reading->map_count),
                      .room = reading->map_count};
    all.options.format = reading->format;
    if (!all.levels) {
        reading->error.code = WB_SAY_NO_MEMORY;
        return NULL;
    }
    WbMessage error = read_text(reading, (WbSpan){text, text + length}, &all.options,
                                (WbFindRequest){.visit = collect, .context = &all}, arena);
    reading->error = error.code ? error : all.error;
    if (!reading->error.code && all.count < all.room) {
        reading->error =
            (WbMessage){.code = WB_SAY_NO_SUCH_MAP, .found = all.count + 1, .expected = all.count};
    }
    return reading->error.code ? NULL : all.levels;
}
