#include "formats/header.h"

#include "formats/likeness.h"
#include "formats/messages.h"

/* The longest header, after the number of a title. */
enum { MAX_NUMBERS = 7 };

typedef struct {
    WbNumber number;
    int32_t line;
    bool ends_line;
    bool followed_by_words; /* on its line */
    WbCursor next;
} Entry;

typedef struct {
    Entry entries[MAX_NUMBERS];
    int count;
    int on_first_line;
} Numbers;

/* One way to read them. */
typedef struct {
    const Entry *entries;
    int count; /* 2, 3 or 6; 0 for no header */
} Header;

static bool is_letter(const WbCursor *cursor, char letter) {
    return !wb_line_ended(cursor) && (*cursor->at | 0x20) == letter &&
           wb_word_end(cursor->at, cursor->end) == cursor->at + 1;
}

/* Goes from the end of a number to where the next would be. False if the gap rules one out. */
static bool reach_next_number(WbCursor *cursor, Entry *entry, bool may_pass_remark) {
    if (is_letter(cursor, 'x')) { /* 3x5 */
        WbCursor after = *cursor;
        wb_step(&after);
        *cursor = wb_at_digit(&after) && !wb_line_ended(&after) ? after : *cursor;
    }
    bool sign = wb_at_digit(cursor) && cursor->at[-1] == '-' && cursor->gap.marks & WB_MARK_SPACE;
    uint32_t allowed = WB_BETWEEN_CELLS | (sign ? WB_MARK_OTHER : 0);
    bool joined = !wb_line_ended(cursor) && wb_at_digit(cursor) && !(cursor->gap.marks & ~allowed);
    entry->next = *cursor;
    entry->ends_line = wb_line_ended(cursor);
    entry->followed_by_words =
        !entry->ends_line && !wb_at_digit(cursor) && !WB_CELL_BITS[*cursor->at];
    bool remark =
        !entry->ends_line && !wb_at_digit(cursor) && !is_letter(cursor, 'k') &&
        (entry->followed_by_words || cursor->gap.marks & (WB_MARK_SLASH | WB_MARK_PAREN) ||
         (*cursor->at == '#' && entry->number.value > 0 && cursor->end - cursor->at > 2 &&
          cursor->at[1] == ' ' && !WB_CELL_BITS[cursor->at[2]]));
    if (remark && may_pass_remark) {
        WbCursor below = *cursor;
        wb_next_line(&below);
        if (wb_at_digit(&below)) {
            entry->next = *cursor = below;
            entry->ends_line = entry->followed_by_words = true;
        }
    }
    return joined || (entry->ends_line && wb_at_digit(cursor) && cursor->gap.opens == 0);
}

static void collect(Numbers *numbers, WbCursor cursor) {
    bool more = true;
    bool starts_line = cursor.words == 0;
    int on_line = 0;
    for (numbers->count = numbers->on_first_line = 0; more && numbers->count < MAX_NUMBERS;) {
        Entry *entry = &numbers->entries[numbers->count];
        entry->number = wb_number(&cursor);
        if (entry->number.padded) {
            return;
        }
        entry->line = cursor.line;
        numbers->on_first_line += numbers->count++ == on_line++;
        wb_move(&cursor, entry->number.text.end);
        more = reach_next_number(&cursor, entry, starts_line && on_line >= 2);
        on_line = entry->ends_line ? 0 : on_line;
    }
}

