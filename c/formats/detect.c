#include "formats/detect.h"

#include "formats/locate/names.h"

WbNames wb_names_in_path(const char *path) {
    WbNames names = {0};
    if (path) {
        wb_find_names(&names, wb_span(strrchr(path, '/') ? strrchr(path, '/') + 1 : path));
    }
    return names;
}

static int32_t count_of(const WbSubject *subject, const char *symbols) {
    int32_t count = 0;
    for (int32_t place = 0; place < subject->census.count; place++) {
        const WbSymbolUse *use = &subject->census.uses[place];
        count += use->code < 0x80 && wb_is_one_of((uint8_t)use->code, symbols) ? use->count : 0;
    }
    return count;
}

static bool is_json(const WbFoundMap *map) {
    return map->grid.listed && map->facts.header.kind != WB_HEADER_NUMBERS &&
           (!wb_grid_is_binary(&map->grid) || map->grid.model.spaced || map->grid.model.wraps);
}

static bool is_at(const WbGrid *grid, WbPlace place, uint8_t symbol) {
    return place.row >= 1 && place.row <= grid->rows && place.col >= 1 && place.col <= grid->cols &&
           grid->store->cells[(place.row - 1) * grid->cols + place.col - 1] == symbol;
}

/* Whether the number after a list is more likely its answer than its K. */
static bool has_answer_below(const WbFoundMap *map) {
    const WbFacts *facts = &map->facts;
    return facts->k_source == WB_K_AFTER_LIST &&
           (facts->k.value < 0 ||
            wb_could_be_answer(&map->grid, map->grid.rows, facts->k.value - 1));
}

static WbFormat usual_for_bits(const WbSubject *subject) {
    const WbFacts *facts = &subject->map->facts;
    const WbGrid *grid = &subject->map->grid;
    WbOverrides ends = {.start = {1, 1}, .exit = {grid->rows, grid->cols}};
    bool one_is_floor = is_at(grid, ends.start, '1') && is_at(grid, ends.exit, '1');
    wb_override(&ends, &facts->keys);
    wb_override(&ends, subject->overrides);
    one_is_floor &= !is_at(grid, ends.start, '0') || !is_at(grid, ends.exit, '0');
    if (facts->header.has_ends) {
        return WB_FORMAT_14923;
    }
    if (is_json(subject->map)) {
        bool no_k = !wb_states_k(facts) &&
                    (facts->k_source <= WB_K_IN_PROSE || has_answer_below(subject->map));
        return one_is_floor && no_k ? WB_FORMAT_PROGRAMMERS_1844 : WB_FORMAT_LEETCODE_1293;
    }
    if (facts->k_source == WB_K_HEADER ||
        (facts->header.kind == WB_HEADER_N_M && (facts->k_source || wb_states_k(facts)))) {
        return WB_FORMAT_16933;
    }
    return wb_states_k(facts) ? WB_FORMAT_14442 : one_is_floor ? WB_FORMAT_2178 : WB_FORMAT_2206;
}

/* The format that a text of this kind has always been read as, whatever else it fits. */
static WbFormat usual_format(const WbSubject *subject) {
    const WbFoundMap *map = subject->map;
    WbHeaderKind header = map->facts.header.kind;
    bool marked_ends = wb_grid_has_both_ends(&map->grid);
    for (int32_t index = 0; index < map->legend.count; index++) {
        marked_ends |= map->legend.entries[index].meaning == WB_MEANS_START;
    }
    int32_t bits = count_of(subject, "01");
    if (bits > 0 && (bits == map->grid.cell_count || !marked_ends) &&
        bits >= count_of(subject, ".#OX")) {
        return usual_for_bits(subject);
    }
    if (header == WB_HEADER_MOVINGAI) {
        return WB_FORMAT_MOVINGAI;
    }
    int32_t drawn = map->grid.cell_count - count_of(subject, "SEXOLsexol");
    bool strings = is_json(map) && drawn == 0 && !map->facts.last_key.line;
    if (map->legend.count == 0 && (count_of(subject, "OLol") > drawn || strings)) {
        return WB_FORMAT_PROGRAMMERS_159993;
    }
    return header == WB_HEADER_NUMBERS && map->legend.count == 0 && bits == 0 ? WB_FORMAT_17244
                                                                              : WB_FORMAT_MAP;
}

/* Whether the text reads in a format with nothing left over. */
static bool reads(const WbInterpretation *reading, const WbSubject *subject) {
    const WbProblem *problem = wb_problem(reading->format);
    const WbFacts *facts = &subject->map->facts;
    bool other_k = wb_states_k(facts) && reading->level.rules.breaks != problem->rules.breaks &&
                   !(subject->overrides->given & WB_PART_BREAKS);
    return !reading->fault.code && !reading->surplus && !reading->legend_note.code &&
           (!other_k || problem->symbols.start || wb_problem_field(problem) == WB_FIELD_BREAKS);
}

