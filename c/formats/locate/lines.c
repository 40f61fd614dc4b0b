/* Rows that are not in a list: one on each line, or several on one. */
#include "core/puzzle.h"
#include "formats/locate/gather.h"
#include "formats/locate/names.h"

enum { MAX_LABEL_BYTES = 64 };

typedef struct {
    WbGrid *grid;
    WbCursor *cursor; /* after the latest row */
    const WbHeader *header;
    WbSpan label;       /* before the first row, as "row 1:" or "a[0] =" */
    int32_t indent;     /* of a picture */
    int32_t gap;        /* the fewest blank lines between two rows */
    int32_t shared_row; /* the first that is on the line of the one before, or 0 */
    bool clear;         /* the first row is clear enough to call another damaged */
    bool stuck;
    /* Where a map with both ends met a blank line: a later start would make two maps of it. */
    WbGrid parted;
    WbCursor parted_cursor;
} Block;

static bool varies_in_label(uint8_t byte) {
    return wb_is_digit(byte) || byte == ' ';
}

/* Goes past the label if the line starts with it, digits and spaces aside. */
static void skip_label(WbCursor *cursor, WbSpan label) {
    const uint8_t *at = cursor->at;
    for (const uint8_t *letter = label.begin; letter < label.end; letter++) {
        while (!varies_in_label(*letter) && varies_in_label(wb_peek(cursor->scanner, at))) {
            at++;
        }
        if (!varies_in_label(*letter) && wb_peek(cursor->scanner, at++) != *letter) {
            return;
        }
    }
    cursor->at = at;
}

static bool is_table_border(const WbCursor *cursor) {
    const uint8_t *at = cursor->at;
    while (wb_is_one_of(wb_peek(cursor->scanner, at), "|+-: ")) {
        at++;
    }
    return at - cursor->at > 2 && wb_class(cursor->scanner, at) & WB_IS_BREAK;
}

/* Scans the row on the next line. `start` is left at its beginning. */
static WbRow scan_line_below(const Block *block, WbCursor *cursor, WbCursor *start, int32_t ahead) {
    WbGrid *grid = block->grid;
    WbScanner *scanner = cursor->scanner;
    wb_next_line(cursor);
    if (grid->model.spaced && is_table_border(cursor) &&
        memchr(grid->first_row.begin, '|', (size_t)wb_length(grid->first_row))) {
        wb_next_line(cursor);
    }
    if (grid->model.picture && !wb_at_end(cursor)) {
        const uint8_t *first = wb_skip(scanner, cursor->line_start, WB_IS_SPACE);
        cursor->at =
            cursor->line_start + wb_min(block->indent, (int32_t)(first - cursor->line_start));
    } else {
        skip_label(cursor, block->label);
        uint32_t openers = grid->listed ? WB_IS_OPENER : 0;
        cursor->at =
            wb_skip(scanner, cursor->at, WB_IS_SPACE | WB_IS_COMMA | WB_IS_QUOTE | openers);
    }
    *start = *cursor;
    WbRow row = wb_scan_next_row(grid, cursor, ahead);
    bool is_label = wb_class(scanner, wb_skip(scanner, cursor->at, WB_IS_SPACE)) & WB_IS_SIGN;
    return is_label && (row.slight || row.wordy) ? (WbRow){0} : row;
}

static bool words_follow(const WbCursor *cursor) {
    WbScanner *scanner = cursor->scanner;
    return wb_is_word(scanner, wb_token(scanner, wb_skip(scanner, cursor->at, WB_IS_SPACE)));
}

static bool is_complete(const WbGrid *grid) {
    return grid->rows == grid->promised_rows && !grid->ragged;
}

