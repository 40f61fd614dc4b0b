#include "formats/locate/header.h"

#include "core/puzzle.h"

enum { MAX_NUMBERS = 8, LONGEST_NUMBER = 10 };

WbHeaderShape wb_header_shape(const WbProblem *problem) {
    const char *pattern = problem->header && *problem->header == '{' ? problem->header : NULL;
    WbHeaderShape shape = {.first_side = -1};
    for (int32_t slot = wb_next_slot(&pattern); slot >= 0; slot = wb_next_slot(&pattern)) {
        if (shape.first_side < 0 && slot >= WB_SLOT_ROWS) {
            shape.first_side = shape.count;
            shape.cols_first = slot == WB_SLOT_COLS;
            shape.one_side = slot == WB_SLOT_SIDE;
        }
        shape.has_ends |= slot == WB_SLOT_START_ROW;
        shape.line_ends |= (uint32_t)(*pattern == '\n') << shape.count++;
    }
    return shape;
}

WbHeaderShapes wb_header_shapes(void) {
    WbHeaderShapes shapes = {0};
    for (WbFormat format = WB_FORMAT_NONE + 1; format < WB_FORMAT_END; format++) {
        WbHeaderShape shape = wb_header_shape(wb_problem(format));
        bool known = shape.count == 0 || shapes.count == WB_MAX_SHAPES;
        for (int32_t index = 0; index < shapes.count; index++) {
            known |= shapes.all[index].line_ends == shape.line_ends;
        }
        if (!known) {
            shapes.all[shapes.count++] = shape;
        }
    }
    return shapes;
}

/* Numbers that follow each other. */
typedef struct {
    WbNumber numbers[MAX_NUMBERS];
    WbCursor after[MAX_NUMBERS]; /* at the end of each */
    WbCursor next[MAX_NUMBERS];  /* at the token after each, past any remark */
    int32_t count, on_first_line;
    uint32_t line_ends;
    bool junk; /* the first line ends with one token that is neither a number nor a remark */
} Run;

/* Goes past a name such as "maps =" if a list follows it. */
static bool skip_to_list(WbCursor *cursor, bool in_prose) {
    WbCursor list = *cursor;
    if (in_prose || !wb_is_letter(wb_peek(list.scanner, list.at))) {
        return false;
    }
    list.at =
        wb_skip(list.scanner, wb_seek(list.scanner, list.at, WB_IS_SIGN), WB_IS_SIGN | WB_IS_SPACE);
    bool found = wb_opens_list(&list);
    cursor->at = found ? list.at : cursor->at;
    return found;
}

/* Goes from the end of a number to the next token, and returns whether its line ended. */
static bool pass_to_next(Run *run, WbCursor *cursor, bool in_prose) {
    WbScanner *scanner = cursor->scanner;
    cursor->at = wb_skip(scanner, cursor->at, WB_IS_SPACE | WB_IS_COMMA | WB_IS_QUOTE);
    if (run->count == 1 && (wb_peek(scanner, cursor->at) | 0x20) == 'x') {
        const uint8_t *side = wb_skip(scanner, cursor->at + 1, WB_IS_SPACE);
        cursor->at = wb_is_digit(wb_peek(scanner, side)) ? side : cursor->at;
    }
    uint32_t class = wb_class(scanner, cursor->at);
    WbSpan token = wb_token(scanner, cursor->at);
    const uint8_t *beyond = wb_skip(scanner, token.end, WB_IS_SPACE);
    bool comment = class & WB_IS_SLASH
                       ? wb_is_one_of(wb_peek(scanner, cursor->at + 1), "/*-=")
                       : wb_is_word(scanner, wb_token(scanner, beyond)) && wb_length(token) < 3 &&
                             !wb_is_digit(*token.begin) && !wb_is_letter(*token.begin);
    bool words = wb_is_word(scanner, token) || wb_peek(scanner, cursor->at) == '(';
    run->junk |= !run->line_ends && wb_length(token) > 0 && !(class & WB_IS_FOREIGN) &&
                 wb_class(scanner, beyond) & WB_IS_BREAK && !wb_scan_number(cursor).numeric;
    if ((words && skip_to_list(cursor, in_prose)) || (!in_prose && wb_opens_list(cursor))) {
        return true;
    }
    if (!in_prose && run->count > 1 && (comment || words)) {
        cursor->at = wb_seek(scanner, cursor->at, 0);
    }
    bool ended = !wb_skip_punctuation(cursor);
    wb_skip_to_token(cursor);
    skip_to_list(cursor, in_prose);
    return ended;
}

