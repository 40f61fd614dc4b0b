#include "support/texts.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/puzzle.h"

static bool is_taken(const WbLevel *level, WbCell cell) {
    return cell == level->start || cell == level->exit || wb_item_at(level, cell) >= 0 ||
           level->grid[cell] > WB_WALL;
}

/* Puts up to `most` of a tile, or of items for WB_FLOOR, on cells that hold nothing else. */
static void scatter(WbLevel *level, WbRandom *random, int32_t tile, int32_t most) {
    for (int32_t tries = wb_random_below(random, most + 1); tries > 0; tries--) {
        WbCell cell = wb_random_below(random, wb_cell_count(level));
        if (!is_taken(level, cell)) {
            level->grid[cell] = (uint8_t)tile;
            level->items[level->item_count] = cell;
            level->item_count += tile == WB_FLOOR;
        }
    }
}

static void scatter_all(WbLevel *level, WbRandom *random, const WbProblem *problem, bool tiles) {
    const WbSymbols *symbols = &problem->symbols;
    bool exits = level->exit != WB_NO_CELL && (problem->keyed || problem->promises.several_exits);
    scatter(level, random, WB_FLOOR, symbols->item ? 4 : 0);
    scatter(level, random, WB_EXIT, tiles && exits ? 2 : 0);
    scatter(level, random, WB_SWORD, tiles && symbols->sword);
    scatter(level, random, WB_FLOOD, tiles && symbols->flood ? 3 : 0);
    for (int32_t tile = WB_KEY; tile < WB_TILE_COUNT; tile++) {
        scatter(level, random, tile, tiles && symbols->key);
    }
}

static void pick_rules(WbRuleSet *rules, WbRandom *random, const WbProblem *problem, bool further) {
    static const int32_t numbers[] = {0, 1, 1, 2, 3, 10, 11, 100, INT32_MAX};
    *rules = problem->rules;
    for (WbField field = 0; field < WB_FIELDS; field++) {
        bool number = wb_field_info(field)->kind == WB_VALUE_NUMBER;
        int32_t value = number ? numbers[wb_random_below(random, sizeof numbers / sizeof *numbers)]
                               : wb_random_below(random, wb_field_most(field) + 1);
        if (wb_problem_states(problem) & 1U << field && (further || field <= WB_FIELD_COUNT)) {
            wb_field_set(rules, field, wb_max(value, problem->site && field == WB_FIELD_DEADLINE));
        }
    }
}

WbLevel puzzle_in_format(WbRandom *random, WbFormat format, int32_t least_side, int32_t most_side,
                         WbArena *arena) {
    const WbProblem *problem = wb_problem(format);
    bool further = !problem->keyed || wb_random_below(random, 2);
    WbLevel level;
    int32_t rows = least_side + wb_random_below(random, most_side - least_side + 1);
    int32_t cols = least_side + wb_random_below(random, most_side - least_side + 1);
    cols = problem->promises.square ? rows : cols + (rows * cols == 1 && problem->symbols.start);
    if (!wb_puzzle_blank(&level, rows, cols, arena)) {
        abort();
    }
    int32_t cells = rows * cols;
    int32_t density = wb_random_below(random, 101);
    for (WbCell cell = 0; cell < cells; cell++) {
        level.grid[cell] = wb_random_below(random, 100) < density;
    }
    if (problem->symbols.start || wb_problem_states(problem) & WB_PART_START) {
        level.start = wb_random_below(random, cells);
        level.exit = wb_random_below(random, cells);
    }
    if (level.start == level.exit && problem->symbols.start && !problem->keyed) {
        level.exit = (level.start + 1) % cells;
    }
    pick_rules(&level.rules, random, problem, further);
    if (!level.rules.walled_ends) {
        level.grid[level.start] = level.grid[level.exit] = WB_FLOOR;
    }
    level.exit = level.rules.exits == WB_EXITS_MARKED ? level.exit : WB_NO_CELL;
    scatter_all(&level, random, problem, further);
    return level;
}

bool same_puzzle(const WbLevel *a, const WbLevel *b) {
    bool same = a->rows == b->rows && a->cols == b->cols && a->start == b->start &&
                a->item_count == b->item_count && !wb_rules_differing(&a->rules, &b->rules);
    for (WbCell cell = 0; same && cell < wb_cell_count(a); cell++) {
        same = (cell == a->exit ? WB_EXIT + 100 * a->grid[cell] : a->grid[cell]) ==
               (cell == b->exit ? WB_EXIT + 100 * b->grid[cell] : b->grid[cell]);
    }
    for (int32_t item = 0; same && item < a->item_count; item++) {
        same = wb_item_at(b, a->items[item]) >= 0;
    }
    return same;
}

WbReading read_bytes(const char *text, size_t length, WbReadOptions options, WbArena *arena) {
    uint8_t *copy = malloc(length + (length == 0));
    if (!copy) {
        abort();
    }
    memcpy(copy, text, length);
    WbReading reading;
    wb_read(&reading, copy, length, &options, arena);
    free(copy);
    return reading;
}

WbReading read_string(const char *text, WbReadOptions options, WbArena *arena) {
    return read_bytes(text, strlen(text), options, arena);
}

void print_reading(const char *text, const WbReading *reading) {
    char sentence[WB_MAX_SENTENCE];
    wb_message_sentence(&reading->error, sentence);
    fprintf(stderr, "---- text\n%s\n---- %d maps; %s, %d by %d, K=%d; %s\n", text,
            reading->map_count, reading->format ? wb_problem(reading->format)->name : "no format",
            reading->puzzle.rows, reading->puzzle.cols, reading->puzzle.rules.breaks, sentence);
    for (int32_t note = 0; note < reading->note_count; note++) {
        wb_message_sentence(&reading->notes[note], sentence);
        fprintf(stderr, "note: %s\n", sentence);
    }
}