/* After the rows that a header promised, only one more of the very same kind is taken. */
static bool is_extra_row(const Block *block, const WbRow *row, const WbCursor *start,
                         const WbCursor *after) {
    WbGrid *grid = block->grid;
    WbVerdict verdict = wb_classify_row(row, &grid->model);
    bool other = row->slight &&
                 (row->bits == 0
                      ? row->count < 4 ||
                            !memchr(grid->store->cells, *row->text.begin, (size_t)grid->cell_count)
                      : block->header->has_ends || !wb_grid_is_binary(grid) ||
                            wb_could_be_answer(grid, grid->rows, wb_scan_number(start).value));
    bool akin =
        wb_row_is_akin(row, &grid->model) || (row->strays == 1 && row->count > 3 && !row->long_col);
    bool cells = akin && !other && !(row->slight && words_follow(after));
    grid->crowded |= verdict >= WB_DAMAGED && (cells || !row->slight) &&
                     (start->blank_lines == 0 || block->header->shares_line);
    return cells && verdict == WB_ROW;
}

static void note(WbGrid *grid, WbMessageCode code, const WbRow *row, int32_t number) {
    grid->note = wb_message_quoting(code, row->line, row->text);
    grid->note.row = number;
}

static bool add(Block *block, const WbRow *row, const WbCursor *after) {
    *block->cursor = *after;
    block->stuck = row->stuck;
    return wb_add_row(block->grid, row);
}

/* Takes what follows the latest row on its line, if that is a row or a piece of one. */
static bool take_beside(Block *block) {
    WbGrid *grid = block->grid;
    WbCursor next = *block->cursor;
    WbScanner *scanner = next.scanner;
    next.at = wb_skip(scanner, next.at, WB_IS_GAP & ~WB_IS_BREAK);
    WbSpan gap = {block->cursor->at, next.at};
    grid->followed = !(wb_class(scanner, next.at) & WB_IS_BREAK);
    bool comment = wb_length(gap) == 0 && !grid->model.cut;
    for (const uint8_t *at = gap.begin; at < gap.end; at++) {
        comment |= wb_is_one_of(*at, "<:=") || (*at == '/' && wb_peek(scanner, at + 1) == '/');
    }
    if (!grid->followed || comment) {
        return false;
    }
    WbCursor start = next;
    WbRow row = wb_scan_next_row(grid, &next, 0);
    WbVerdict verdict = wb_classify_row(&row, &grid->model);
    bool akin = wb_row_is_akin(&row, &grid->model) && !(row.slight && words_follow(&next));
    bool shared = !grid->on_lines && (grid->rows > 1 || grid->promised_rows || *gap.begin != ' ');
    bool piece = row.slight ? akin : verdict == WB_DAMAGED;
    if (is_complete(grid) && !grid->on_lines) {
        piece =
            is_extra_row(block, &row, &start, &next) || (akin && (grid->model.cut || !row.slight));
        verdict = piece ? verdict : WB_PROSE;
        grid->crowded |= grid->model.cut && row.bits == 1 && wb_is_digit(*start.at) &&
                         !wb_is_digit(wb_peek(scanner, start.at + 1));
    }
    if ((verdict == WB_ROW && (akin || !row.slight)) || (piece && shared && block->clear)) {
        block->shared_row = block->shared_row ? block->shared_row : grid->rows + 1;
        return add(block, &row, &next);
    }
    if (piece && (block->clear || grid->rows > 1 || grid->cols <= 2)) {
        WbSpan line = wb_rest_of_line(scanner, grid->last_row.begin);
        WbMessage fault = wb_message_quoting(WB_SAY_UNEVEN_ROW, row.line, line);
        fault.row = grid->rows;
        wb_blame(grid, fault);
        block->cursor->at = line.end;
        block->clear = true;
    } else if (!row.wordy && !row.seen == !row.glyphs && row.bits > 0) {
        note(grid, WB_SAY_IGNORED_TEXT, &row, 0);
    }
    return false;
}

/* Whether a line that is no plain row is one all the same, because rows go on below it. */
static bool rows_go_on(const Block *block, const WbRow *row, WbCursor after) {
    WbGrid *grid = block->grid;
    bool fits = row->count == grid->cols;
    if (row->count == 0 || wb_caption(row->text) ||
        !(grid->promised_rows || fits || wb_row_is_akin(row, &grid->model))) {
        return false;
    }
    WbCursor start;
    WbRow below = scan_line_below(block, &after, &start, 1);
    bool second_map = wb_grid_has_both_ends(grid) && below.seen & WB_IS_START;
    return wb_classify_row(&below, &grid->model) == WB_ROW && !second_map &&
           wb_row_is_akin(&below, &grid->model) &&
           (grid->promised_rows || start.blank_lines <= block->gap);
}