static void collect(Run *run, WbCursor cursor, bool in_prose) {
    run->count = run->on_first_line = 0;
    run->line_ends = 0;
    run->junk = false;
    while (run->count < MAX_NUMBERS) {
        WbScanner *scanner = cursor.scanner;
        bool new_line = run->line_ends << 1 >> run->count & 1;
        const uint8_t *digit = cursor.at;
        while (new_line && digit - cursor.at <= LONGEST_NUMBER &&
               wb_is_digit(wb_peek(scanner, digit))) {
            digit++;
        }
        WbNumber number =
            digit - cursor.at > LONGEST_NUMBER ? (WbNumber){0} : wb_scan_number(&cursor);
        bool bracketed = run->count > 0 && wb_is_one_of(cursor.at[-1], "[{(:=");
        if (!number.numeric || number.padded || bracketed) {
            return;
        }
        int32_t index = run->count++;
        run->on_first_line += !run->line_ends;
        cursor.at = number.text.end;
        run->numbers[index] = number;
        run->after[index] = cursor;
        run->line_ends |= (uint32_t)pass_to_next(run, &cursor, in_prose) << index;
        run->next[index] = cursor;
    }
}

static WbHeader header_of(const Run *run, WbHeaderShape shape, int8_t cols_first) {
    const WbNumber *first = &run->numbers[shape.first_side];
    const WbNumber *second = first + !shape.one_side;
    return (WbHeader){.kind = WB_HEADER_NUMBERS,
                      .first = first->value,
                      .second = second->value,
                      .line = first->line,
                      .text = {first->text.begin, second->text.end},
                      .next = run->next[shape.count - 1].at,
                      .one_side = shape.one_side,
                      .has_ends = shape.has_ends,
                      .shares_line = !(run->line_ends >> (shape.count - 1) & 1),
                      .cols_first = (int8_t)(cols_first ? cols_first : shape.cols_first),
                      .leading = shape.first_side > 0 ? run->numbers[0] : (WbNumber){.line = 0}};
}

/* Whether the first numbers could as well be cells, one each. */
static bool are_cells(const Run *run, int32_t count) {
    bool cells = true;
    for (int32_t index = 0; index < count; index++) {
        cells &= run->numbers[index].cells && run->numbers[index].value < 10;
    }
    return cells;
}

typedef enum { UNFIT, LOOSE, EXACT } Layout;

/* A header may also stand on one line, with or without the grid, or have a line for each number. */
static Layout layout_of(const Run *run, WbHeaderShape shape, bool expected) {
    uint32_t all = (1U << shape.count) - 1;
    uint32_t ends = run->line_ends & all;
    bool usual = shape.first_side == 0 && shape.count > 1;
    if (shape.count > run->count || (shape.count == 1 && are_cells(run, 1) && !expected)) {
        return UNFIT;
    }
    if (ends == shape.line_ends) {
        return EXACT;
    }
    bool own_lines =
        ends >> (shape.count - 1) && shape.count <= 3 && (!(ends & 1) || ends == all) &&
        (ends == (all + 1) / 2 ||
         wb_length(run->numbers[shape.count - 1].text) <= WB_MOST_ANSWER_DIGITS || ends == all) &&
        !are_cells(run, shape.count);
    return (ends == 0 || ends == (all + 1) / 2 ? usual || expected : usual && own_lines) ? LOOSE
                                                                                         : UNFIT;
}

typedef struct {
    const Run *run;
    WbGridStore *store;
    int8_t cols_first;
} Trial;

static bool first_row_fits(const Trial *trial, WbHeaderShape shape) {
    WbHeader header = header_of(trial->run, shape, trial->cols_first);
    WbCursor cursor = trial->run->next[shape.count - 1];
    WbGrid grid = {.store = trial->store};
    if (wb_opens_list(&cursor)) {
        return shape.count > 1 || trial->cols_first;
    }
    WbRow row = wb_scan_next_row(&grid, &cursor, 0);
    int64_t cells = (int64_t)header.first * header.second;
    bool all = row.count == cells || (header.shares_line && row.spaced && row.count > cells / 2);
    return row.count > 0 && (wb_promised_rows(&header, row.count) || all) &&
           (row.strays * 2 <= row.count || !row.spaced) && !(row.wordy && row.strays > 0);
}

