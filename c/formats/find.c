#include "formats/find.h"

#include "core/arena.h"
#include "core/puzzle.h"
#include "formats/header.h"
#include "formats/messages.h"
#include "formats/neighbours.h"

typedef enum {
    NO_MAP,
    SCRAP,    /* "####" on a line of its own */
    IN_PROSE, /* "try S.#E" */
    ALONE,    /* one row on a line of its own */
    SURE,     /* several rows, a list, or a header that fits */
} Rank;

/* A label counts for a plain grid only this many lines above it. */
enum { NEAR_LINES = 6 };

typedef struct {
    WbFindings *findings;
    WbFormat format;
    int32_t wanted;
    Rank best;
    WbCursor cursor;
    WbTrail trail;
    bool in_prose;     /* the current line has had words that no reader took */
    bool after_number; /* and the latest of them was a number */
    bool first_word;
    WbFoundMap next; /* the facts since the last map, and room for a grid */
} Finder;

WbMessage wb_size_fault(const WbSize *size) {
    WbMessage fault = {0};
    bool both = size->kind == WB_SIZE_HEADER || size->kind == WB_SIZE_IN_PROSE;
    if (wb_min(size->first, size->second) < both ||
        wb_max(size->first, size->second) > WB_MAX_SIDE) {
        fault = wb_message_quoting(WB_SAY_BAD_SIZE, size->line, size->text.begin, size->text.end);
        fault.expected = WB_MAX_SIDE;
    }
    return fault;
}

static Rank rank_digits(const WbGrid *grid, const Finder *finder, bool alone) {
    int32_t cells = grid->rows * grid->cols;
    if (grid->nested || (grid->bracketed && grid->rows > 1 && !grid->slight)) {
        /* Source code has lists of directions, such as [[0, 1], [0, -1]], and "(0,0), (0,1)". */
        bool coordinates = grid->cols <= 2 && (grid->fault.code || !grid->nested);
        return coordinates ? ALONE : SURE;
    }
    if (grid->slight) {
        bool whole_text = finder->first_word && wb_at_end(&finder->cursor);
        return whole_text || (grid->rows > 1 && (alone || grid->least_gap > 0)) ? ALONE
               : grid->rows > 2                                                 ? SCRAP
                                                                                : NO_MAP;
    }
    if (grid->least_gap > 0 || (grid->rows > 1 && cells >= 6)) {
        return SURE;
    }
    return alone ? ALONE : cells >= 3 ? IN_PROSE : NO_MAP;
}

static Rank rank_letters(const WbGrid *grid, const WbFacts *facts, bool alone) {
    uint32_t seen = grid->seen;
    bool both_ends = (seen & WB_END_CELLS) == WB_END_CELLS;
    bool drawn = seen & WB_DRAWN_CELLS && !(grid->slight && seen & WB_CELL_SMALL);
    bool set_out = grid->least_gap > 0 || grid->bracketed;
    if (facts->keys.given & WB_PART_START && !(seen & WB_CELL_SMALL && grid->slight) &&
        (!grid->followed || !grid->slight)) {
        return SURE;
    }
    if (both_ends &&
        (set_out || (drawn && (alone || grid->rows > 1)) || (facts->key_line && !grid->slight))) {
        return SURE;
    }
    if (grid->least_gap > 0) {
        return grid->slight || seen == WB_CELL_HASH || seen == WB_CELL_DOT ? SCRAP : SURE;
    }
    if (seen & WB_END_CELLS && (alone || grid->bracketed) && grid->rows * grid->cols > 1) {
        return ALONE;
    }
    return both_ends && !grid->slight ? IN_PROSE : alone ? SCRAP : NO_MAP;
}

static Rank rank_grid(const Finder *finder, const WbCursor *first) {
    const WbGrid *grid = &finder->next.grid;
    const WbSize *size = &finder->next.facts.size;
    bool adjacent = size->next_word == first->at;
    if (grid->sized && size->kind > WB_SIZE_IN_PROSE &&
        (adjacent || !grid->slight || !grid->fault.code)) {
        return SURE;
    }
    if (grid->sized && adjacent && !grid->fault.code) {
        return grid->least_gap > 0 || first->words == 0 || grid->rows * grid->cols > 3 ? SURE
                                                                                       : IN_PROSE;
    }
    if (adjacent && size->kind >= WB_SIZE_HEADER && !grid->slight) {
        return SURE;
    }
    bool alone = !finder->in_prose && (!grid->followed || grid->fault.code);
    Rank rank = grid->alphabet == WB_DIGIT_CELLS ? rank_digits(grid, finder, alone)
                                                 : rank_letters(grid, &finder->next.facts, alone);
    bool second_row_faulty = grid->fault.row > 1 && !grid->slight && grid->cols > 2;
    return second_row_faulty || grid->fault.code == WB_SAY_TOO_MANY_COLS
               ? (rank == NO_MAP || rank == SCRAP ? ALONE : SURE)
               : rank;
}