/* Whether a row below more blank lines than so far is still part of a grid without a header. Among
 * 0 and 1 they can part two maps only if the first ends, and the second starts, as the first
 * starts.
 */
static bool reads_on(Block *block, int32_t rows, int32_t line) {
    WbGrid *grid = block->grid;
    const uint8_t *cells = grid->store->cells;
    if (!wb_grid_is_binary(grid) || grid->fault.code || grid->ragged) {
        return true;
    }
    const uint8_t *next = cells + wb_min(rows * grid->cols, grid->cell_count);
    bool may_part = next[-1] == cells[0] && next[0] == cells[0];
    *(may_part ? &grid->doubt : &grid->note) =
        (WbMessage){.code = may_part ? WB_SAY_BLANK_LINE : WB_SAY_BLANK_LINE_IGNORED,
                    .line = line,
                    .row = rows + 1};
    return !may_part;
}

static bool belongs_without_header(Block *block, const WbRow *row, const WbCursor *start,
                                   const WbCursor *after) {
    WbGrid *grid = block->grid;
    WbVerdict verdict = wb_classify_row(row, &grid->model);
    bool whole = wb_grid_has_both_ends(grid) && start->blank_lines > 0;
    bool apart = grid->on_lines ? start->blank_lines > block->gap : whole;
    int32_t number = row->slight ? wb_scan_number(start).value : -1;
    if (verdict == WB_DOUBTFUL && number > 2 * grid->cell_count &&
        !(grid->model.seen & WB_IS_GLYPH) && !words_follow(after)) {
        verdict = row->count == grid->cols ? WB_ROW : WB_DAMAGED; /* too large for an answer */
    }
    bool alone =
        wb_class(after->scanner, wb_skip(after->scanner, after->at, WB_IS_SPACE)) & WB_IS_BREAK;
    if (row->slight && row->bits == 0 &&
        (verdict == WB_ROW ? words_follow(after) && *after->at == ' ' : !alone)) {
        return false; /* "### Output", "See the next" */
    }
    if (verdict != WB_ROW) {
        grid->crowded |= verdict == WB_DAMAGED && !apart;
        return block->clear && !apart && (verdict == WB_DAMAGED || rows_go_on(block, row, *after));
    }
    if (whole && !block->parted.rows) {
        block->parted = *grid;
        block->parted_cursor = *block->cursor;
    }
    if (block->parted.rows && row->seen & WB_IS_START) {
        *grid = block->parted;
        *block->cursor = block->parted_cursor;
        return false;
    }
    if (grid->rows == 2 && start->blank_lines < block->gap &&
        !reads_on(block, 1, grid->store->lines[1])) {
        wb_blame(grid, grid->doubt);
    }
    bool answer =
        row->slight && (words_follow(after) || wb_could_be_answer(grid, grid->rows, number));
    bool foreign = row->strays * 2 > row->count && grid->stray_count == 0;
    return !apart || (!answer && !foreign && reads_on(block, grid->rows, row->line));
}

static bool continues_frame(const WbGrid *grid, const WbRow *row) {
    size_t length = (size_t)wb_length(row->text);
    return memchr(row->text.begin, *grid->first_row.begin, length) ||
           memchr(row->text.begin, '|', length);
}

