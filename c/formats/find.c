#include "formats/find.h"

#include "core/arena.h"
#include "core/puzzle.h"
#include "formats/gather.h"
#include "formats/header.h"
#include "formats/labels.h"
#include "formats/messages.h"
#include "formats/preceding.h"
#include "formats/rank.h"

typedef struct {
    WbFindings *findings;
    WbFormat format; /* that was named */
    int32_t wanted;  /* the number of the map */
    WbRank best;
    int32_t scraps; /* numbers and grids weighed so far */
    WbCursor cursor;
    const uint8_t *first_word;
    WbProse prose;
    bool in_prose;     /* the current line has had words that no reader took */
    bool after_number; /* and the latest of them was a number */
    WbFoundMap next;   /* the facts since the last map, and room for a grid */
} Finder;

static void pass_as_prose(Finder *finder, const WbCursor *word) {
    wb_extend_prose(&finder->prose, word);
    finder->in_prose = true;
    finder->after_number = wb_at_digit(word);
}

/* Counts the grid that began at `first` as a map, and keeps it if it is the one wanted. */
static void count_map(Finder *finder, const WbCursor *first, WbRank rank) {
    WbFindings *findings = finder->findings;
    wb_settle_facts_above(&finder->next, first);
    wb_read_breaks_below(&finder->next, &finder->cursor);
    findings->count = rank > finder->best ? 1 : findings->count + 1;
    finder->best = rank;
    if (findings->count == finder->wanted) {
        WbRow *spare = findings->map.grid.pieces;
        findings->map = finder->next;
        finder->next.grid.pieces = spare;
    }
}

/* A grid that may be prose after all leaves the facts in place for a better one. */
static void consider_doubtful(Finder *finder, const WbCursor *first, WbRank rank) {
    const WbGrid *grid = &finder->next.grid;
    if (rank == WB_RANK_ALONE && !grid->fault.code && !grid->slight && !grid->bracketed) {
        finder->findings->note =
            wb_message_quoting(WB_SAY_IGNORED_TEXT, first->line, grid->pieces->text);
    }
    if (rank != WB_RANK_NONE && rank >= finder->best) {
        WbFacts facts = finder->next.facts;
        WbCursor after = finder->cursor;
        count_map(finder, first, rank);
        /* A labelled K is read again, in case it is for that grid. */
        finder->cursor =
            finder->next.facts.breaks.source == WB_BREAKS_AFTER_LIST ? finder->cursor : after;
        finder->next.facts = facts;
    }
    pass_as_prose(finder, first);
}

static WbRank rank_with_preceding(Finder *finder, const WbCursor *first) {
    WbGrid *grid = &finder->next.grid;
    WbSetting setting = {.below_size = finder->next.facts.size.next_word == first->at,
                         .starts_line = first->words == 0,
                         .after_prose = finder->in_prose,
                         .in_call = first->gap.line_marks & WB_MARK_PAREN,
                         .whole_text =
                             first->at == finder->first_word && wb_at_end(&finder->cursor)};
    WbRank rank = wb_rank(grid, &finder->next.facts, setting);
    if (rank == WB_RANK_NONE || setting.below_size) {
        return rank;
    }
    int32_t own_fault = grid->fault.code;
    wb_judge_preceding(grid, &finder->prose, first);
    /* A clear row with damage before it is more than a row. */
    bool clear = (rank >= WB_RANK_ALONE && setting.starts_line) ||
                 (wb_grid_is_spaced(grid) && grid->cols > 2);
    return clear && grid->fault.code != own_fault ? WB_RANK_SURE : rank;
}

/* Takes the grid at the cursor, if there is one. */
static bool read_grid(Finder *finder) {
    WbCursor first = finder->cursor;
    WbFoundMap *next = &finder->next;
    bool terrain =
        next->facts.size.kind == WB_SIZE_MOVINGAI || finder->format == WB_FORMAT_MOVINGAI;
    if (!wb_gather(&next->grid, &finder->cursor, &next->facts.size,
                   WB_LETTER_CELLS | (terrain ? WB_CELL_TERRAIN : 0))) {
        return false;
    }
    finder->scraps += !wb_at_digit(&first); /* read_word counts the numbers */
    WbRank rank = rank_with_preceding(finder, &first);
    if (rank < WB_RANK_SURE) {
        consider_doubtful(finder, &first, rank);
        return true;
    }
    count_map(finder, &first, rank);
    next->facts = (WbFacts){0};
    finder->prose = (WbProse){0};
    finder->cursor.sure_hash = WB_HASH_NONE;
    finder->in_prose = finder->after_number = false;
    return true;
}

static void read_word(Finder *finder) {
    WbCursor *cursor = &finder->cursor;
    WbFacts *facts = &finder->next.facts;
    if (cursor->words == 0) {
        finder->in_prose = finder->after_number = false;
    }
    finder->scraps += wb_at_digit(cursor);
    if (facts->size.confirmed && facts->size.next_word == cursor->at && read_grid(finder)) {
        return;
    }
    bool amid_numbers = finder->after_number && !(cursor->gap.marks & ~WB_BETWEEN_CELLS);
    if (wb_read_label(cursor, facts, finder->in_prose) ||
        (!amid_numbers && wb_read_header(cursor, facts, &finder->next.grid, finder->in_prose))) {
        finder->prose = (WbProse){0};
        finder->after_number = false;
    } else if (!read_grid(finder)) {
        pass_as_prose(finder, cursor);
        wb_step(cursor);
    }
}

/* A map past a limit is refused at once, without counting those after it. */
static bool is_refused(const Finder *finder) {
    int32_t code = finder->findings->map.grid.fault.code;
    return finder->findings->count == finder->wanted && finder->best == WB_RANK_SURE &&
           (code == WB_SAY_BAD_SIZE || code == WB_SAY_TOO_MANY_ROWS ||
            code == WB_SAY_TOO_MANY_COLS);
}

/* Keeps only a sure map, since a better one than any other may lie in the rest of the text. */
static void give_up(Finder *finder) {
    WbFindings *findings = finder->findings;
    const WbCursor *cursor = &finder->cursor;
    findings->count = finder->best == WB_RANK_SURE ? findings->count : 0;
    findings->note =
        wb_message_quoting(WB_SAY_IGNORED_TEXT, cursor->line, (WbSpan){cursor->at, cursor->end});
    finder->next.facts = (WbFacts){0};
}

bool wb_find(WbFindings *findings, WbSpan text, const WbReadOptions *options, WbArena *arena) {
    /* A row takes a byte and a separator at the least. */
    int32_t room = wb_min(WB_MAX_SIDE, wb_length(text) / 2 + 1);
    WbRow *pieces = WB_NEW(arena, WbRow, 2 * room);
    if (!pieces) {
        return false;
    }
    *findings = (WbFindings){.map.grid.pieces = pieces};
    Finder finder = {.findings = findings,
                     .format = options->format,
                     .wanted = wb_max(1, options->map),
                     .cursor = wb_cursor(text),
                     .next.grid.pieces = pieces + room};
    finder.first_word = finder.cursor.at;
    while (!wb_at_end(&finder.cursor) && !is_refused(&finder)) {
        if (finder.scraps >= WB_MAX_SCRAPS) {
            give_up(&finder);
            break;
        }
        read_word(&finder);
    }
    if (findings->count == finder.wanted) {
        wb_adopt_leftovers(&findings->map, &finder.next.facts);
    }
    if (finder.best != WB_RANK_SURE) {
        findings->note = (WbMessage){0};
    }
    findings->unused = finder.next.facts.size;
    return true;
}