static WbSize size_of(Header header) {
    const Entry *entries = header.entries;
    return (WbSize){.kind = WB_SIZE_HEADER,
                    .first = entries[0].number.value,
                    .second = entries[1].number.value,
                    .line = entries[0].line,
                    .text = {entries[0].number.text.begin, entries[1].number.text.end},
                    .next_word = entries[header.count - 1].next.at,
                    .has_ends = header.count == 6};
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
static bool could_be_breaks(Header header) {
    const Entry *third = &header.entries[2];
    ptrdiff_t length = third->number.text.end - third->number.text.begin;
    int32_t cols = header.entries[1].number.value;
    if (header.entries[1].ends_line) {
        return length <= 3 && (length != cols || (length == 1 && !third->number.binary));
    }
    return third->ends_line || !third->number.binary || cols <= 2 || length <= 2 ||
           length < cols - 1 || length - 1 > cols;
}

/* Whether the numbers are set out as a header is: on one line with the grid, or on lines of their
 * own. */
static bool is_well_laid_out(Header header) {
    unsigned ends = line_ends(header);
    unsigned last = 1U << (header.count - 1);
    if (header.count == 3 && !could_be_breaks(header)) {
        return false;
    }
    if (ends == 2 * last - 1) {
        return !is_all_binary(header); /* one number a line */
    }
    return ends == 0 || (ends & last && !(ends & ~last & 0x15)); /* no pair is split */
}

static bool first_row_fits(Header header) {
    WbSize size = size_of(header);
    WbCursor cursor = header.entries[header.count - 1].next;
    bool letters = !wb_at_digit(&cursor);
    WbRowStyle style = {.alphabet = letters ? WB_LETTER_CELLS : WB_DIGIT_CELLS,
                        .wraps = cursor.gap.opens >= 2};
    WbRow row = wb_read_row(&cursor, &style);
    if (row.count == 0 || wb_promised_rows(&size, row.count, letters) == 0) {
        return false;
    }
    if (size.first > 1 || size.second > 1 || line_ends(header) != 0) {
        return true;
    }
    /* "1 1 0" is a map of one cell only if no row follows it. */
    WbPiece below = wb_piece((WbSpan){cursor.at, cursor.end}, &row, style.alphabet, false);
    return below.cells < 2 && (wb_line_ended(&cursor) || !wb_at_digit(&cursor));
}

static bool grid_fits(Header header, WbGrid *trial) {
    WbSize size = size_of(header);
    WbCursor cursor = header.entries[header.count - 1].next;
    return wb_gather(trial, &cursor, &size, WB_LETTER_CELLS) && !trial->fault.code;
}

/* The reading that the grid bears out, or failing that one that its first row does. */
static Header confirmed_header(const Numbers *numbers, WbGrid *trial, bool after_title) {
    static const int lengths[] = {2, 3, 6};
    Header fitting[6];
    int count = 0;
    for (int skipped = 0; skipped <= (after_title && numbers->on_first_line > 2); skipped++) {
        for (int index = 0; index < 3 && skipped + lengths[index] <= numbers->count; index++) {
            Header header = {numbers->entries + skipped, lengths[index]};
            if (is_well_laid_out(header) && first_row_fits(header)) {
                if (header.count == 3 && line_ends(header) == 4) {
                    return header; /* a line of three numbers is never two and a row */
                }
                fitting[count++] = header;
            }
        }
    }
    for (int index = 0; count > 1 && index < count; index++) {
        if (grid_fits(fitting[index], trial)) {
            return fitting[index];
        }
    }
    return count > 0 ? fitting[0] : (Header){0};
}

/* What looks like a header although no grid of its size follows at once. */
static Header apparent_header(const Numbers *numbers) {
    Header header = {numbers->entries, numbers->count >= 6 ? 6 : 0};
    if (header.count == 0 || (line_ends(header) != 0x2A && line_ends(header) != 0x20) ||
        is_all_binary(header)) {
        if (numbers->on_first_line < 2) {
            return (Header){0};
        }
        header.count = 3;
        const Entry *third = &numbers->entries[2];
        bool cell = numbers->on_first_line > 3 && third->number.binary && third->number.value <= 1;
        header.count = numbers->on_first_line >= 3 && could_be_breaks(header) && !cell ? 3 : 2;
    }
    const Entry *last = &header.entries[header.count - 1];
    int32_t first = header.entries[0].number.value;
    int32_t second = header.entries[1].number.value;
    bool spaced_row =
        first >= 0 && first <= 1 && second >= 0 && (second <= 1 || numbers->on_first_line > 3);
    bool one_line_rows = is_all_binary(header) && !(last->ends_line && wb_at_digit(&last->next));
    return spaced_row || one_line_rows ? (Header){0} : header;
}

static void take_header(Header header, WbFacts *facts, bool among_words) {
    const Entry *entries = header.entries;
    if (facts->size.kind == WB_SIZE_HEADER) {
        facts->passed = (WbComplaint){WB_SAY_IGNORED_TEXT, facts->size.line, facts->size.text};
    }
    if (facts->breaks.source == WB_BREAKS_HEADER) {
        facts->breaks = (WbBreaks){0};
    }
    if (facts->size.has_ends) {
        facts->keys.given &= ~(uint32_t)(WB_PART_START | WB_PART_EXIT);
    }
    facts->size = size_of(header);
    facts->size.kind = among_words ? WB_SIZE_IN_PROSE : WB_SIZE_HEADER;
    if (header.count == 3) {
        wb_state_breaks(facts, (WbBreaks){WB_BREAKS_HEADER, entries[2].number.value,
                                          entries[2].line, entries[2].number.text});
    } else if (header.count == 6) {
        facts->keys.given |= WB_PART_START | WB_PART_EXIT;
        facts->keys.start = (WbPlace){entries[2].number.value, entries[3].number.value};
        facts->keys.exit = (WbPlace){entries[4].number.value, entries[5].number.value};
        facts->end_lines[0] = entries[2].line;
        facts->end_lines[1] = entries[4].line;
    }
}

bool wb_read_header(WbCursor *cursor, WbFacts *facts, WbGrid *trial, bool in_prose) {
    const WbGap *gap = &cursor->gap;
    bool in_list = gap->opens >= 2 || (gap->opens > 0 && gap->line_marks & WB_MARK_BRACKET &&
                                       !(gap->line_marks & WB_MARK_QUOTE));
    if (!wb_at_digit(cursor) || in_list) {
        return false;
    }
    Numbers numbers;
    WbCursor start = *cursor;
    start.sure_hash = in_prose ? cursor->sure_hash : cursor->hash;
    collect(&numbers, start);
    if (numbers.count < 2 || (in_prose && numbers.on_first_line < 2)) {
        return false;
    }
    Header header = confirmed_header(&numbers, trial, in_prose);
    bool confirmed = header.count > 0;
    if (!confirmed) {
        header = apparent_header(&numbers);
    }
    if (header.count == 0) {
        return false;
    }
    const Entry *last = &header.entries[header.count - 1];
    bool among_words = in_prose || (!confirmed && last->followed_by_words);
    if (among_words && !confirmed && facts->size.kind > WB_SIZE_IN_PROSE) {
        return false;
    }
    take_header(header, facts, among_words);
    facts->size.confirmed = confirmed;
    *cursor = last->next;
    return true;
}
