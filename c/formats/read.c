/* Reading: decode the bytes, find the maps, choose a format, build the level. */
#include "core/arena.h"
#include "core/puzzle.h"
#include "formats/interpret.h"
#include "rules/game.h"

void wb_override(WbOverrides *settings, const WbOverrides *stronger) {
    wb_rules_copy(&settings->rules, &stronger->rules, stronger->given);
    settings->start = (stronger->given & WB_PART_START ? stronger : settings)->start;
    settings->exit = (stronger->given & WB_PART_EXIT ? stronger : settings)->exit;
    settings->given |= stronger->given;
}

static bool options_are_sound(const WbReadOptions *options) {
    bool sound = (unsigned)options->format < WB_FORMAT_END &&
                 (unsigned)options->prefer < WB_FORMAT_END && options->map >= 0;
    for (WbField field = 0; field < WB_FIELDS; field++) {
        int32_t value = wb_field_get(&options->overrides.rules, field);
        sound &= !(options->overrides.given & 1U << field) ||
                 (value >= 0 && value <= wb_field_most(field));
    }
    return sound;
}

static void note_ignored(WbReading *reading, int32_t line, WbSpan text) {
    if (line) {
        wb_add_note(reading, wb_quoting(WB_SAY(IGNORED_TEXT, .line = line), text));
    }
}

static void note_k(WbReading *reading, const WbInterpretation *result, const WbFacts *facts) {
    const WbProblem *problem = result->problem;
    int32_t k = wb_field_get(&result->level.rules, result->field);
    bool in_place = problem->footer ? facts->k_source != WB_K_IN_PROSE
                                    : facts->k_source == WB_K_HEADER && !problem->symbols.start &&
                                          facts->k.line == facts->header.line;
    if (result->takes_k && !in_place && k == facts->k.value) {
        wb_add_note(reading, WB_SAY(BREAKS_APART, .line = facts->k.line, .found = k));
    } else if (!result->takes_k && problem->footer && !WB_STATES_K(facts)) {
        wb_add_note(reading, (WbMessage){.code = WB_SAY_NO_BREAKS});
    }
    for (int other = !facts->k_source; other < 2; other++) {
        const WbNumber *number = other ? &facts->other_k : &facts->k;
        if (number->line && number->value != k) {
            wb_add_note(reading,
                        wb_quoting(WB_SAY(BREAKS_IGNORED, .line = number->line, .expected = k),
                                   number->text));
        }
    }
}

static void add_notes(WbReading *reading, const WbInterpretation *result,
                      const WbSubject *subject) {
    const WbFacts *facts = subject->facts;
    const WbHeader *header = &facts->header;
    const char *terminator = result->problem->terminator;
    if (!(subject->options->overrides.given & WB_PART_BREAKS)) {
        note_k(reading, result, facts);
    }
    bool swapped = result->swapped && reading->format == WB_FORMAT_17244;
    wb_add_note(reading,
                (WbMessage){.code = swapped ? WB_SAY_SIDES_SWAPPED : 0, .line = header->line});
    note_ignored(reading, result->surplus ? header->leading.line : 0, header->leading.text);
    note_ignored(reading, result->surplus && header->shape.one_side ? header->line : 0,
                 header->text);
    wb_add_note(reading, result->legend_note);
    wb_add_note(reading, subject->grid->note);
    note_ignored(reading, facts->bad_key.line, facts->bad_key_text);
    for (const WbQuote *quote = facts->ignored; quote < facts->ignored + WB_MAX_IGNORED; quote++) {
        bool ends_rooms = terminator && quote->line &&
                          wb_length(quote->text) + 1 == (int32_t)strlen(terminator) &&
                          *quote->text.begin == (uint8_t)*terminator;
        note_ignored(reading, ends_rooms ? 0 : quote->line, quote->text);
    }
    WbGame game;
    bool closes = (result->counts[WB_MEANS_ITEM] || result->counts[WB_MEANS_KEY]) &&
                  result->level.rules.walls == WB_WALLS_STAY &&
                  !wb_game_survey(&game, &reading->puzzle) && game.uses & WB_USES_CLOSING &&
                  game.uses & WB_USES_BREAKS;
    wb_add_note(reading, (WbMessage){.code = closes ? WB_SAY_WALLS_CLOSE : 0});
    wb_add_note(reading,
                (WbMessage){.code = result->problem->ends_on_floor ? WB_SAY_DIAGONAL_LENGTHS : 0});
}

typedef struct {
    WbReading *reading;
    WbReadOptions options;
    WbNames file;
    WbLevel *levels; /* for all the maps, or NULL for the wanted one alone */
    int32_t built;
} Job;

/* Makes a level of a map. Its grid leaves the map's store, and stays in the store's arena. */
static WbMessage build(WbReading *reading, WbFoundMap *map, const Job *job) {
    const WbGrid *grid = &map->grid;
    WbGridStore *store = grid->store;
    reading->first_line = store->lines[0];
    reading->last_line = store->lines[grid->rows - 1];
    if (grid->fault.code || (grid->doubt.code && job->options.map == 0)) {
        return grid->fault.code ? grid->fault : grid->doubt;
    }
    WbSubject subject = {&map->facts, grid, &map->legend, &job->options, {0}};
    WbInterpretation result;
    wb_take_census(&subject.census, grid);
    if (job->options.format) {
        wb_interpret(&result, &subject, job->options.format);
    } else {
        wb_detect(&result, reading, &subject, job->file);
    }
    reading->format = wb_format_of(result.problem);
    reading->symbol_count = subject.census.count;
    memcpy(reading->symbols, result.symbols, sizeof reading->symbols);
    if (result.fault.code) {
        return result.fault;
    }
    WbLevel level = wb_build_level(&result, &subject);
    level.grid = wb_resize(store->arena, store->cells, (size_t)grid->model.cells, 1);
    if (!level.grid) {
        return (WbMessage){.code = WB_SAY_NO_MEMORY};
    }
    store->cells = NULL;
    store->capacity = 0;
    reading->puzzle = level;
    /* A bare grid is no judge's input, although some format has to read it. */
    bool bare =
        !grid->sized && !grid->listed && WB_IS_BINARY(grid) && reading->detected && !reading->named;
    WbFormat problem = result.problem->keyed ? map->facts.problem : bare ? 0 : reading->format;
    reading->problem = problem && wb_problem(problem)->site ? problem : WB_FORMAT_NONE;
    add_notes(reading, &result, &subject);
    wb_copy_words(reading->title, map->facts.title, WB_MAX_TITLE);
    wb_copy_words(reading->note, map->facts.note, WB_MAX_NOTE);
    return (WbMessage){0};
}

