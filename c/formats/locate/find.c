#include "formats/locate/find.h"

#include "core/arena.h"
#include "core/puzzle.h"
#include "formats/locate/header.h"
#include "formats/locate/keys.h"
#include "formats/locate/names.h"
#include "formats/locate/rank.h"

enum {
    TOKEN_WORK = 64,
    /* Further from a grid than so many lines, these may be source code or about something else. */
    K_LINES = 6,
    KEY_LINES = 16,
};

typedef struct {
    WbCursor start;
    const uint8_t *prose; /* its first token that nothing took, or NULL */
    int32_t words;        /* such tokens since its start or the latest label */
    bool used;            /* it holds a key, a header or a map */
    bool has_key;
    bool weak_map; /* it ends a grid that counts until a better one is found */
} Line;

typedef struct {
    WbFindings *findings;
    const WbFindRequest *request;
    WbScanner scanner;
    WbHeaderShapes shapes;
    WbCursor cursor;
    const uint8_t *first_token;
    WbFoundMap next; /* the facts since the last evident map, and the grid being tried */
    WbGridStore *store;
    WbRank best;
    bool only_variables; /* each map so far is a list that source code assigns */
    bool stopped;
    Line line;
    WbCursor above;    /* the previous line, if it was prose worth a note; else `line` is 0 */
    WbFacts *touching; /* those of the previous line, if it was used */
    int32_t gap;       /* so many blank lines do not part the latest grid from another line */
} Finder;

static void ignore_line(WbFacts *facts, const WbCursor *line) {
    wb_ignore(facts, line->line, wb_rest_of_line(line->scanner, line->content));
}

/* The line before is named in a note if it touches this one. */
static void touch_above(const Finder *finder, WbFacts *facts, int32_t gap) {
    if (finder->above.line && finder->line.start.blank_lines <= gap) {
        ignore_line(facts, &finder->above);
    }
}

/* A line that may be a variable is a fault only while nothing but keys part it from the grid. */
static void pardon_bad_key(WbFacts *facts) {
    if (facts->bad_key.code) {
        wb_ignore(facts, facts->bad_key.line, facts->bad_key.text);
        facts->bad_key = (WbQuote){0};
    }
}

static void end_line(Finder *finder) {
    Line *line = &finder->line;
    WbFacts *facts = &finder->next.facts;
    WbSpan prose = {0};
    bool worth_a_note = false;
    if (line->prose || !line->used) {
        prose = wb_rest_of_line(&finder->scanner, line->used ? line->prose : line->start.content);
        WbCaption caption = wb_caption(prose);
        bool lone_number = finder->touching && wb_scan_number(&line->start).text.end == prose.end;
        bool names =
            caption != WB_ANSWER_CAPTION && !lone_number && wb_find_names(&facts->names, prose);
        bool fence = wb_starts_with(prose, "```") ||
                     (!line->prose && wb_length(prose) <= 3 && !wb_starts_with(prose, "="));
        worth_a_note = !caption && !names && !fence && facts->bad_key.line != line->start.line;
    }
    if (worth_a_note && line->has_key) {
        wb_ignore(facts, finder->cursor.line, prose);
    } else if (worth_a_note && !line->used && !line->weak_map && finder->touching &&
               line->start.blank_lines <= finder->gap) {
        ignore_line(finder->touching, &line->start);
    }
    if (!line->used && facts->bad_key_like_code && facts->bad_key.line < line->start.line) {
        pardon_bad_key(facts);
    }
    finder->above = line->start;
    finder->above.line = worth_a_note && !line->used ? line->start.line : 0;
    finder->touching = line->used || line->weak_map ? finder->touching : NULL;
    wb_next_line(&finder->cursor);
    *line = (Line){.start = finder->cursor};
}

static void use_line(Finder *finder) {
    touch_above(finder, &finder->next.facts, 0);
    finder->above.line = 0;
    finder->line.used = true;
    finder->touching = &finder->next.facts;
    finder->gap = 0;
}

