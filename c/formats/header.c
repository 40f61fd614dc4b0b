#include "formats/header.h"

#include "formats/gather.h"
#include "formats/likeness.h"
#include "formats/messages.h"
#include "formats/numbers.h"

/* How many numbers a header has. */
enum { SIDES = 2, SIDES_AND_K = 3, SIDES_AND_ENDS = 6 };

/* Values of line_ends. */
enum { LINE_OF_THREE = 0x04, INSIDE_PAIRS = 0x15, PAIR_THEN_FOUR = 0x22, THREE_PAIRS = 0x2A };

/* One way to read a run of numbers. */
typedef struct {
    const WbEntry *entries;
    int count; /* 0 for no header */
} Header;

static int32_t value_at(Header header, int index) {
    return header.entries[index].number.value;
}

static const WbEntry *last_entry(Header header) {
    return &header.entries[header.count - 1];
}

static WbSize size_of(Header header) {
    const WbEntry *entries = header.entries;
    return (WbSize){.kind = WB_SIZE_HEADER,
                    .first = value_at(header, 0),
                    .second = value_at(header, 1),
                    .line = entries[0].line,
                    .text = {entries[0].number.text.begin, entries[1].number.text.end},
                    .next_word = last_entry(header)->next.at,
                    .next_line = last_entry(header)->next.line,
                    .has_ends = header.count == SIDES_AND_ENDS};
}

/* Bit i is set if number i ends its line. */
static unsigned line_ends(Header header) {
    unsigned ends = 0;
    for (int index = 0; index < header.count; index++) {
        ends |= (unsigned)header.entries[index].ends_line << index;
    }
    return ends;
}

static bool is_all_binary(Header header) {
    for (int index = 0; index < header.count; index++) {
        if (!header.entries[index].number.binary) {
            return false;
        }
    }
    return true;
}

/* Whether the third number is more likely K than the first row, whole or damaged. */
static bool could_be_breaks(const WbEntry *entries) {
    const WbEntry *third = &entries[2];
    int32_t length = wb_length(third->number.text);
    int32_t cols = entries[1].number.value;
    if (entries[1].ends_line) {
        return length <= WB_MOST_ANSWER_DIGITS &&
               (length != cols || (length == 1 && !third->number.binary));
    }
    bool rows_follow = !third->ends_line && wb_at_digit(&third->next) && third->next.gap.opens == 0;
    return !(rows_follow && third->number.binary && length == cols && cols > 2);
}

/* Whether the numbers are set out as a header is: on one line with the grid, or on lines of their
 * own. */
static bool is_well_laid_out(Header header) {
    unsigned ends = line_ends(header);
    unsigned last = 1U << (header.count - 1);
    if (header.count == SIDES_AND_K && !could_be_breaks(header.entries)) {
        return false;
    }
    if (ends == 2 * last - 1) {
        return !is_all_binary(header); /* one number a line */
    }
    return ends == 0 || (ends & last && !(ends & ~last & INSIDE_PAIRS));
}

static bool first_row_fits(Header header) {
    WbSize size = size_of(header);
    WbCursor cursor = last_entry(header)->next;
    bool letters = !wb_at_digit(&cursor);
    WbRowHabit style = {.alphabet = letters ? WB_LETTER_CELLS : WB_DIGIT_CELLS,
                        .wraps = cursor.gap.opens >= 2};
    WbRow row = wb_read_row(&cursor, &style);
    if (row.count == 0 || wb_promised_rows(&size, row.count, letters) == 0) {
        return false;
    }
    if (size.first > 1 || size.second > 1 || line_ends(header) != 0) {
        return true;
    }
    /* "1 1 0" is a map of one cell only if no cells follow it. */
    WbGrid cell = {.pieces = &row, .cols = 1, .alphabet = style.alphabet};
    WbStretch rest = wb_measure(&cell, wb_within_reach(&cell, &cursor, cursor.at), WB_TO_LINE_END);
    return wb_line_ended(&cursor) ? rest.cells < 2 : rest.cells == 0 && rest.strays > 1;
}

static bool grid_fits(Header header, WbGrid *trial) {
    WbSize size = size_of(header);
    WbCursor cursor = last_entry(header)->next;
    return wb_gather(trial, &cursor, &size, WB_LETTER_CELLS) && !trial->fault.code;
}

static bool is_candidate(Header header, int available) {
    return header.count <= available && is_well_laid_out(header) && first_row_fits(header);
}

/* Whether a start and an exit are that, although a shorter header would take them for rows. */
static bool ends_are_no_rows(Header header, WbGrid *trial) {
    for (int index = 2; index < header.count; index++) {
        if (value_at(header, index) < 1 || value_at(header, index) > value_at(header, index % 2)) {
            return false;
        }
    }
    return line_ends(header) != PAIR_THEN_FOUR && grid_fits(header, trial);
}

/* The header at `entries` that the grid bears out. Unless `strict`, its first row is enough, and so
 * a clean text is scanned only once. */
static Header confirmed_header(const WbEntry *entries, int available, WbGrid *trial, bool strict) {
    Header sides = {entries, SIDES};
    Header with_breaks = {entries, SIDES_AND_K};
    Header with_ends = {entries, SIDES_AND_ENDS};
    bool fits_sides = is_candidate(sides, available);
    bool fits_breaks = is_candidate(with_breaks, available);
    if (fits_breaks && line_ends(with_breaks) == LINE_OF_THREE) {
        return with_breaks; /* a line of three numbers is never two and a row */
    }
    if (is_candidate(with_ends, available) &&
        (fits_sides || fits_breaks ? ends_are_no_rows(with_ends, trial)
                                   : !strict || grid_fits(with_ends, trial))) {
        return with_ends;
    }
    if (strict || (fits_sides && fits_breaks)) {
        if (fits_sides && grid_fits(sides, trial)) {
            return sides;
        }
        if (fits_breaks && grid_fits(with_breaks, trial)) {
            return with_breaks;
        }
    }
    return strict || !(fits_sides || fits_breaks) ? (Header){0} : fits_sides ? sides : with_breaks;
}