static bool grid_fits(const Trial *trial, WbHeaderShape shape) {
    const Run *run = trial->run;
    WbHeader header = header_of(run, shape, trial->cols_first);
    WbCursor cursor = run->next[shape.count - 1];
    WbGrid grid;
    WbPosition position = header.shares_line ? WB_AFTER_LABEL : WB_LINE_START;
    bool strict = shape.one_side || are_cells(run, shape.count) || header.shares_line;
    return wb_gather(&grid, trial->store, &cursor, &header, position) && grid.promised_rows &&
           !grid.fault.code &&
           !(strict && (grid.crowded || grid.stray_count * 2 > grid.cell_count));
}

/* The shape that the grid bears out, wholly or, if `lenient`, by its first row. A clean text has
 * just one candidate, and so its grid is scanned only once. */
static WbHeaderShape confirmed_shape(Trial *trial, const WbHeaderShapes *shapes, bool lenient) {
    const Run *run = trial->run;
    WbHeaderShape own =
        shapes->expected ? wb_header_shape(wb_problem(shapes->expected)) : (WbHeaderShape){0};
    WbHeaderShape candidates[WB_MAX_SHAPES];
    int32_t ranks[WB_MAX_SHAPES];
    WbHeaderShape plain = {0};
    int32_t count = 0;
    for (const WbHeaderShape *shape = shapes->all; shape < shapes->all + shapes->count; shape++) {
        bool expected = shape->line_ends == own.line_ends;
        bool usual = shape->first_side == 0 && shape->count > 1;
        Layout layout = usual || lenient ? layout_of(run, *shape, expected) : UNFIT;
        bool inline_rows = !(run->line_ends & ((1U << shape->count) - 1));
        if (layout == UNFIT || !first_row_fits(trial, *shape)) {
            continue;
        }
        bool believed = !are_cells(run, shape->count) && (shape->count > 1 || expected) &&
                        (layout == EXACT || (inline_rows && !run->numbers[0].cells));
        bool exact = layout == EXACT;
        if (believed &&
            (!plain.count || (exact && !shape->has_ends) || (exact && !run->numbers[4].cells))) {
            plain = *shape;
        }
        int32_t rank = (exact ? 8 + shape->count : 0) + (expected ? 16 * exact + 1 : 0);
        int32_t place = count++;
        for (; place > 0 && ranks[place - 1] < rank; place--) {
            candidates[place] = candidates[place - 1];
            ranks[place] = ranks[place - 1];
        }
        candidates[place] = *shape;
        ranks[place] = rank;
    }
    bool has_exact = count > 0 && ranks[0] >= 8;
    plain = lenient ? plain : (WbHeaderShape){0};
    for (int32_t index = 0; index < count && !(count == 1 && plain.count); index++) {
        bool inline_rows = !(run->line_ends & ((1U << candidates[index].count) - 1));
        if (!(has_exact && inline_rows) && grid_fits(trial, candidates[index])) {
            return candidates[index];
        }
    }
    return plain;
}

/* The shape that numbers on a line of their own seem to have, although no grid bears it out. None
 * if they are rather a row: "0 1 1", "110 101 111", or "3,3,3" over "4,4,3". */
static WbHeaderShape apparent_shape(const Run *run, const WbHeaderShapes *shapes,
                                    WbGridStore *store, bool *damaged) {
    int32_t count = run->on_first_line;
    WbCursor next = run->next[count - 1];
    WbGrid grid = {.store = store};
    bool ends_line = run->line_ends >> (count - 1) & 1;
    WbRow below = wb_scan_next_row(&grid, &next, 0);
    WbHeader header = header_of(run, shapes->all[0], 0);
    bool digits = true;
    bool cells = true;
    for (int32_t index = 0; index < count; index++) {
        digits &= wb_length(run->numbers[index].text) == 1;
        cells &= run->numbers[index].cells;
    }
    bool fits =
        wb_promised_rows(&header, below.count) && below.strays == 0 && !are_cells(run, count);
    bool like_below = below.spaced ? below.count == count && !(fits && !run->numbers[0].cells)
                                   : cells && below.count == wb_length(run->numbers[0].text);
    bool one_cell = header.first == 1 && header.second == 1 && count == 2 && below.count <= 1;
    bool row = (digits && header.first <= 1 && (count > 3 || header.second <= 1) && !fits) ||
               (cells && (digits || count > 3 || !ends_line)) || count == MAX_NUMBERS ||
               (ends_line && like_below) ||
               (below.spaced && below.count == count && run->numbers[1].cells && digits);
    WbHeaderShape shape = shapes->all[0];
    for (const WbHeaderShape *other = shapes->all; other < shapes->all + shapes->count; other++) {
        bool exact = layout_of(run, *other, false) == EXACT && !are_cells(run, other->count);
        bool ends = other->has_ends && exact &&
                    (below.count != 2 || run->numbers[2].value > 1 || run->count != MAX_NUMBERS ||
                     run->line_ends >> 6 != 2);
        shape = other->first_side == 0 && (other->count == count || ends) ? *other : shape;
    }
    if (row && !(one_cell && ends_line) && (!shape.has_ends || shape.count == count)) {
        return (WbHeaderShape){0};
    }
    *damaged = (shape.count < count && ends_line) || (run->junk && below.count != 0);
    return shape;
}