/* Drops what is too far above a grid to be about it. */
static void keep_near(WbFoundMap *map) {
    WbFacts *facts = &map->facts;
    int32_t line = map->grid.store->lines[0];
    if (!map->grid.sized) {
        wb_drop_header(facts);
    }
    if (facts->k_source == WB_K_LABELLED && !map->grid.listed && line - facts->k.line > K_LINES) {
        facts->k_source = WB_K_IN_PROSE;
    }
    if (line - facts->bad_key.line > KEY_LINES || (facts->bad_key_like_code && map->grid.listed)) {
        pardon_bad_key(facts);
    }
    WbFacts all = *facts;
    facts->ignored_count = 0;
    for (const WbQuote *quote = all.ignored; quote < all.ignored + all.ignored_count; quote++) {
        if (line - quote->line <= KEY_LINES) {
            wb_ignore(facts, quote->line, quote->text);
        }
    }
    if (facts->last_key.line && line - facts->last_key.line > KEY_LINES) {
        wb_ignore(facts, facts->last_key.line, facts->last_key.text);
        facts->keys.given &= facts->header.has_ends ? WB_PART_START | WB_PART_EXIT : 0;
        facts->last_key.line = 0;
    }
}

/* A number that follows a list is its K, unless it is a row, the next header or a remark. */
static bool read_bare_k(WbCursor *cursor, const WbCursor *list_end, WbFacts *facts) {
    WbScanner *scanner = cursor->scanner;
    bool same_line = cursor->content == list_end->content;
    uint32_t plain = WB_IS_SPACE | WB_IS_COMMA | WB_IS_CLOSER | WB_IS_QUOTE;
    bool direct = wb_skip(scanner, same_line ? list_end->at : cursor->content, plain) == cursor->at;
    WbNumber k = wb_read_k(cursor);
    WbCursor next = *cursor;
    wb_skip_to_token(&next);
    WbNumber after = wb_scan_number(&next);
    bool rows =
        wb_length(k.text) > WB_MOST_ANSWER_DIGITS && wb_length(after.text) == wb_length(k.text);
    if (!direct || !k.numeric || k.padded ||
        (!same_line && after.numeric && (rows || next.content == cursor->content))) {
        return false;
    }
    wb_state_k(facts, k, WB_K_AFTER_LIST);
    return true;
}

/* Takes a K that follows a grid which has none, and goes past it. */
static void read_k_below(WbFoundMap *map, WbCursor *cursor) {
    WbCursor next = *cursor;
    wb_skip_to_token(&next);
    bool json = map->grid.listed && wb_grid_is_binary(&map->grid) && !map->grid.sized;
    if (wb_at_end(&next) || map->facts.k_source >= WB_K_LABELLED) {
        return;
    }
    if (!wb_is_letter(*next.at)) {
        *cursor = json && read_bare_k(&next, cursor, &map->facts) ? next : *cursor;
        return;
    }
    WbSpan word = wb_token(next.scanner, next.at);
    if (json && wb_length(word) > 1 && !wb_caption(word)) { /* the "int" of "int k = 2;" */
        next.at = wb_skip(next.scanner, word.end, WB_IS_SPACE);
    }
    WbFacts below = {0};
    if ((wb_peek(next.scanner, next.at) | 0x20) == 'k' && wb_read_key(&next, &below, false)) {
        wb_state_k(&map->facts, below.k, json ? WB_K_LABELLED : below.k_source);
        *cursor = next;
    }
}

