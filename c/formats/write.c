#include <string.h>

#include "core/arena.h"
#include "core/puzzle.h"
#include "formats/digits.h"
#include "formats/formats.h"

/* Enough for the longest header, which is every key of `map`. */
enum { MAX_HEADER_BYTES = 160 };

/* How a layout sets out its cells. */
typedef struct {
    const char *open, *row_open;
    char between_cells; /* 0 for nothing */
    const char *row_close, *between_rows, *close;
} Punctuation;

static Punctuation punctuation_of(WbLayout layout) {
    switch (layout) {
    case WB_LAYOUT_JSON_ROWS:
        return (Punctuation){"[", "[", ',', "]", ",", "]\n"};
    case WB_LAYOUT_JSON_STRINGS:
        return (Punctuation){"[", "\"", 0, "\"", ",", "]\n"};
    default:
        return (Punctuation){"", "", layout == WB_LAYOUT_ENDS ? ' ' : 0, "", "\n", "\n"};
    }
}

/* Start, exit and items, where the format cannot put them. */
static uint32_t misplaced_parts(const WbFormatInfo *info, const WbLevel *puzzle) {
    if (info->start) {
        bool one_cell = puzzle->start == puzzle->exit;
        return one_cell && info->layout != WB_LAYOUT_KEYS ? WB_PART_START | WB_PART_EXIT : 0;
    }
    uint32_t parts = puzzle->item_count > 0 ? WB_PART_ITEMS : 0;
    if (info->layout == WB_LAYOUT_ENDS) {
        return parts;
    }
    return parts | (puzzle->start != wb_implied_end(info, puzzle, false) ? WB_PART_START : 0) |
           (puzzle->exit != wb_implied_end(info, puzzle, true) ? WB_PART_EXIT : 0);
}

WbFit wb_format_fit(WbFormat format, const WbLevel *puzzle) {
    const WbFormatInfo *info = wb_format_info(format);
    const WbRuleSet *rules = &puzzle->rules;
    WbFit fit = {.cannot_hold = misplaced_parts(info, puzzle)};
    if (info->layout != WB_LAYOUT_KEYS) {
        bool breaks_differ = !info->states_breaks && rules->breaks != info->rules.breaks;
        fit.drops = (breaks_differ ? WB_PART_BREAKS : 0) |
                    (rules->day_night != info->rules.day_night ? WB_PART_DAY_NIGHT : 0) |
                    (rules->walls != info->rules.walls ? WB_PART_WALLS : 0) |
                    (rules->count != info->rules.count ? WB_PART_COUNT : 0);
    }
    return fit;
}

/* Each `put` returns the end of what it wrote. */
static char *put(char *out, const char *text) {
    while (*text) {
        *out++ = *text++;
    }
    return out;
}

static char *put_number(char *out, int32_t number, const char *after) {
    return put(wb_put_digits(out, number), after);
}

static char *put_place(char *out, const WbLevel *puzzle, WbCell cell, const char *between) {
    out = put_number(out, cell / puzzle->cols + 1, between);
    return put_number(out, cell % puzzle->cols + 1, "\n");
}

static char *put_keys(char *out, const WbLevel *puzzle) {
    const WbRuleSet *rules = &puzzle->rules;
    if (rules->breaks > 0) {
        out = put_number(put(out, "breaks: "), rules->breaks, "\n");
    }
    out = put(out, rules->day_night ? "day-night: on\n" : "");
    out = put(out, rules->walls == WB_WALLS_CLOSE ? "walls: close\n" : "");
    out = put(out, rules->count == WB_COUNT_CELLS ? "count: cells\n" : "");
    if (puzzle->start == puzzle->exit) {
        out = put_place(put(out, "start: "), puzzle, puzzle->start, ",");
        out = put_place(put(out, "exit: "), puzzle, puzzle->exit, ",");
    }
    return out;
}

static char *put_header(char *out, const WbFormatInfo *info, const WbLevel *puzzle) {
    switch (info->layout) {
    case WB_LAYOUT_ROWS_COLS:
        out = put_number(out, puzzle->rows, " ");
        out = put_number(out, puzzle->cols, info->states_breaks ? " " : "\n");
        return info->states_breaks ? put_number(out, puzzle->rules.breaks, "\n") : out;
    case WB_LAYOUT_COLS_ROWS:
        return put_number(put_number(out, puzzle->cols, " "), puzzle->rows, "\n");
    case WB_LAYOUT_ENDS:
        out = put_number(put_number(out, puzzle->rows, " "), puzzle->cols, "\n");
        return put_place(put_place(out, puzzle, puzzle->start, " "), puzzle, puzzle->exit, " ");
    case WB_LAYOUT_MOVINGAI:
        out = put_number(put(out, "type octile\nheight "), puzzle->rows, "\nwidth ");
        return put_number(out, puzzle->cols, "\nmap\n");
    case WB_LAYOUT_KEYS:
        return put_keys(out, puzzle);
    default:
        return out;
    }
}

/* Writes one row's cells, each `stride` bytes after the one before. */
static void put_cells(char *out, size_t stride, const WbFormatInfo *info, const WbLevel *puzzle,
                      int32_t row) {
    WbCell first = row * puzzle->cols;
    const char letters[] = {[WB_FLOOR] = info->floor[0], [WB_WALL] = info->wall[0]};
    for (int32_t col = 0; col < puzzle->cols; col++) {
        out[(size_t)col * stride] = letters[puzzle->grid[first + col]];
    }
    if (!info->start) {
        return;
    }
    for (int32_t item = 0; item < puzzle->item_count; item++) {
        if (puzzle->items[item] / puzzle->cols == row) {
            out[puzzle->items[item] - first] = info->item[0];
        }
    }
    if (puzzle->start != puzzle->exit && puzzle->start / puzzle->cols == row) {
        out[puzzle->start - first] = info->start[0];
    }
    if (puzzle->start != puzzle->exit && puzzle->exit / puzzle->cols == row) {
        out[puzzle->exit - first] = info->exit[0];
    }
}

WbText wb_write(WbFormat format, const WbLevel *puzzle, WbArena *arena) {
    const WbFormatInfo *info = wb_format_info(format);
    if (misplaced_parts(info, puzzle)) {
        return (WbText){0};
    }
    Punctuation marks = punctuation_of(info->layout);
    size_t stride = marks.between_cells ? 2 : 1;
    size_t cell_bytes = (size_t)(puzzle->cols - 1) * stride + 1;
    size_t row_bytes =
        strlen(marks.row_open) + cell_bytes + strlen(marks.row_close) + strlen(marks.between_rows);
    char *bytes = WB_NEW(arena, char, MAX_HEADER_BYTES + (size_t)puzzle->rows * row_bytes);
    if (!bytes) {
        return (WbText){0};
    }
    char *out = put(put_header(bytes, info, puzzle), marks.open);
    for (int32_t row = 0; row < puzzle->rows; row++) {
        out = put(put(out, row > 0 ? marks.between_rows : ""), marks.row_open);
        memset(out, marks.between_cells, cell_bytes);
        put_cells(out, stride, info, puzzle, row);
        out = put(out + cell_bytes, marks.row_close);
    }
    out = put(out, marks.close);
    if (info->layout == WB_LAYOUT_JSON_ROWS && info->states_breaks) {
        out = put_number(out, puzzle->rules.breaks, "\n");
    }
    *out = '\0';
    return (WbText){bytes, (size_t)(out - bytes)};
}
