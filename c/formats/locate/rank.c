#include "formats/locate/rank.h"

static bool is_uniform(const WbGrid *grid) {
    const uint8_t *cells = grid->store->cells;
    return memcmp(cells, cells + 1, (size_t)grid->cell_count - 1) == 0;
}

/* Searches are full of little lists: {{0}}, [[0, 1], [0, -1]], deque([(0, 0, 1)]), [[0] * m ...].
 */
static WbRank rank_list(const WbGrid *grid, WbPosition position, const WbCursor *next) {
    bool known = grid->stray_count * 2 <= grid->cell_count;
    bool code = position != WB_LINE_START;
    bool minus = grid->fault.code == WB_SAY_BAD_CELL && *grid->fault.text == '-';
    bool has_k = (wb_peek(next->scanner, next->at) | 0x20) == 'k';
    if (code && (minus || grid->rows == 1) && grid->fault.code &&
        (grid->cols <= 2 || (minus && grid->rows <= 2 && grid->cols <= 8) ||
         grid->fault.code == WB_SAY_UNCLOSED_LIST)) {
        return WB_NO_MAP;
    }
    if (!known || (grid->slight && !(grid->model.seen & (WB_IS_BIT | WB_IS_START | WB_IS_GLYPH)))) {
        return (known && !code) || (grid->rows > 1 && grid->cols > 1 && !grid->slight) ? WB_SCRAP
                                                                                       : WB_NO_MAP;
    }
    if (grid->cell_count == 1 ||
        (code && (grid->rows == 1 || is_uniform(grid)) && !has_k && !wb_grid_has_both_ends(grid))) {
        return position == WB_IN_PROSE ? WB_SCRAP : WB_LIKELY;
    }
    return grid->cols <= 2 && grid->fault.code ? WB_LIKELY : WB_EVIDENT;
}

static WbRank rank_bits(const WbGrid *grid, bool alone, bool whole_text) {
    if (grid->slight) { /* perhaps a list of answers */
        return whole_text || (grid->rows > 1 && (alone || grid->on_lines)) ? WB_LIKELY : WB_NO_MAP;
    }
    if (grid->on_lines ||
        (grid->rows > 1 && grid->cell_count >= 6 &&
         (alone || (grid->cols > 2 && !grid->model.spaced && !grid->fault.code)))) {
        return WB_EVIDENT;
    }
    return alone                                                              ? WB_LIKELY
           : grid->cell_count >= 3 && !grid->fault.code && !grid->stray_count ? WB_SCRAP
                                                                              : WB_NO_MAP;
}

static WbRank rank_glyphs(const WbGrid *grid, const WbFacts *facts, bool alone, bool whole_text) {
    const uint8_t *cells = grid->store->cells;
    bool ends = wb_grid_has_both_ends(grid);
    bool keyed_start = facts->keys.given & WB_PART_START;
    bool drawn = memchr(cells, '.', (size_t)grid->cell_count) ||
                 memchr(cells, '#', (size_t)grid->cell_count);
    bool plain =
        !grid->slight || (grid->rows > 1 && (ends || keyed_start) && grid->stray_count == 0);
    if (facts->last_key.line && alone && grid->model.seen & WB_IS_START && grid->stray_count == 0 &&
        facts->keys.rules.exits) {
        return WB_EVIDENT;
    }
    if (plain && ((ends && ((drawn && (alone || grid->rows > 1)) || facts->last_key.line)) ||
                  (keyed_start && alone) || (grid->on_lines && !is_uniform(grid)))) {
        return WB_EVIDENT;
    }
    if (alone && (keyed_start || (ends && (plain || grid->stray_count == 0)))) {
        return WB_LIKELY;
    }
    bool has_end = grid->model.seen & (WB_IS_START | WB_IS_EXIT);
    return (plain && (ends || (alone && drawn && has_end) || grid->on_lines) &&
            (drawn || !grid->stray_count)) ||
                   (whole_text && (drawn || !grid->stray_count))
               ? WB_SCRAP
               : WB_NO_MAP;
}

WbRank wb_rank_grid(const WbFoundMap *map, WbPosition position, bool whole_text,
                    const WbCursor *next) {
    const WbGrid *grid = &map->grid;
    const WbHeader *header = &map->facts.header;
    bool adjacent = header->kind != WB_HEADER_N_M && header->next <= grid->first_row.begin &&
                    grid->first_row.begin - header->next < 4;
    bool past_limit =
        grid->fault.code == WB_SAY_TOO_MANY_ROWS || grid->fault.code == WB_SAY_TOO_MANY_COLS;
    if (grid->sized &&
        (adjacent || (grid->promised_rows && !grid->fault.code && !grid->stray_count))) {
        /* "steps 1, 2, 10" fits a map of 1 by 2. */
        return header->in_prose && header->shares_line && grid->cell_count <= 3 ? WB_SCRAP
                                                                                : WB_EVIDENT;
    }
    if (past_limit && grid->stray_count * 2 <= grid->cell_count) {
        return WB_EVIDENT;
    }
    if (grid->listed && (grid->model.wraps || grid->model.quote)) {
        return rank_list(grid, position, next);
    }
    bool alone = position != WB_IN_PROSE && (!grid->followed || grid->fault.code);
    if (grid->stray_count * 2 > grid->cell_count || !(grid->model.seen & WB_IS_CELL)) {
        bool block = grid->rows > 1 && grid->cols > 1 && grid->on_lines && !grid->slight;
        return block && !grid->fault.code && !is_uniform(grid) ? WB_LIKELY : WB_NO_MAP;
    }
    if (grid->listed && position != WB_LINE_START && !grid->on_lines &&
        (grid->rows == 1 || grid->fault.code || !grid->model.spaced)) { /* "dx = [0, 1, 0, -1]" */
        return grid->fault.code || grid->stray_count || grid->cols < 3 ? WB_NO_MAP : WB_SCRAP;
    }
    return wb_grid_is_binary(grid) ? rank_bits(grid, alone, whole_text)
                                   : rank_glyphs(grid, &map->facts, alone, whole_text);
}