/* Counts the grid as a map, and keeps it if it is the one wanted. */
static void count_map(Finder *finder, WbRank rank, bool variable) {
    WbFindings *findings = finder->findings;
    WbFoundMap map = finder->next;
    const WbGrid *grid = &map.grid;
    const int32_t *lines = grid->store->lines;
    int32_t gap = grid->on_lines && grid->rows > 1 ? wb_max(0, lines[1] - lines[0] - 1) : 0;
    if (!grid->sized && !grid->listed && finder->above.line && !finder->line.start.blank_lines &&
        wb_is_damaged_header(finder->above, grid)) {
        map.grid.fault =
            wb_message_quoting(WB_SAY_BAD_HEADER, finder->above.line,
                               wb_rest_of_line(&finder->scanner, finder->above.content));
    }
    touch_above(finder, &map.facts, gap);
    keep_near(&map);
    read_k_below(&map, &finder->cursor);
    map.legend = finder->scanner.legend;
    bool displaces = rank > finder->best || (finder->only_variables && grid->sized && !variable);
    if (displaces && findings->count >= finder->request->wanted && finder->best == WB_EVIDENT) {
        const WbGrid *kept = &findings->map.grid;
        wb_ignore(&map.facts, kept->store->lines[0], kept->first_row);
    }
    finder->only_variables = variable && (displaces || finder->only_variables);
    findings->count = displaces ? 1 : findings->count + 1;
    finder->best = rank;
    finder->touching = NULL;
    finder->gap = gap;
    if (finder->request->visit) {
        finder->stopped =
            rank == WB_EVIDENT && !finder->request->visit(finder->request->context, &map);
    } else if (findings->count == finder->request->wanted) {
        findings->map = map;
        finder->touching = &findings->map.facts;
        finder->store = findings->stores + (finder->store == findings->stores);
        /* A map past a limit is refused at once, without counting those after it. */
        finder->stopped = rank == WB_EVIDENT && (grid->fault.code == WB_SAY_BAD_SIZE ||
                                                 grid->fault.expected == WB_MAX_SIDE);
    }
}

/* Goes past the "0 0" that ends the rooms of 4991. */
static void pass_terminator(WbCursor *cursor) {
    WbCursor next = *cursor;
    wb_skip_to_token(&next);
    for (WbFormat format = WB_FORMAT_NONE + 1; format < WB_FORMAT_END; format++) {
        const char *terminator = wb_problem(format)->terminator;
        size_t length = terminator ? strlen(terminator) - 1 : 0;
        if (terminator && (size_t)(next.scanner->end - next.at) >= length &&
            memcmp(next.at, terminator, length) == 0 &&
            wb_class(next.scanner, wb_skip(next.scanner, next.at + length, WB_IS_SPACE)) &
                WB_IS_BREAK) {
            *cursor = next;
            cursor->at += length;
        }
    }
}

static bool read_grid(Finder *finder, WbPosition position) {
    WbCursor first = finder->cursor;
    WbFoundMap *next = &finder->next;
    WbGrid *grid = &next->grid;
    if (!wb_gather(grid, finder->store, &finder->cursor, &next->facts.header, position)) {
        finder->cursor =
            finder->cursor.content == first.content && !grid->listed ? finder->cursor : first;
        return false;
    }
    WbCursor after = finder->cursor;
    wb_skip_to_token(&after);
    bool variable = grid->listed && position == WB_AFTER_LABEL;
    bool whole_text = first.at == finder->first_token && wb_at_end(&after);
    WbRank rank = wb_rank_grid(next, position, whole_text, &after);
    if (rank == WB_EVIDENT && position == WB_IN_PROSE && finder->line.prose && !grid->listed) {
        wb_ignore(&next->facts, first.line, (WbSpan){finder->line.prose, first.at});
    }
    if (rank == WB_LIKELY && !grid->fault.code && !grid->slight && !grid->listed) {
        WbFacts facts = next->facts;
        if (rank >= finder->best) {
            count_map(finder, rank, variable);
        }
        wb_ignore(&facts, first.line, grid->first_row);
        next->facts = facts;
    } else if (rank != WB_NO_MAP && rank >= finder->best) {
        count_map(finder, rank, variable);
    }
    if (rank == WB_EVIDENT) {
        if (grid->sized && !wb_grid_is_binary(grid)) {
            pass_terminator(&finder->cursor);
        }
        next->facts = (WbFacts){0};
        finder->cursor.sure_mark = 0;
        finder->line = (Line){.start = finder->cursor, .used = true};
        if (finder->scanner.legend.count > finder->request->legend.count) {
            wb_begin_scanner(&finder->scanner, finder->scanner.end, &finder->request->legend);
        }
    } else if (finder->cursor.content != first.content) {
        finder->line.start = finder->cursor;
        finder->line.start.at = finder->line.start.content;
    }
    /* A weaker grid may be prose after all, but the line below still touches it. */
    finder->line.weak_map |= rank != WB_EVIDENT && rank != WB_NO_MAP && rank >= finder->best;
    return rank == WB_EVIDENT;
}