/* Whether it is worth offering: it reads, and nothing in it speaks against the format. */
static bool suits(const WbInterpretation *reading, const WbSubject *subject) {
    const WbProblem *problem = wb_problem(reading->format);
    const WbFoundMap *map = subject->map;
    const WbLevel *level = &reading->level;
    bool header = map->facts.header.kind == WB_HEADER_NUMBERS;
    bool k = wb_states_k(&map->facts) ||
             (map->facts.k_source == WB_K_AFTER_LIST && *problem->symbols.floor != '1');
    bool layout = problem->keyed           ? !header
                  : problem->ends_on_floor ? map->facts.header.kind == WB_HEADER_MOVINGAI
                                           : header || reading->format != WB_FORMAT_17244;
    bool unlikely_start = level->rules.walled_ends && problem->promises.open &&
                          is_at(&map->grid, (WbPlace){1, 1}, (uint8_t)*problem->symbols.wall);
    return reads(reading, subject) && layout && !unlikely_start &&
           (!k || problem->symbols.start || wb_problem_field(problem) != WB_FIELDS);
}

/* Whether it also looks as the judge writes it, and has what makes the problem what it is. */
static bool is_typical(const WbInterpretation *reading, const WbSubject *subject) {
    const WbProblem *problem = wb_problem(reading->format);
    const WbFoundMap *map = subject->map;
    const WbGrid *grid = &map->grid;
    bool json = problem->style >= WB_ROWS_JSON_NUMBERS;
    bool spacing = problem->style != WB_ROWS_SPACED || grid->model.spaced || grid->cols == 1;
    bool errand = reading->counts[WB_MEANS_ITEM] + reading->counts[WB_MEANS_KEY] > 0 ||
                  problem->rules.exits != WB_EXITS_NONE || map->facts.header.kind;
    return (json == is_json(map) || (reading->format > WB_FORMAT_MAP && problem->symbols.start &&
                                     !map->facts.header.kind)) &&
           spacing && errand &&
           (!problem->symbols.start || count_of(subject, "01") < grid->cell_count) &&
           (!problem->promises.square || grid->rows == grid->cols) &&
           (!problem->promises.one_sword || reading->counts[WB_MEANS_SWORD] > 0);
}

/* The first of the formats in `named` that reads the text, but the usual one if that does. */
static WbFormat first_named(uint32_t named, uint32_t readable, WbFormat usual) {
    named &= readable;
    return named & 1U << usual ? usual : named ? (WbFormat)__builtin_ctz(named) : WB_FORMAT_NONE;
}

void wb_detect(WbInterpretation *chosen, WbReading *reading, const WbSubject *subject,
               const WbReadOptions *options) {
    const WbFacts *facts = &subject->map->facts;
    WbFormat usual = usual_format(subject);
    WbNames file = wb_names_in_path(options->file_name);
    const uint32_t mentions[] = {1U << facts->problem,  facts->names.by_number,
                                 facts->names.by_title, file.by_number,
                                 file.by_title,         1U << options->prefer};
    wb_interpret(chosen, subject, usual);
    bool usual_reads = !chosen->fault.code && !chosen->surplus && !chosen->legend_note.code;
    bool usual_fails = chosen->fault.code;
    int32_t fewest_unknown = chosen->unknown_cells;
    uint32_t readable = 0;
    uint32_t offered = 0;
    WbFormat typical = WB_FORMAT_NONE;
    WbFormat nearest = usual; /* to blame a damaged text in */
    for (WbFormat format = WB_FORMAT_NONE + 1; format < WB_FORMAT_END; format++) {
        wb_interpret(chosen, subject, format);
        bool suitable = suits(chosen, subject);
        bool as_judge = suitable && is_typical(chosen, subject);
        readable |= (uint32_t)reads(chosen, subject) << format;
        offered |= (uint32_t)(format > WB_FORMAT_MAP ? as_judge : suitable) << format;
        typical = as_judge && !typical ? format : typical;
        bool named =
            (mentions[0] | mentions[1] | mentions[2] | mentions[3] | mentions[5]) >> format & 1;
        bool layout = !chosen->surplus && chosen->fault.row > 0;
        if (usual_fails && layout &&
            (named ? chosen->unknown_cells <= fewest_unknown
                   : chosen->unknown_cells > 0 && chosen->unknown_cells * 2 < fewest_unknown &&
                         wb_problem(format)->symbols.start &&
                         !wb_grid_is_binary(&subject->map->grid))) {
            nearest = format;
            fewest_unknown = chosen->unknown_cells;
        }
    }
    /* Keys are those of `map`, so whatever else such a text mentions is only what it is about. */
    bool keyed = usual == WB_FORMAT_MAP && facts->last_key.line;
    WbFormat format = WB_FORMAT_NONE;
    for (size_t index = 0; index < sizeof mentions / sizeof *mentions && !format && !keyed;
         index++) {
        format = first_named(mentions[index], readable, usual);
    }
    reading->named = format != WB_FORMAT_NONE;
    uint32_t numbered = facts->names.by_number ? facts->names.by_number : file.by_number;
    format = format ? format : usual_reads ? usual : typical && !keyed ? typical : nearest;
    wb_interpret(chosen, subject, format);
    if (chosen->legend_note.code && format != WB_FORMAT_MAP) {
        wb_interpret(chosen, subject, WB_FORMAT_MAP);
    }
    reading->also_fit = offered & ~(1U << chosen->format);
    if (numbered && !keyed && !(numbered & 1U << chosen->format)) {
        const char *name = wb_problem((WbFormat)__builtin_ctz(numbered))->name;
        wb_add_note(reading, wb_message_quoting(WB_SAY_NAMED_UNFIT, 0, wb_span(name)));
    }
}