/* Holds a grid to the size stated before it, or drops a size that is about something else. */
static void check_size(WbGrid *grid, WbFacts *facts, const WbCursor *first) {
    WbSize *size = &facts->size;
    bool shares_side = size->first == grid->rows || size->first == grid->cols ||
                       size->second == grid->rows || size->second == grid->cols;
    bool partial = size->first == 0 || size->second == 0;
    bool unrelated = size->kind == WB_SIZE_IN_PROSE ? !shares_side || size->next_word != first->at
                                                    : size->kind == WB_SIZE_N_M && partial;
    if (!size->kind || (!grid->sized && unrelated)) {
        facts->breaks.source =
            facts->breaks.source == WB_BREAKS_HEADER ? WB_BREAKS_NONE : facts->breaks.source;
        facts->keys.given &= size->has_ends ? ~(uint32_t)(WB_PART_START | WB_PART_EXIT) : ~0U;
        *size = (WbSize){0};
        return;
    }
    WbMessage fault = wb_size_fault(size);
    bool cols_first = grid->alphabet != WB_DIGIT_CELLS && size->kind != WB_SIZE_MOVINGAI;
    int32_t cols = cols_first ? size->first : size->second;
    if (fault.code) {
        grid->fault = fault;
    } else if (grid->sized || grid->fault.row == 1) {
        return;
    } else if (grid->fault.code == WB_SAY_ROW_LENGTH && grid->fault.row == 2 &&
               grid->fault.found == cols) {
        grid->fault = (WbMessage){.code = WB_SAY_ROW_LENGTH,
                                  .line = first->line,
                                  .row = 1,
                                  .found = grid->cols,
                                  .expected = cols};
    } else if (!grid->fault.code) {
        grid->fault =
            wb_message_quoting(WB_SAY_SIZE_MISMATCH, size->line, size->text.begin, size->text.end);
        grid->fault.found = grid->rows;
        grid->fault.expected = grid->cols;
    }
}

/* Takes a K that directly follows the grid: "k = 2", or after JSON rows a bare number. */
static void read_breaks_after(Finder *finder) {
    WbFoundMap *map = &finder->next;
    const WbBreaks *before = &map->facts.breaks;
    if (wb_at_end(&finder->cursor) || before->source >= WB_BREAKS_LABELLED ||
        (before->source && before->line == map->grid.pieces->line)) {
        return;
    }
    WbCursor after = finder->cursor;
    bool listed = map->grid.alphabet == WB_DIGIT_CELLS && map->facts.size.kind != WB_SIZE_HEADER &&
                  ((map->grid.bracketed && (map->grid.nested || map->grid.pieces->stride != 1)) ||
                   finder->format == WB_FORMAT_LEETCODE_1293);
    if (wb_at_digit(&after)) {
        bool starts_line = after.words == 0;
        bool negative = after.at[-1] == '-';
        bool remark = !starts_line && after.gap.marks & (WB_MARK_SLASH | WB_MARK_COLON |
                                                         (negative ? 0 : WB_MARK_OTHER));
        bool padded = wb_number(&after).padded;
        WbBreaks breaks = wb_read_breaks(&after, WB_BREAKS_AFTER_LIST);
        bool header = starts_line && !wb_line_ended(&after) && wb_at_digit(&after);
        if (listed && !remark && !padded && !header) {
            wb_state_breaks(&map->facts, breaks);
            finder->cursor = after;
        }
        return;
    }
    WbFacts labelled = {0};
    bool found = wb_read_label(&after, &labelled, false);
    if (!found && listed) { /* int k = 2; */
        wb_step(&after);
        found = !wb_line_ended(&after) && wb_read_label(&after, &labelled, false);
    }
    if (found && labelled.breaks.source && labelled.breaks.source != WB_BREAKS_KEY &&
        !labelled.size.kind) {
        labelled.breaks.source = listed ? WB_BREAKS_LABELLED : labelled.breaks.source;
        wb_state_breaks(&map->facts, labelled.breaks);
        finder->cursor = after;
    }
}

static void keep(Finder *finder, Rank rank) {
    WbFindings *findings = finder->findings;
    const WbGrid *grid = &finder->next.grid;
    if (rank == ALONE && !grid->fault.code && !grid->slight && !grid->bracketed) {
        const WbRow *row = grid->pieces;
        findings->note =
            wb_message_quoting(WB_SAY_IGNORED_TEXT, row->line, row->text.begin, row->text.end);
    }
    if (rank < finder->best) {
        return;
    }
    findings->count = rank > finder->best ? 1 : findings->count + 1;
    finder->best = rank;
    if (findings->count == finder->wanted) {
        WbRow *spare = findings->map.grid.pieces;
        findings->map = finder->next;
        finder->next.grid.pieces = spare;
    }
}

