#include "support/texts.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/puzzle.h"

static void scatter_ends(WbLevel *puzzle, WbRandom *random, const WbFormatInfo *info) {
    int32_t cells = wb_cell_count(puzzle);
    puzzle->start = wb_random_below(random, cells);
    puzzle->exit = wb_random_below(random, cells);
    if (puzzle->start == puzzle->exit && info->start && info->layout != WB_LAYOUT_KEYS) {
        puzzle->exit = (puzzle->start + 1) % cells;
    }
    for (int tries = info->item ? wb_random_below(random, 5) : 0; tries > 0; tries--) {
        WbCell cell = wb_random_below(random, cells);
        if (cell != puzzle->start && cell != puzzle->exit && wb_item_at(puzzle, cell) < 0) {
            puzzle->grid[cell] = WB_FLOOR;
            puzzle->items[puzzle->item_count++] = cell;
        }
    }
}

WbLevel puzzle_in_format(WbRandom *random, WbFormat format, int32_t least_side, int32_t most_side,
                         WbArena *arena) {
    static const int32_t breaks[] = {0, 1, 1, 2, 3, 10, 11, 100, WB_MAX_BREAKS};
    const WbFormatInfo *info = wb_format_info(format);
    WbLevel puzzle;
    int32_t rows = least_side + wb_random_below(random, most_side - least_side + 1);
    int32_t cols = least_side + wb_random_below(random, most_side - least_side + 1);
    if (!wb_puzzle_blank(&puzzle, rows, cols + (rows * cols == 1 && info->start), arena)) {
        abort();
    }
    int32_t density = wb_random_below(random, 101);
    for (WbCell cell = 0; cell < wb_cell_count(&puzzle); cell++) {
        puzzle.grid[cell] = wb_random_below(random, 100) < density;
    }
    if (info->start || info->layout == WB_LAYOUT_ENDS) {
        scatter_ends(&puzzle, random, info);
    }
    puzzle.grid[puzzle.start] = puzzle.grid[puzzle.exit] = WB_FLOOR;
    puzzle.rules = info->rules;
    if (info->states_breaks) {
        puzzle.rules.breaks = breaks[wb_random_below(random, sizeof breaks / sizeof *breaks)];
    }
    if (info->layout == WB_LAYOUT_KEYS) {
        puzzle.rules.day_night = wb_random_below(random, 2);
        puzzle.rules.walls = (WbWallRule)wb_random_below(random, 2);
        puzzle.rules.count = (WbCount)wb_random_below(random, 2);
    }
    return puzzle;
}

bool same_puzzle(const WbLevel *a, const WbLevel *b) {
    bool same = a->rows == b->rows && a->cols == b->cols && a->start == b->start &&
                a->exit == b->exit && a->item_count == b->item_count &&
                a->rules.breaks == b->rules.breaks && a->rules.day_night == b->rules.day_night &&
                a->rules.walls == b->rules.walls && a->rules.count == b->rules.count &&
                memcmp(a->grid, b->grid, (size_t)wb_cell_count(a)) == 0;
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
            reading->map_count,
            reading->format ? wb_format_info(reading->format)->name : "no format",
            reading->puzzle.rows, reading->puzzle.cols, reading->puzzle.rules.breaks, sentence);
    for (int32_t note = 0; note < reading->note_count; note++) {
        wb_message_sentence(&reading->notes[note], sentence);
        fprintf(stderr, "note: %s\n", sentence);
    }
}