static bool build_next(void *context, WbFoundMap *map) {
    Job *job = context;
    WbReading one = {0};
    job->reading->error = build(&one, map, job);
    job->levels[job->built++] = one.puzzle;
    return !job->reading->error.code && job->built < job->reading->map_count;
}

static WbMessage build_wanted(const Job *job, WbFindings *findings, WbSpan text) {
    WbReading *reading = job->reading;
    int32_t count = reading->map_count = findings->count;
    reading->map = wb_max(1, job->options.map);
    reading->evident = findings->evident;
    while (count == 0 && text.begin < text.end && *text.begin <= ' ') {
        text.begin++;
    }
    if (count == 0) {
        return findings->unused.kind == WB_HEADER_NUMBERS
                   ? wb_size_fault(&findings->unused, &(WbGrid){0})
                   : (WbMessage){.code = text.begin == text.end ? WB_SAY_EMPTY : WB_SAY_NO_MAP};
    }
    if (count < reading->map) {
        return WB_SAY(NO_SUCH_MAP, .found = reading->map, .expected = count);
    }
    if (count > 1) {
        wb_add_note(reading, WB_SAY(SEVERAL_MAPS, .found = reading->map, .expected = count));
    }
    wb_add_note(reading, findings->cut_short);
    return build(reading, &findings->map, job);
}

static bool read_text(Job *job, WbSpan text, WbArena *arena) {
    const WbReadOptions *options = &job->options;
    const char *path = options->file_name ? options->file_name : "";
    wb_find_names(&job->file, wb_span(strrchr(path, '/') ? strrchr(path, '/') + 1 : path));
    WbFormat hint =
        job->file.by_number ? (WbFormat)__builtin_ctz(job->file.by_number) : options->prefer;
    WbFindRequest request = {.expected = options->format ? options->format : hint,
                             .given = options->format,
                             .wanted = wb_max(1, options->map),
                             .visit = job->levels ? build_next : NULL,
                             .context = job};
    WbMessage error =
        wb_parse_legend(&request.legend, wb_span(options->legend ? options->legend : ""));
    WbArena scratch = wb_arena(arena->memory);
    WbFindings findings = {0};
    /* A small picture can pass for UTF-16, but then has neither a byte-order mark nor a map. */
    bool zeros = *text.begin < 0xFE && memchr(text.begin, 0, (size_t)wb_min(wb_length(text), 64));
    if (error.code || !wb_decode(&text, &scratch)) {
        wb_blame(&error, (WbMessage){.code = WB_SAY_NO_MEMORY});
    } else if (wb_is_binary(text)) {
        error.code = WB_SAY_NOT_TEXT;
    } else if (!wb_find(&findings, text, &request, arena, &scratch)) {
        error.code = WB_SAY_NO_MEMORY;
    } else if (!job->levels) {
        error = build_wanted(job, &findings, text);
        error.code = zeros && error.code == WB_SAY_NO_MAP ? WB_SAY_NOT_TEXT : error.code;
    }
    wb_blame(&job->reading->error, error);
    job->reading->work = (uint32_t)findings.work;
    wb_free(arena, findings.stores[0].cells);
    wb_free(arena, findings.stores[1].cells);
    wb_arena_release(&scratch);
    return !job->reading->error.code;
}

bool wb_read(WbReading *reading, const uint8_t *text, size_t length, const WbReadOptions *options,
             WbArena *arena) {
    Job job = {.reading = reading, .options = options ? *options : (WbReadOptions){0}};
    *reading = (WbReading){.detected = job.options.format == WB_FORMAT_NONE};
    if (!options_are_sound(&job.options)) {
        reading->error.code = WB_SAY_BAD_OPTION;
    } else if (length > WB_MAX_TEXT_BYTES) {
        reading->error = WB_SAY(TEXT_TOO_LONG, .expected = WB_MAX_TEXT_BYTES >> 20);
    } else if (length == 0) {
        reading->error.code = WB_SAY_EMPTY;
    } else {
        reading->format = job.options.format;
        return read_text(&job, (WbSpan){text, text + length}, arena);
    }
    return false;
}

WbLevel *wb_read_all(WbReading *reading, const uint8_t *text, size_t length,
                     const WbReadOptions *options, WbArena *arena) {
    Job job = {.reading = reading,
               .options = *options,
               .levels = WB_NEW(arena, WbLevel, reading->map_count)};
    job.options.format = reading->format;
    reading->error.code = job.levels ? WB_SAY_NOTHING : WB_SAY_NO_MEMORY;
    if (job.levels && read_text(&job, (WbSpan){text, text + length}, arena) &&
        job.built < reading->map_count) {
        reading->error = WB_SAY(NO_SUCH_MAP, .found = job.built + 1, .expected = job.built);
    }
    return reading->error.code ? NULL : job.levels;
}