/* Takes the grid at the cursor, if there is one. */
static bool read_grid(Finder *finder) {
    WbCursor first = finder->cursor;
    WbGrid *grid = &finder->next.grid;
    WbFacts *facts = &finder->next.facts;
    bool terrain = facts->size.kind == WB_SIZE_MOVINGAI || finder->format == WB_FORMAT_MOVINGAI;
    if (!wb_gather(grid, &finder->cursor, &facts->size,
                   WB_LETTER_CELLS | (terrain ? WB_CELL_TERRAIN : 0))) {
        return false;
    }
    Rank rank = rank_grid(finder, &first);
    if (rank != NO_MAP && facts->size.next_word != first.at &&
        (!grid->fault.code || grid->fault.code == WB_SAY_MISSING_ROWS)) {
        int32_t code = grid->fault.code;
        wb_judge_preceding(grid, &finder->trail, &first);
        rank = grid->fault.code != code && rank >= ALONE && first.words == 0 ? SURE : rank;
    }
    if (rank < SURE) {
        /* It may be prose after all, so the facts stay for a better grid. */
        if (rank == ALONE || (rank != NO_MAP && rank >= finder->best)) {
            WbFacts before = *facts;
            WbCursor after = finder->cursor;
            check_size(grid, facts, &first);
            read_breaks_after(finder);
            keep(finder, rank);
            *facts = before;
            finder->cursor = after;
        }
        wb_extend_trail(&finder->trail, &first);
        finder->in_prose = true;
        finder->after_number = grid->alphabet == WB_DIGIT_CELLS;
        return true;
    }
    check_size(grid, facts, &first);
    if (facts->breaks.source == WB_BREAKS_LABELLED && !grid->bracketed &&
        first.line - facts->breaks.line > NEAR_LINES) {
        facts->breaks.source = WB_BREAKS_IN_PROSE;
    }
    read_breaks_after(finder);
    keep(finder, rank);
    *facts = (WbFacts){0};
    finder->trail = (WbTrail){0};
    finder->cursor.sure_hash = WB_HASH_NONE;
    finder->in_prose = finder->after_number = false;
    return true;
}

static void read_word(Finder *finder) {
    WbCursor *cursor = &finder->cursor;
    WbFoundMap *next = &finder->next;
    if (cursor->words == 0) {
        finder->in_prose = finder->after_number = false;
    }
    bool amid_numbers = finder->after_number && !(cursor->gap.marks & ~WB_BETWEEN_CELLS);
    bool after_header =
        next->facts.size.kind != WB_SIZE_NONE && next->facts.size.next_word == cursor->at;
    if (after_header && next->facts.size.confirmed && read_grid(finder)) {
        return;
    }
    if (wb_read_label(cursor, &next->facts, finder->in_prose) ||
        (!amid_numbers && wb_read_header(cursor, &next->facts, &next->grid, finder->in_prose))) {
        finder->trail = (WbTrail){0};
        finder->after_number = false;
    } else if (!read_grid(finder)) {
        wb_extend_trail(&finder->trail, cursor);
        finder->in_prose = true;
        finder->after_number = wb_at_digit(cursor);
        wb_step(cursor);
    }
}

/* Keys and a K below the last map can only be meant for it. */
static void adopt_leftovers(WbFoundMap *map, const WbFacts *left) {
    WbFacts *facts = &map->facts;
    if (left->breaks.source && left->breaks.source != WB_BREAKS_HEADER &&
        left->breaks.line > map->grid.pieces->line) {
        WbBreaks breaks = left->breaks;
        bool wins = breaks.source > facts->breaks.source &&
                    (breaks.source == WB_BREAKS_KEY || map->grid.bracketed);
        breaks.source = wins ? breaks.source : WB_BREAKS_IN_PROSE;
        if (wins || !facts->breaks.source) {
            wb_state_breaks(facts, breaks);
        } else if (breaks.value != facts->breaks.value) {
            facts->other_breaks = breaks;
        }
    }
    if (!left->size.has_ends) {
        WbOverrides below = left->keys;
        below.given &= ~facts->keys.given;
        wb_override(&facts->keys, &below);
    }
}

static bool is_past_limit(const WbGrid *grid) {
    int32_t code = grid->fault.code;
    return code == WB_SAY_BAD_SIZE || code == WB_SAY_TOO_MANY_ROWS || code == WB_SAY_TOO_MANY_COLS;
}

bool wb_find(WbFindings *findings, WbSpan text, const WbReadOptions *options, WbArena *arena) {
    /* A row takes a byte and a separator at the least. */
    int32_t room = wb_min(WB_MAX_SIDE, (int32_t)(text.end - text.begin) / 2 + 1);
    WbRow *pieces = WB_NEW(arena, WbRow, 2 * room);
    if (!pieces) {
        return false;
    }
    *findings = (WbFindings){.map.grid.pieces = pieces};
    Finder finder = {.findings = findings,
                     .format = options->format,
                     .wanted = wb_max(1, options->map),
                     .cursor = wb_cursor(text),
                     .first_word = true,
                     .next.grid.pieces = pieces + room};
    while (!wb_at_end(&finder.cursor) &&
           !(findings->count == finder.wanted && is_past_limit(&findings->map.grid))) {
        read_word(&finder);
        finder.first_word = false;
    }
    if (findings->count == finder.wanted) {
        adopt_leftovers(&findings->map, &finder.next.facts);
    }
    if (finder.best != SURE) {
        findings->note = (WbMessage){0};
    }
    findings->unused = finder.next.facts.size;
    return true;
}
