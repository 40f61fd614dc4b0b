#include "formats/rank.h"

#include "formats/messages.h"

/* Searches are full of little lists: {{0}}, [[0, 1], [0, -1]], deque([[0, 0, 1]]), (0,0), (0,1). */
static bool is_like_source_code(const WbGrid *grid, WbSetting setting) {
    int32_t cells = grid->rows * grid->cols;
    bool has_minus = grid->fault.code == WB_SAY_BAD_CELL && *grid->fault.text == '-';
    return cells == 1 || (setting.in_call && cells <= 4) ||
           (has_minus && grid->rows <= 2 && grid->cols <= 4) ||
           (grid->cols <= 2 && (grid->fault.code || !grid->nested));
}

static WbRank rank_digits(const WbGrid *grid, WbSetting setting, bool alone) {
    int32_t cells = grid->rows * grid->cols;
    if (grid->nested || (grid->bracketed && grid->rows > 1 && !grid->slight)) {
        return is_like_source_code(grid, setting) ? WB_RANK_ALONE : WB_RANK_SURE;
    }
    if (grid->slight) { /* perhaps a list of answers */
        if (setting.whole_text || (grid->rows > 1 && (alone || grid->least_gap > 0))) {
            return WB_RANK_ALONE;
        }
        return grid->rows > 2 ? WB_RANK_SCRAP : WB_RANK_NONE;
    }
    if (grid->least_gap > 0 || (grid->rows > 1 && cells >= 6)) {
        return WB_RANK_SURE;
    }
    return alone ? WB_RANK_ALONE : cells >= 3 ? WB_RANK_IN_PROSE : WB_RANK_NONE;
}

/* Whether letters with a start and an exit are more than a word such as "SEE" or "else.". */
static bool is_plainly_drawn(const WbGrid *grid, const WbFacts *facts, bool alone) {
    bool drawn = grid->seen & WB_DRAWN_CELLS && !(grid->slight && grid->seen & WB_CELL_SMALL);
    return grid->least_gap > 0 || grid->bracketed || (drawn && (alone || grid->rows > 1)) ||
           (facts->key_line && !grid->slight);
}

static WbRank rank_letters(const WbGrid *grid, const WbFacts *facts, bool alone) {
    bool both_ends = wb_grid_has_both_ends(grid);
    bool keyed_start = facts->keys.given & WB_PART_START;
    if ((both_ends && is_plainly_drawn(grid, facts, alone)) ||
        (keyed_start && (!grid->slight || (grid->rows > 1 && !grid->followed)))) {
        return WB_RANK_SURE;
    }
    if (grid->least_gap > 0) {
        bool banner = grid->slight || grid->seen == WB_CELL_HASH || grid->seen == WB_CELL_DOT;
        return banner ? WB_RANK_SCRAP : WB_RANK_SURE;
    }
    bool small = grid->seen & WB_CELL_SMALL;
    if (grid->slight && small && grid->seen & (WB_CELL_O | WB_CELL_L) && !grid->bracketed) {
        return WB_RANK_NONE; /* "else", "so" */
    }
    bool has_end = grid->seen & WB_END_CELLS && grid->rows * grid->cols > 1;
    if ((keyed_start && alone) || (has_end && (alone || grid->bracketed))) {
        return WB_RANK_ALONE;
    }
    if (!grid->slight && (both_ends || (grid->rows > 1 && grid->cols > 2))) {
        return WB_RANK_IN_PROSE;
    }
    return alone ? WB_RANK_SCRAP : WB_RANK_NONE;
}

/* What a stated size says for a grid, if anything. */
static WbRank rank_by_size(const WbGrid *grid, WbSizeKind kind, WbSetting setting) {
    bool faulty = grid->fault.code;
    if (kind == WB_SIZE_IN_PROSE) {
        if (!grid->sized || !setting.below_size || faulty) {
            return WB_RANK_NONE;
        }
        /* "steps 1, 2, 10" fits a map of 1 by 2. */
        bool tiny = !setting.starts_line && grid->least_gap == 0 && grid->rows * grid->cols <= 3;
        return tiny ? WB_RANK_IN_PROSE : WB_RANK_SURE;
    }
    bool fits = grid->sized && (setting.below_size || !grid->slight || !faulty);
    bool misfits = setting.below_size && kind >= WB_SIZE_HEADER && (!grid->slight || faulty);
    return fits || misfits ? WB_RANK_SURE : WB_RANK_NONE;
}

WbRank wb_rank(const WbGrid *grid, const WbFacts *facts, WbSetting setting) {
    WbRank rank = grid->more_rows || grid->fault.code == WB_SAY_TOO_MANY_ROWS
                      ? WB_RANK_SURE
                      : rank_by_size(grid, facts->size.kind, setting);
    if (rank != WB_RANK_NONE) {
        return rank;
    }
    bool alone = !setting.after_prose && (!grid->followed || grid->fault.code);
    rank = wb_grid_has_letters(grid) ? rank_letters(grid, facts, alone)
                                     : rank_digits(grid, setting, alone);
    /* A sound row with a damaged one below it is more than a row. */
    bool damaged_below = grid->fault.row > 1 && !grid->slight && grid->cols > 2;
    if (damaged_below || grid->fault.code == WB_SAY_TOO_MANY_COLS) {
        return rank <= WB_RANK_SCRAP ? WB_RANK_ALONE : WB_RANK_SURE;
    }
    return rank;
}