static WbFormat expected_format(const Finder *finder) {
    const WbFacts *facts = &finder->next.facts;
    uint32_t named = facts->names.by_number ? facts->names.by_number : facts->names.by_title;
    WbFormat format = facts->problem ? facts->problem : named ? (WbFormat)__builtin_ctz(named) : 0;
    return finder->request->given || !format ? finder->request->expected : format;
}

static void read_token(Finder *finder) {
    WbCursor *cursor = &finder->cursor;
    WbScanner *scanner = &finder->scanner;
    Line *line = &finder->line;
    WbFacts *facts = &finder->next.facts;
    const uint8_t *at = cursor->at;
    bool below_header = facts->header.next == at;
    WbPosition position = line->words > 0 && !below_header ? WB_IN_PROSE
                          : line->prose || line->used      ? WB_AFTER_LABEL
                                                           : WB_LINE_START;
    if (wb_read_key(cursor, facts, position == WB_IN_PROSE)) {
        if (facts->header.next == at || below_header) {
            WbCursor next = *cursor;
            wb_skip_to_token(&next);
            facts->header.next = next.at;
        }
        line->has_key |= !line->prose && !line->used;
        if (position != WB_IN_PROSE) {
            use_line(finder);
        }
        return;
    }
    /* Of labels, only a caption or the start of a string vouches for a header. */
    WbCaption caption = position == WB_AFTER_LABEL && line->prose
                            ? wb_caption((WbSpan){line->prose, at})
                            : WB_INPUT_CAPTION;
    bool vouched = caption == WB_INPUT_CAPTION || wb_class(scanner, at - 1) & WB_IS_QUOTE ||
                   (!caption && *line->prose >= 0x80);
    WbNames names = {0};
    WbNumber number = wb_is_digit(*at) && !below_header ? wb_scan_number(cursor) : (WbNumber){0};
    bool title = number.value > 0 && !number.cells && wb_find_names(&names, number.text) &&
                 wb_class(scanner, wb_skip(scanner, number.text.end, WB_IS_SPACE)) & WB_IS_BREAK;
    finder->shapes.expected = expected_format(finder);
    if (!title && !(below_header && facts->header.confirmed) &&
        wb_read_header(cursor, facts, &finder->shapes, finder->store,
                       vouched ? position : WB_IN_PROSE)) {
        use_line(finder);
        line->words = 1;
        return;
    }
    if (!title && read_grid(finder, position)) {
        return;
    }
    if (cursor->at <= at && wb_class(scanner, at) & WB_IS_GAP) {
        cursor->at = at + 1;
        return;
    }
    cursor->at = cursor->at <= at ? wb_token(scanner, at).end : cursor->at;
    line->prose = line->prose ? line->prose : at;
    const uint8_t *sign = wb_skip(scanner, cursor->at, WB_IS_SPACE | WB_IS_QUOTE | WB_IS_CLOSER);
    line->words = wb_class(scanner, sign) & WB_IS_SIGN ? 0 : line->words + 1;
}