static bool take_below(Block *block) {
    WbGrid *grid = block->grid;
    WbCursor after = *block->cursor;
    WbCursor start;
    WbRow row = scan_line_below(block, &after, &start, 0);
    if (row.count == 0) {
        return false;
    }
    WbVerdict verdict = wb_classify_row(&row, &grid->model);
    bool belongs = false;
    if (is_complete(grid)) {
        belongs = is_extra_row(block, &row, &start, &after);
    } else if (grid->rows < grid->promised_rows && !grid->ragged) {
        belongs = (row.count == grid->cols && !(row.wordy && row.strays > 0)) ||
                  (verdict == WB_DAMAGED && !(row.slight && words_follow(&after))) ||
                  rows_go_on(block, &row, after);
    } else {
        belongs = belongs_without_header(block, &row, &start, &after);
    }
    /* A ruled line at the top is part of a drawing only if the next has such walls too. */
    bool underlined = grid->rows == 1 && (grid->model.seen & WB_IS_CELL) == WB_IS_ORNAMENT &&
                      (start.mark == '-' || !continues_frame(grid, &row)) && !grid->promised_rows;
    if (!belongs || underlined) {
        return false;
    }
    block->gap = grid->on_lines ? wb_min(block->gap, start.blank_lines) : start.blank_lines;
    block->clear |= verdict == WB_ROW && !row.slight && row.strays == 0;
    grid->on_lines = true;
    return add(block, &row, &after);
}

/* Gives a picture the least indentation and the greatest width of its lines. */
static void measure_picture(Block *block) {
    WbGrid *grid = block->grid;
    WbCursor line = *block->cursor;
    int32_t longest = 0;
    block->indent = INT32_MAX;
    int32_t surprises = 0; /* lines of another length, and starts: a picture has few */
    for (int32_t rows = 0, gap = 0; !wb_at_end(&line) && rows < WB_MAX_SIDE && surprises < 8;
         rows++) {
        gap = rows == 1 ? line.blank_lines : gap;
        line.at = wb_skip(line.scanner, line.line_start, WB_IS_SPACE);
        int32_t indent = (int32_t)(line.at - line.line_start);
        WbRow row = wb_scan_next_row(grid, &line, 0);
        bool drawn = !row.wordy && row.count > 0 &&
                     (row.glyphs * 2 >= row.count || row.count + indent == longest);
        if (rows > 0 && (!drawn || line.blank_lines > gap)) {
            break;
        }
        surprises += indent + row.count != longest || row.seen & WB_IS_START;
        block->indent = wb_min(block->indent, indent);
        longest = wb_max(longest, indent + row.count);
        if (row.wordy) {
            break;
        }
        wb_next_line(&line);
    }
    grid->model.width = wb_min(longest - block->indent, WB_MAX_SIDE);
    block->cursor->at = block->cursor->line_start + block->indent;
}

/* The first row, which a header may tell to be all the rows in one. */
static WbRow scan_first_row(Block *block, WbCursor *after) {
    WbGrid *grid = block->grid;
    const WbHeader *header = block->header;
    WbRow row = wb_scan_next_row(grid, after, 0);
    bool cols_first = header->cols_first ? header->cols_first > 0 : row.bits * 2 <= row.count;
    int32_t cols = cols_first ? header->first : header->second;
    bool all = row.count == (int64_t)header->first * header->second;
    bool a_side = wb_promised_rows(header, row.count) > 0;
    if (header->next == block->cursor->at && cols > 0 && row.count > cols && !grid->model.picture &&
        (a_side ? all && (header->shares_line || (!cols_first && row.glyphs == 0))
                : all || (header->shares_line && row.spaced))) {
        grid->model.cut = true;
        grid->model.width = cols;
        *after = *block->cursor;
        row = wb_scan_next_row(grid, after, 0);
    }
    return row;
}

