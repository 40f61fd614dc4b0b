#include "hunt/cases.h"

#include <string.h>

#include "core/puzzle.h"
#include "hunt/reshape.h"
#include "mistakes/mistakes.h"

enum { EDGE = -1, MOST = WB_MAX_BREAKS };

typedef struct {
    const char *map; /* in the `map` format, with `/` between rows; digits for a judge of corners */
    int32_t breaks;  /* each judge takes the nearest K that it allows */
    int32_t mistake; /* EDGE, or the WbMistake without whose defeat a judge leaves the map out */
} Sketch;

static const Sketch SKETCHES[] = {
    {"0", 1, EDGE},
    {"00", 1, EDGE},
    {"010", 1, EDGE},
    {"0110", 1, EDGE},
    {"01/10", 1, EDGE},
    {"00/00", MOST, EDGE},
    {"000/110", 1, EDGE},
    {"0110", 2, EDGE},
    {"011111111110", 10, EDGE},
    {"0111111111110", 10, EDGE},
    {"#E#/#S#/###", 0, EDGE},
    {"SE", 0, EDGE},
    {"SXE", 0, EDGE},
    {"#####/E.SX#/#####", 0, EDGE},

    {"00110/10010", 1, WB_MISTAKE_ONE_VISITED},
    {"010010/000110", 1, WB_MISTAKE_ONE_VISITED},
    {"00111/10110", 2, WB_MISTAKE_BROKE_FLAG},
    {"000111/010110", 2, WB_MISTAKE_BROKE_FLAG},
    {"01000/00010", 0, WB_MISTAKE_RIGHT_DOWN},
    {"011000/100010", 1, WB_MISTAKE_RIGHT_DOWN},
    {"0010", 1, WB_MISTAKE_NEVER_WAITS},
    {"001/000/100", 1, WB_MISTAKE_PLUS_TWO},
    {"XSE", 0, WB_MISTAKE_NEVER_REVISITS},
    {"X..SX.E", 0, WB_MISTAKE_ITEM_COUNT},
    {"SE.X", 0, WB_MISTAKE_STOPS_AT_EXIT},
    {"SEX/...", 0, WB_MISTAKE_AVOIDS_EXIT},

    /* Last, since a failure on these takes more runs to shrink. */
    {"000000/000000/000000/000000/000000", 1, EDGE},
    {"0110000/0011100/0000110", 1, EDGE}, /* these two break walls heading up */
    {"011100000/001111100/000111110/000001110", 2, EDGE},
    {"XXS/XXX/#E#", 0, EDGE},
    {"X.X/.S./X#X/X.E", 0, EDGE},
};

enum { SKETCH_COUNT = sizeof SKETCHES / sizeof *SKETCHES };

static bool draw(WbLevel *puzzle, const char *map, WbArena *arena) {
    int32_t cols = (int32_t)strcspn(map, "/");
    if (!wb_puzzle_blank(puzzle, (int32_t)(strlen(map) + 1) / (cols + 1), cols, arena)) {
        return false;
    }
    for (WbCell cell = 0; cell < wb_cell_count(puzzle); cell++) {
        char letter = map[cell + cell / cols];
        puzzle->grid[cell] = letter == '1' || letter == '#' ? WB_WALL : WB_FLOOR;
        puzzle->start = letter == 'S' ? cell : puzzle->start;
        puzzle->exit = letter == 'E' ? cell : puzzle->exit;
        if (letter == 'X') {
            puzzle->items[puzzle->item_count++] = cell;
        }
    }
    /* A map of letters gets a frame, unless it opens with its own. */
    return map[0] == '0' || map[0] == '#' || wb_frame(puzzle, arena);
}

int32_t wb_fixed_case_count(void) {
    return SKETCH_COUNT * WB_ORIENTATION_COUNT;
}

WbLegality wb_fixed_case(const WbJudge *judge, int32_t index, WbCase *made, WbArena *arena) {
    const Sketch *sketch = &SKETCHES[index % SKETCH_COUNT];
    int32_t orientation = index / SKETCH_COUNT;
    WbLevel *puzzle = &made->puzzle;
    if (judge->framed == (sketch->map[0] == '0')) {
        return WB_ILLEGAL;
    }
    if (!draw(puzzle, sketch->map, arena)) {
        return WB_JUDGE_NO_MEMORY;
    }
    wb_judge_set_rules(judge, puzzle, sketch->breaks);
    if (sketch->mistake != EDGE) {
        WbWrongProgram program = {.mistake = (WbMistake)sketch->mistake};
        WbOutcome outcome = wb_run_mistake(puzzle, program, NULL, NULL, arena);
        if (!outcome.defeated) {
            return outcome.finished ? WB_ILLEGAL : WB_JUDGE_NO_MEMORY;
        }
    }
    if (!wb_orient(puzzle, orientation, arena)) {
        return WB_JUDGE_NO_MEMORY;
    }
    if (!judge->framed && puzzle->exit == 0) { /* turned right round: walk it backwards */
        puzzle->exit = puzzle->start;
        puzzle->start = 0;
    }
    made->kind = sketch->mistake == EDGE ? "edge case" : "known mistake";
    return wb_judge_answer(judge, puzzle, &made->answer, arena->memory);
}

/* ---- Corridors ---- */

/* `lead` floor cells, then K + `extra` walls that lie `stride` apart, then the exit. */
static const struct {
    int32_t lead, extra, stride;
} CORRIDORS[] = {{1, 0, 1}, {1, 1, 1}, {2, 0, 1}, {1, 0, 2}};

enum { CORRIDORS_PER_K = 2 * (sizeof CORRIDORS / sizeof *CORRIDORS) };

int32_t wb_corridor_case_count(int32_t most_breaks) {
    return CORRIDORS_PER_K * most_breaks;
}

WbLegality wb_corridor_case(const WbJudge *judge, int32_t index, WbCase *made, WbArena *arena) {
    int32_t breaks = 1 + index / CORRIDORS_PER_K;
    int32_t pattern = index % CORRIDORS_PER_K / 2;
    int32_t lead = CORRIDORS[pattern].lead;
    int32_t stride = CORRIDORS[pattern].stride;
    int32_t length = lead + (breaks + CORRIDORS[pattern].extra - 1) * stride + 2;
    WbLevel *puzzle = &made->puzzle;
    if (!wb_puzzle_blank(puzzle, index % 2 ? length : 1, index % 2 ? 1 : length, arena)) {
        return WB_JUDGE_NO_MEMORY;
    }
    for (WbCell cell = lead; cell < puzzle->exit; cell += stride) {
        puzzle->grid[cell] = WB_WALL;
    }
    wb_judge_set_rules(judge, puzzle, breaks);
    made->kind = "corridor";
    return wb_judge_answer(judge, puzzle, &made->answer, arena->memory);
}