/* How many of the numbers a header would be, going by their lines alone. */
static int apparent_length(const WbNumbers *numbers) {
    Header with_ends = {numbers->entries, SIDES_AND_ENDS};
    if (numbers->count >= SIDES_AND_ENDS && !is_all_binary(with_ends) &&
        (line_ends(with_ends) == THREE_PAIRS || numbers->on_first_line == SIDES_AND_ENDS)) {
        return SIDES_AND_ENDS;
    }
    if (numbers->on_first_line < SIDES_AND_K) {
        return numbers->on_first_line == SIDES ? SIDES : 0;
    }
    /* Of 0 and 1 alone, with more to come, only 10 and 11 are likelier as K than as cells. */
    const WbNumber *third = &numbers->entries[2].number;
    bool cells =
        numbers->on_first_line > SIDES_AND_K && third->binary && wb_length(third->text) != 2;
    return could_be_breaks(numbers->entries) && !cells ? SIDES_AND_K : SIDES;
}

/* Whether all that is left of the text is one character that is no cell, or nothing. */
static bool ends_without_cell(WbCursor cursor) {
    if (!wb_at_end(&cursor) && !WB_CELL_BITS[*cursor.at]) {
        wb_move(&cursor, cursor.at + 1);
    }
    return wb_at_end(&cursor);
}

/* Whether numbers that no grid bears out are rather cells: "0 1 1", or the rows "110 101 111". */
static bool is_rather_cells(Header header, const WbNumbers *numbers) {
    int32_t first = value_at(header, 0);
    int32_t second = value_at(header, 1);
    const WbEntry *last = last_entry(header);
    if (first == 1 && second == 1 && last->ends_line && ends_without_cell(last->next)) {
        return false; /* the header of one cell, which is wrong or missing */
    }
    if (header.count < SIDES_AND_ENDS && (first == 0 || (first == 1 && second >= 0)) &&
        (second <= 1 || numbers->on_first_line > SIDES_AND_K)) {
        return true;
    }
    bool quoted = header.entries->next.gap.marks & WB_MARK_QUOTE;
    bool rows_go_on =
        wb_at_digit(&last->next) ? !last->ends_line : wb_at_end(&last->next) || first > WB_MAX_SIDE;
    return is_all_binary(header) && (quoted || rows_go_on);
}

static void take_header(Header header, WbFacts *facts) {
    const WbEntry *entries = header.entries;
    if (facts->size.kind == WB_SIZE_HEADER) {
        facts->passed = (WbComplaint){WB_SAY_IGNORED_TEXT, facts->size.line, facts->size.text};
    }
    wb_forget_size(facts);
    facts->size = size_of(header);
    if (header.count == SIDES_AND_K) {
        wb_state_breaks(facts, (WbBreaks){WB_BREAKS_HEADER, value_at(header, 2), entries[2].line,
                                          entries[2].number.text});
    } else if (header.count == SIDES_AND_ENDS) {
        facts->keys.given |= WB_PART_START | WB_PART_EXIT;
        facts->keys.start = (WbPlace){value_at(header, 2), value_at(header, 3)};
        facts->keys.exit = (WbPlace){value_at(header, 4), value_at(header, 5)};
        facts->end_lines[0] = entries[2].line;
        facts->end_lines[1] = entries[4].line;
    }
}

/* Whether a gap opens a list of numbers, rather than a block of code or a list of strings. */
static bool opens_list(const WbGap *gap) {
    return gap->opens >= 2 ||
           (gap->opens == 1 &&
            (gap->line_marks & (WB_MARK_BRACKET | WB_MARK_QUOTE)) == WB_MARK_BRACKET);
}

bool wb_read_header(WbCursor *cursor, WbFacts *facts, WbGrid *trial, bool in_prose) {
    if (!wb_at_digit(cursor) || opens_list(&cursor->gap)) {
        return false;
    }
    WbNumbers numbers;
    WbCursor start = *cursor;
    start.sure_hash = in_prose ? cursor->sure_hash : cursor->hash;
    wb_collect_numbers(&numbers, start);
    bool below_header = facts->size.kind == WB_SIZE_HEADER && facts->size.next_word == cursor->at;
    if ((in_prose ? numbers.on_first_line : numbers.count) < SIDES ||
        (below_header && is_all_binary((Header){numbers.entries, SIDES}))) {
        return false;
    }
    Header header = confirmed_header(numbers.entries, numbers.count, trial, in_prose);
    if (header.count == 0 && in_prose && numbers.on_first_line > SIDES) {
        /* "Example 1 3 5 ..." */
        header = confirmed_header(numbers.entries + 1, numbers.count - 1, trial, true);
    }
    bool confirmed = header.count > 0;
    if (!confirmed) {
        header = (Header){numbers.entries, apparent_length(&numbers)};
        if (header.count == 0 || is_rather_cells(header, &numbers)) {
            return false;
        }
        in_prose |= last_entry(header)->followed_by_words;
        if (in_prose && facts->size.kind > WB_SIZE_IN_PROSE) {
            return false;
        }
    }
    take_header(header, facts);
    facts->size.kind = in_prose ? WB_SIZE_IN_PROSE : WB_SIZE_HEADER;
    facts->size.confirmed = confirmed;
    *cursor = last_entry(header)->next;
    return true;
}