/* Gives the last map what the text says after it. */
static void adopt_leftovers(WbFoundMap *map, const WbFacts *left, const WbLegend *legend) {
    WbFacts *facts = &map->facts;
    int32_t last_line = map->grid.store->lines[map->grid.rows - 1];
    if (!facts->names.by_number && !facts->names.by_title) {
        facts->names = left->names;
    }
    if (left->k_source && left->k_source != WB_K_HEADER &&
        left->k.text.begin > map->grid.last_row.begin) {
        bool wins = map->grid.listed && left->k_source > facts->k_source;
        wb_state_k(facts, left->k, wins ? left->k_source : WB_K_IN_PROSE);
    }
    for (const WbQuote *quote = left->ignored; quote < left->ignored + left->ignored_count;
         quote++) {
        if (quote->line >= last_line && quote->line - last_line <= KEY_LINES &&
            quote->text.begin > map->grid.last_row.begin) {
            wb_ignore(facts, quote->line, quote->text);
        }
    }
    if (left->header.kind == WB_HEADER_NUMBERS && left->header.line > last_line) {
        wb_ignore(facts, left->header.line, left->header.text);
    }
    if (left->bad_key.line > last_line && left->bad_key.line - last_line <= KEY_LINES) {
        wb_ignore(facts, left->bad_key.line, left->bad_key.text);
    }
    WbOverrides below = left->keys;
    bool near = left->last_key.line - last_line <= KEY_LINES && !left->header.has_ends;
    if (left->last_key.line >= last_line && left->last_key.text.begin > map->grid.last_row.begin) {
        if (!near || below.given & facts->keys.given) {
            wb_ignore(facts, left->last_key.line, left->last_key.text);
        }
        below.given &= near ? ~facts->keys.given : 0;
        wb_override(&facts->keys, &below);
        map->legend = near && legend->count > map->legend.count ? *legend : map->legend;
        facts->problem = near && !facts->problem ? left->problem : facts->problem;
        facts->title = near && !facts->title.begin ? left->title : facts->title;
        facts->note = near && !facts->note.begin ? left->note : facts->note;
    }
}

bool wb_find(WbFindings *findings, WbSpan text, const WbFindRequest *request, WbArena *arena,
             WbArena *scratch) {
    int32_t most_rows = wb_min(WB_MAX_SIDE, wb_length(text));
    int32_t *numbers = WB_NEW(scratch, int32_t, 4 * most_rows + 1);
    *findings = (WbFindings){0};
    if (!numbers) {
        return false;
    }
    for (int index = 0; index < 2; index++, numbers += 2 * most_rows) {
        findings->stores[index] =
            (WbGridStore){.arena = arena, .lines = numbers, .widths = numbers + most_rows};
    }
    Finder finder = {.findings = findings,
                     .request = request,
                     .shapes = wb_header_shapes(),
                     .store = findings->stores};
    WbScanner *scanner = &finder.scanner;
    WbCursor *cursor = &finder.cursor;
    wb_begin_scanner(scanner, text.end, &request->legend);
    finder.line.start = *cursor = wb_cursor(scanner, text.begin);
    uint64_t most_work = WB_MAX_FIND_WORK + 8 * (uint64_t)wb_length(text);
    while (!wb_at_end(cursor) && !finder.stopped && !finder.store->exhausted &&
           scanner->work < most_work) {
        scanner->work += TOKEN_WORK;
        if (wb_skip_punctuation(cursor)) {
            finder.first_token = finder.first_token ? finder.first_token : cursor->at;
            read_token(&finder);
        } else {
            end_line(&finder);
        }
    }
    if (wb_at_end(cursor)) {
        end_line(&finder);
        findings->unused = finder.next.facts.header;
        if (findings->count == request->wanted && !request->visit) {
            adopt_leftovers(&findings->map, &finder.next.facts, &scanner->legend);
        }
    } else if (!finder.stopped) {
        /* Only an evident map is kept, since a better one than any other may lie in the rest. */
        findings->count = finder.best == WB_EVIDENT ? findings->count : 0;
        findings->cut_short =
            wb_message_quoting(WB_SAY_IGNORED_TEXT, cursor->line, (WbSpan){cursor->at, text.end});
    }
    findings->evident = finder.best == WB_EVIDENT;
    findings->work = scanner->work;
    return !findings->stores[0].exhausted && !findings->stores[1].exhausted;
}
