#include "formats/locate/gather.h"

#include "core/puzzle.h"

bool wb_opens_list(const WbCursor *cursor) {
    if (!(wb_class(cursor->scanner, cursor->at) & WB_IS_OPENER)) {
        return false;
    }
    WbCursor inside = *cursor;
    inside.at++;
    wb_skip_list_gap(&inside, 0);
    uint32_t class = wb_class(cursor->scanner, inside.at);
    /* ("0110") is more often a call than a tuple, and ("0110" "1001") reads as lines too. */
    return class & WB_IS_OPENER || (class & WB_IS_QUOTE && *cursor->at != '(');
}

bool wb_skip_punctuation(WbCursor *cursor) {
    for (;; cursor->at++) {
        cursor->at =
            wb_skip(cursor->scanner, cursor->at, WB_IS_GAP & ~(WB_IS_OPENER | WB_IS_BREAK));
        uint32_t class = wb_class(cursor->scanner, cursor->at);
        if (!(class & WB_IS_OPENER) || wb_opens_list(cursor)) {
            return !(class & WB_IS_BREAK);
        }
    }
}

void wb_skip_to_token(WbCursor *cursor) {
    while (!wb_at_end(cursor) && !wb_skip_punctuation(cursor)) {
        wb_next_line(cursor);
    }
}

/* Scans the element of a list that opens at the cursor, and goes past its closing mark. */
static WbRow scan_element(WbGrid *grid, WbCursor *cursor) {
    WbScanner *scanner = cursor->scanner;
    bool string = wb_class(scanner, cursor->at) & WB_IS_QUOTE;
    grid->model.quote = string ? *cursor->at : 0;
    grid->model.wraps = !string;
    cursor->at++;
    if (!string) {
        wb_skip_list_gap(cursor, WB_IS_COMMA);
        cursor->at += (wb_class(scanner, cursor->at) & WB_IS_QUOTE) != 0;
    } else if (!grid->model.picture) {
        cursor->at = wb_skip(scanner, cursor->at, WB_IS_SPACE);
    }
    WbRow row = wb_scan_next_row(grid, cursor, 0);
    if (!string) {
        wb_skip_list_gap(cursor, WB_IS_COMMA | WB_IS_QUOTE);
    }
    const uint8_t *end =
        wb_seek(scanner, cursor->at, string ? WB_IS_QUOTE : WB_IS_OPENER | WB_IS_CLOSER);
    if (wb_skip(scanner, cursor->at, WB_IS_SPACE) < end) {
        WbMessage fault =
            wb_message_quoting(WB_SAY_UNEVEN_ROW, row.line, (WbSpan){row.text.begin, end});
        fault.row = grid->rows + 1;
        wb_blame(grid, fault);
    }
    cursor->at = end + ((wb_class(scanner, end) & (WB_IS_QUOTE | WB_IS_CLOSER)) != 0);
    return row;
}

void wb_gather_list(WbGrid *grid, WbCursor *cursor, const WbHeader *header) {
    WbScanner *scanner = cursor->scanner;
    grid->listed = true;
    cursor->at++;
    for (;;) {
        WbCursor next = *cursor;
        wb_skip_list_gap(&next, WB_IS_COMMA);
        uint32_t class = wb_class(scanner, next.at);
        if (class & WB_IS_CLOSER) {
            *cursor = next;
            cursor->at++;
            return;
        }
        if (!(class & (WB_IS_OPENER | WB_IS_QUOTE))) {
            WbMessage unclosed = {
                .code = WB_SAY_UNCLOSED_LIST, .line = cursor->line, .row = grid->rows};
            wb_blame(grid, grid->promised_rows ? (WbMessage){0} : unclosed);
            return;
        }
        WbRow row = scan_element(grid, &next);
        bool words = row.wordy && (row.strays * 3 > row.count || row.spaced);
        if (grid->rows == 0 &&
            (row.count == 0 || words || wb_class(scanner, next.at) & WB_IS_SIGN)) {
            return;
        }
        *cursor = next;
        if (!wb_add_row(grid, &row)) {
            return;
        }
        grid->promised_rows = wb_promised_rows(header, grid->cols);
    }
}

static void gather_as(WbGrid *grid, WbRowModel style, WbCursor *cursor, const WbHeader *header,
                      WbPosition position) {
    const uint8_t *start = cursor->at;
    *grid = (WbGrid){.store = grid->store, .model = style};
    if (wb_opens_list(cursor)) {
        wb_gather_list(grid, cursor, header);
    } else {
        wb_gather_lines(grid, cursor, header, position);
    }
    bool labelled = header->kind == WB_HEADER_N_M;
    bool adjacent = !labelled && header->next == start && !(grid->slight && grid->rows == 1);
    grid->sized = grid->promised_rows || adjacent || (labelled && header->first && header->second);
    if (grid->rows > 0) {
        wb_finish_grid(grid, header);
    }
}

/* Whether the symbols call for reading spaces and bars as cells, rather than as what parts them. */
static bool looks_like_picture(const WbGrid *grid, bool space_in_legend) {
    const uint8_t *cells = grid->store->cells;
    size_t count = (size_t)grid->cell_count;
    bool spaces = memchr(cells, ' ', count);
    bool bars = memchr(cells, '|', count);
    bool other_floor = memchr(cells, '.', count);
    bool touching = false;
    for (size_t cell = 1; cell < count && !touching; cell++) {
        touching = cells[cell] != ' ' && cells[cell - 1] != ' ' && cell % (size_t)grid->cols != 0;
    }
    return space_in_legend ||
           (grid->rows > 1 && touching && !wb_is_digit(*cells) && (spaces || bars) &&
            !(other_floor && spaces && (bars || grid->fault.code)));
}

bool wb_gather(WbGrid *grid, WbGridStore *store, WbCursor *cursor, const WbHeader *header,
               WbPosition position) {
    const WbCursor start = *cursor;
    const WbRowModel fields = {0};
    grid->store = store;
    gather_as(grid, fields, cursor, header, position);
    bool space_in_legend = wb_look_up(&cursor->scanner->legend, NULL, ' ').meaning != WB_NO_MEANING;
    bool list = wb_opens_list(&start);
    bool troubled = grid->fault.code || (!list && (grid->rows <= 1 || grid->crowded));
    if ((list ? grid->model.quote && grid->rows : position == WB_LINE_START) &&
        (space_in_legend || troubled)) {
        WbCursor after = start;
        bool faulty = grid->fault.code;
        int32_t rows = grid->rows;
        gather_as(grid, (WbRowModel){.picture = true}, &after, header, position);
        if (grid->rows > 0 && grid->rows + (faulty || space_in_legend) > rows &&
            looks_like_picture(grid, space_in_legend)) {
            *cursor = after;
            return true;
        }
        *cursor = start;
        gather_as(grid, fields, cursor, header, position);
    }
    if (grid->rows == 1 && grid->model.spaced && !grid->sized && !list && !grid->fault.code) {
        /* On a line by themselves, other gaps between spaced cells may stand for line breaks. */
        *cursor = start;
        gather_as(grid, (WbRowModel){.even = true}, cursor, header, position);
        if (grid->fault.code) {
            *cursor = start;
            gather_as(grid, fields, cursor, header, position);
        }
    }
    return grid->rows > 0;
}
