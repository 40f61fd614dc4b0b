#include "problems/judges.h"

#include "core/puzzle.h"

static const WbJudge JUDGES[] = {
    {WB_FORMAT_2206, 1, 1000, .min_breaks = 1, .max_breaks = 1},
    {WB_FORMAT_14442, 1, 1000, .min_breaks = 1, .max_breaks = 10},
    {WB_FORMAT_16933, 1, 1000, .min_breaks = 1, .max_breaks = 10},
    {WB_FORMAT_17244, 3, 50, .max_items = 5, .framed = true, .solvable = true},
    {WB_FORMAT_2178, 2, 100, .solvable = true},
    {WB_FORMAT_LEETCODE_1293, 1, 40, .min_breaks = 1, .max_breaks = 40 * 40,
     .breaks_within_cells = true},
};

const WbJudge *wb_judge(WbFormat format) {
    for (size_t i = 0; i < sizeof JUDGES / sizeof *JUDGES; i++) {
        if (JUDGES[i].format == format) {
            return &JUDGES[i];
        }
    }
    return NULL;
}

static int32_t nearest_breaks(const WbJudge *judge, const WbLevel *puzzle, int32_t breaks) {
    int32_t most = judge->breaks_within_cells ? wb_cell_count(puzzle) : judge->max_breaks;
    return wb_max(judge->min_breaks, wb_min(breaks, most));
}

void wb_judge_set_rules(const WbJudge *judge, WbLevel *puzzle, int32_t breaks) {
    puzzle->rules = wb_format_info(judge->format)->rules;
    puzzle->rules.breaks = nearest_breaks(judge, puzzle, breaks);
}

static bool has_frame(const WbLevel *puzzle) {
    for (int32_t row = 0; row < puzzle->rows; row++) {
        int32_t stride = row == 0 || row == puzzle->rows - 1 ? 1 : puzzle->cols - 1;
        for (int32_t col = 0; col < puzzle->cols; col += stride) {
            WbCell cell = row * puzzle->cols + col;
            if (puzzle->grid[cell] != WB_WALL && cell != puzzle->exit) {
                return false;
            }
        }
    }
    return true;
}

static bool is_within_limits(const WbJudge *judge, const WbLevel *puzzle) {
    if (wb_min(puzzle->rows, puzzle->cols) < judge->min_side ||
        wb_max(puzzle->rows, puzzle->cols) > judge->max_side ||
        puzzle->item_count > judge->max_items ||
        puzzle->rules.breaks != nearest_breaks(judge, puzzle, puzzle->rules.breaks)) {
        return false;
    }
    return judge->framed ? puzzle->start != puzzle->exit && has_frame(puzzle)
                         : puzzle->start == 0 && puzzle->exit == wb_cell_count(puzzle) - 1;
}

WbLegality wb_judge_answer(const WbJudge *judge, const WbLevel *puzzle, int32_t *answer,
                           WbMemory *memory) {
    if (!is_within_limits(judge, puzzle)) {
        return WB_ILLEGAL;
    }
    WbArena scratch = wb_arena(memory);
    WbResult result = wb_solve_level(puzzle, NULL, &scratch);
    wb_arena_release(&scratch);
    if (result.status == WB_SHORTEST || (result.status == WB_NO_ROUTE && !judge->solvable)) {
        *answer = wb_level_answer(&puzzle->rules, result.steps);
        return WB_LEGAL;
    }
    return result.stopped_by == WB_LIMIT_MEMORY ? WB_JUDGE_NO_MEMORY : WB_ILLEGAL;
}