/* Notes a shape that rests on more than line breaks. */
static void note_shape(const Block *block) {
    WbGrid *grid = block->grid;
    int32_t line = grid->store->lines[grid->rows - 1];
    WbRow last = {.text = grid->last_row, .line = line};
    WbCursor start = {.scanner = block->cursor->scanner, .at = last.text.begin};
    const uint8_t *cells = grid->store->cells;
    bool unbounded = grid->on_lines && !grid->promised_rows && wb_grid_is_binary(grid);
    if (!grid->on_lines &&
        (block->shared_row || (!grid->listed && grid->model.spaced && !grid->promised_rows) ||
         (grid->promised_rows && block->header->shares_line))) {
        grid->note = (WbMessage){
            .code = WB_SAY_ONE_LINE, .line = line, .found = grid->rows, .expected = grid->cols};
    } else if (block->stuck ||
               (unbounded && wb_length(last.text) <= WB_MOST_ANSWER_DIGITS && *start.at == '1' &&
                (grid->followed ||
                 (cells[grid->cell_count - grid->cols - 1] == cells[0] &&
                  wb_could_be_answer(grid, grid->rows - 1, wb_scan_number(&start).value))))) {
        note(grid, WB_SAY_DOUBTFUL_ROW, &last, grid->rows);
    } else if (grid->model.seen & WB_IS_GLYPH && !grid->promised_rows && !grid->model.picture) {
        bool first_is_hash = grid->model.spaced && grid->first_row.begin[1] == ' ';
        for (int32_t row = 0; row < grid->rows && first_is_hash; row++) {
            first_is_hash = cells[row * grid->cols] == '#';
        }
        WbMessageCode code =
            block->cursor->mark == '#' ? WB_SAY_HASH_AS_COMMENT : WB_SAY_HASH_AS_WALL;
        if ((first_is_hash || block->cursor->mark == '#') && !grid->note.code) {
            grid->note = (WbMessage){.code = code, .line = grid->store->lines[0]};
        }
    }
}

void wb_gather_lines(WbGrid *grid, WbCursor *cursor, const WbHeader *header, WbPosition position) {
    Block block = {
        .grid = grid, .cursor = cursor, .header = header, .label = {cursor->content, cursor->at}};
    bool below_header = header->next == cursor->at && header->kind != WB_HEADER_N_M;
    if (position == WB_LINE_START || below_header || wb_length(block.label) > MAX_LABEL_BYTES) {
        block.label.end = block.label.begin;
    }
    bool deep = cursor->at - cursor->content > MAX_LABEL_BYTES;
    for (const uint8_t *at = cursor->at; !deep && at > cursor->content; at--) {
        grid->listed |= wb_is_one_of(at[-1], "[{") && !grid->model.picture;
        if (!wb_is_one_of(at[-1], " \"'")) {
            break;
        }
    }
    if (grid->model.picture) {
        measure_picture(&block);
    }
    WbCursor after = *cursor;
    WbRow first = scan_first_row(&block, &after);
    uint32_t next = wb_class(cursor->scanner, wb_skip(cursor->scanner, after.at, WB_IS_SPACE));
    bool expected = (below_header || !first.slight) && wb_promised_rows(header, first.count);
    bool name = first.slight && (next & (WB_IS_SIGN | WB_IS_OPENER) || words_follow(&after));
    if (first.count == 0 || (first.wordy && !(expected && below_header && first.strays == 0)) ||
        (name && !expected)) {
        cursor->at = first.spaced && !first.wordy ? after.at : cursor->at;
        return;
    }
    block.clear = wb_classify_row(&first, &(WbRowModel){0}) == WB_ROW ||
                  ((below_header || first.bits == WB_MOST_ANSWER_DIGITS) && first.strays == 0) ||
                  (!first.slight && first.strays == 0 && position == WB_LINE_START &&
                   !(first.seen & WB_IS_ORNAMENT)) ||
                  (grid->model.picture && first.strays == 0);
    grid->promised_rows = wb_promised_rows(header, first.count);
    bool more = add(&block, &first, &after);
    while (more) {
        if (take_beside(&block)) {
            continue;
        }
        /* In a sentence, a row goes on below only if it ends its line and is no mere number. */
        bool passing =
            !grid->on_lines && !expected &&
            (grid->followed ? position == WB_IN_PROSE || deep
                            : position != WB_LINE_START &&
                                  (first.slight || (position == WB_IN_PROSE && !block.clear)));
        more = !passing && grid->fault.code != WB_SAY_TOO_MANY_ROWS && !(deep && grid->followed) &&
               take_below(&block);
    }
    if (block.shared_row && grid->on_lines && !grid->promised_rows &&
        block.shared_row <= grid->rows) {
        wb_blame(grid, (WbMessage){.code = WB_SAY_SHARED_LINE,
                                   .line = grid->store->lines[block.shared_row - 1],
                                   .row = block.shared_row});
    }
    if (!grid->fault.code && !grid->ragged) {
        note_shape(&block);
    }
}