bool wb_read_header(WbCursor *cursor, WbFacts *facts, const WbHeaderShapes *shapes,
                    WbGridStore *store, WbPosition position) {
    uint8_t first = wb_peek(cursor->scanner, cursor->at);
    if (!(wb_is_digit(first) || first == '-') ||
        (cursor->at > cursor->content && wb_is_one_of(cursor->at[-1], "[{("))) {
        return false;
    }
    bool in_prose = position == WB_IN_PROSE;
    WbCursor start = *cursor;
    start.sure_mark = in_prose ? cursor->sure_mark : cursor->mark ? cursor->mark : WB_UNMARKED;
    Run run;
    collect(&run, start, in_prose);
    if (run.on_first_line < 1 + in_prose || (in_prose && are_cells(&run, 2))) {
        return false;
    }
    WbHeaderShape own =
        shapes->expected ? wb_header_shape(wb_problem(shapes->expected)) : (WbHeaderShape){0};
    Trial trial = {&run, store, (int8_t)(!own.count ? 0 : own.cols_first ? 1 : -1)};
    WbHeaderShape shape = confirmed_shape(&trial, shapes, !in_prose);
    if (!shape.count && in_prose && run.on_first_line > 2) { /* "Example 1 3 5 ..." */
        collect(&run, run.next[0], true);
        shape = confirmed_shape(&trial, shapes, false);
    }
    bool confirmed = shape.count > 0;
    bool damaged = false;
    if (!shape.count && !in_prose && run.on_first_line > 1) {
        shape = apparent_shape(&run, shapes, store, &damaged);
    }
    if (!shape.count && !in_prose && own.one_side && run.line_ends & 1 && !run.numbers[0].cells &&
        (run.count == 1 || run.numbers[1].cells)) {
        shape = own;
    }
    if (!shape.count) {
        return false;
    }
    if (facts->header.kind == WB_HEADER_NUMBERS) {
        wb_drop_header(facts);
    }
    facts->header = header_of(&run, shape, trial.cols_first);
    facts->header.confirmed = confirmed;
    facts->header.in_prose = in_prose;
    facts->header.damaged = damaged;
    if (damaged) {
        facts->header.text = wb_rest_of_line(cursor->scanner, cursor->at);
        start.at = facts->header.text.end;
        *cursor = start;
        wb_skip_to_token(&start);
        facts->header.next = start.at;
        return true;
    }
    const WbNumber *rest = &run.numbers[shape.first_side + 2];
    if (shape.has_ends) {
        WbOverrides ends = {.given = WB_PART_START | WB_PART_EXIT,
                            .start = {rest[0].value, rest[1].value},
                            .exit = {rest[2].value, rest[3].value}};
        wb_override(&facts->keys, &ends);
        facts->end_lines[0] = rest[0].line;
        facts->end_lines[1] = rest[2].line;
    } else if (shape.count > shape.first_side + 2) {
        wb_state_k(facts, *rest, WB_K_HEADER);
    }
    *cursor = run.after[shape.count - 1];
    return true;
}

bool wb_is_damaged_header(WbCursor line, const WbGrid *grid) {
    int32_t tokens = 0;
    bool has_side = false;
    for (; !(wb_class(line.scanner, line.at) & WB_IS_BREAK); tokens++) {
        WbNumber number = wb_scan_number(&line);
        int32_t letters = 0;
        for (const uint8_t *at = number.text.begin; at < number.text.end; at++) {
            letters += wb_is_letter(*at) + 2 * (*at >= 0x80 || *at == '#');
        }
        if (letters > 1 || tokens == 3 || wb_length(number.text) == 0 ||
            wb_length(number.text) > 5) {
            return false;
        }
        has_side |= number.value == grid->rows || number.value == grid->cols;
        line.at = wb_skip(line.scanner, number.text.end, WB_IS_SPACE);
    }
    return has_side && tokens > 1;
}
