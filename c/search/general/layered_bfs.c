/* Breadth-first search with a table of bytes for each bag. A walker spends either jumps or breaks.
 * A byte holds the least with which one has stepped towards its spot, or 0 where none may go, so
 * one comparison tests a move. A later walker is kept only if it has spent less, since otherwise
 * the earlier one can do all that it can.
 *
 * Floor needs no other rule. Any other cell is put to c/rules when its walker leaves the queue. */
#include "rules/step.h"
#include "search/general/general.h"
#include "search/result.h"

/* ---- The grid inside a frame two cells thick, so that any move is one addition ---- */

/* Kinds of cell beside the tiles. A LANDMARK is floor with an item, or the exit. */
enum { LANDMARK = WB_TILE_COUNT, OUTSIDE };

typedef struct {
    int32_t stride, size; /* `size` is a multiple of WB_VECTOR_BYTES */
    int32_t step[WB_MOVE_WAIT];
    uint8_t *kind;

    /* The flood, as far as it has come. It turns each cell that it reaches into WB_FLOOD. */
    uint8_t *floodable; /* NULL without a flood */
    int32_t *front, *front_end;
} Framed;

static inline int32_t spot_of(const Framed *framed, WbCell cell) {
    return cell + cell / (framed->stride - 2) * 2 + 2 * framed->stride + 2;
}

static inline WbCell cell_of(const Framed *framed, int32_t spot) {
    int32_t offset = spot - 2 * framed->stride - 2;
    return framed->kind[spot] == OUTSIDE ? WB_NO_CELL : offset - offset / framed->stride * 2;
}

/* Sets a byte for each spot: 0 for walls and for the outside, unless they are said to be open, and
 * 0xFF for all others. */
static void mark_open(const Framed *framed, bool walls, bool outside, uint8_t *marks) {
    const uint8_t *kind = framed->kind;
    const uint8_t shut_wall = walls ? UINT8_MAX : WB_WALL;
    const uint8_t shut_outside = outside ? UINT8_MAX : OUTSIDE;
    for (int32_t spot = 0, size = framed->size; spot < size; spot += WB_VECTOR_BYTES) {
        WbBytes kinds = wb_bytes_at(kind + spot);
        wb_put_bytes(marks + spot, ~(wb_equal(kinds, shut_wall) | wb_equal(kinds, shut_outside)));
    }
}

static bool begin_flood(Framed *framed, const WbPuzzle *puzzle, WbBudget *budget, WbArena *arena) {
    uint8_t *floodable = WB_CLAIM(budget, arena, uint8_t, framed->size);
    int32_t *end = WB_CLAIM(budget, arena, int32_t, wb_cell_count(puzzle) + 1);
    if (!floodable || !end) {
        return false;
    }
    mark_open(framed, false, false, floodable);
    framed->front = end;
    const uint8_t *kind = framed->kind;
    for (int32_t block = 0; block < framed->size; block += WB_VECTOR_BYTES) {
        WbBytes kinds = wb_bytes_at(kind + block);
        if (wb_any((WbBytes)(kinds > WB_WALL) & (WbBytes)(kinds < LANDMARK))) {
            for (int32_t spot = block; spot < block + WB_VECTOR_BYTES; spot++) {
                *end = spot;
                end += kind[spot] == WB_FLOOD;
                floodable[spot] &= kind[spot] != WB_FLOOD && !wb_stops_flood(kind[spot]);
            }
        }
    }
    if (puzzle->exit != WB_NO_CELL) {
        floodable[spot_of(framed, puzzle->exit)] = 0;
    }
    framed->floodable = floodable;
    framed->front_end = end;
    return true;
}

static bool frame(Framed *framed, const WbGame *game, WbBudget *budget, WbArena *arena) {
    const WbPuzzle *puzzle = &game->puzzle;
    int32_t stride = puzzle->cols + 2; /* two columns serve both sides */
    int32_t vectors = (stride * (puzzle->rows + 4) + 2) / WB_VECTOR_BYTES + 1;
    *framed = (Framed){.stride = stride, .size = vectors * WB_VECTOR_BYTES};
    framed->kind = WB_CLAIM(budget, arena, uint8_t, framed->size);
    if (!framed->kind) {
        return false;
    }
    memset(framed->kind, OUTSIDE, (size_t)framed->size);
    for (int32_t row = 0; row < puzzle->rows; row++) {
        memcpy(framed->kind + (row + 2) * stride + 2, puzzle->grid + row * puzzle->cols,
               (size_t)puzzle->cols);
    }
    for (int32_t item = 0; item < puzzle->item_count; item++) {
        framed->kind[spot_of(framed, puzzle->items[item])] = LANDMARK;
    }
    if (puzzle->exit != WB_NO_CELL) {
        framed->kind[spot_of(framed, puzzle->exit)] = LANDMARK;
    }
    for (int32_t index = 0; index < game->move_count; index++) {
        WbOffset offset = WB_MOVE_OFFSETS[game->moves[index]];
        framed->step[index] = offset.rows * stride + offset.cols;
    }
    return !(game->uses & WB_USES_FLOOD) || begin_flood(framed, puzzle, budget, arena);
}

/* Without a branch, which a map of scattered walls would make hard to predict. */
static inline int32_t *wet(uint8_t *floodable, int32_t spot, int32_t *end) {
    *end = spot;
    end += floodable[spot] & 1;
    floodable[spot] = 0;
    return end;
}

/* Spreads the flood for one tick, and returns the cells that it reached. */
WB_ALWAYS_INLINE int32_t spread_flood(Framed *framed) {
    int32_t *const fresh = framed->front_end;
    int32_t *end = fresh;
    for (const int32_t *at = framed->front; at != fresh; at++) {
        const int32_t spot = *at;
        end = wet(framed->floodable, spot + 1, end);
        end = wet(framed->floodable, spot + framed->stride, end);
        end = wet(framed->floodable, spot - 1, end);
        end = wet(framed->floodable, spot - framed->stride, end);
    }
    for (const int32_t *at = fresh; at != end; at++) {
        framed->kind[*at] = WB_FLOOD;
    }
    framed->front = fresh;
    framed->front_end = end;
    return (int32_t)(end - fresh);
}

/* ---- The search ---- */

enum {
    KNOWN_RULES = WB_USES_ITEMS | WB_USES_SEVERAL_EXITS | WB_USES_NO_EXIT | WB_USES_EDGE |
                  WB_USES_DIAGONALS | WB_USES_JUMPS | WB_USES_KEYS | WB_USES_SWORD | WB_USES_FLOOD |
                  WB_USES_DEADLINE | WB_USES_TILES | WB_USES_BREAKS | WB_USES_DAY_NIGHT,
};

/* With more breaks, the general search may well find that they never run out. */
enum { MOST_BREAKS = 16 };
enum { MOST_BAG_BITS = 8, MOST_JUMPS = UINT8_MAX - 1, MOST_STATES = 1 << 25, NOBODY = -1 };

typedef struct {
    int32_t spot;
    int32_t parent;
    uint8_t bag; /* by wb_bag_number */
    uint8_t spent;
} Walker;

typedef struct {
    const WbGame *game;
    WbBudget *budget;
    WbArena arena;
    Framed framed;
    WB_LIST(Walker) queue;
    int32_t ticks, winner;
    uint8_t *tables[1 << MOST_BAG_BITS];
    WbBag bags[1 << MOST_BAG_BITS];
} Search;

bool wb_layers_apply(const WbGame *game) {
    int32_t bag_bits = __builtin_popcount(game->on_map);
    /* A table cannot say that a spot is open to a step but not to a jump, nor to a walker that
     * waits on dry ground but not to one that drowns meanwhile. */
    bool jumps_differ =
        game->uses & WB_USES_JUMPS && game->uses & (WB_USES_SWORD | WB_USES_EDGE | WB_USES_BREAKS);
    bool waits_differ = game->uses & WB_USES_DAY_NIGHT && game->uses & WB_USES_FLOOD;
    const WbRules *rules = &game->puzzle.rules;
    return wb_uses_only(game->uses, KNOWN_RULES) && !jumps_differ && !waits_differ &&
           rules->jumps <= MOST_JUMPS && rules->breaks <= MOST_BREAKS &&
           bag_bits <= MOST_BAG_BITS &&
           wb_cell_count(&game->puzzle) <= (MOST_STATES >> bag_bits) / (rules->breaks + 1);
}

/* Moves a walker to the table of `bag`. It goes on even if its spot is marked there, as that mark
 * may be for the next tick. False if memory runs out. */
static bool change_table(Search *search, Walker *walker, WbBag bag) {
    walker->bag = (uint8_t)wb_bag_number(search->game, bag);
    uint8_t **table = search->tables + walker->bag;
    if (!*table) {
        *table = WB_CLAIM(search->budget, &search->arena, uint8_t, search->framed.size);
        if (!*table) {
            return false;
        }
        const WbUses uses = search->game->uses;
        mark_open(&search->framed, bag & WB_BAG_SWORD || uses & WB_USES_BREAKS, uses & WB_USES_EDGE,
                  *table);
        search->bags[walker->bag] = bag;
    }
    (*table)[walker->spot] = (uint8_t)wb_min(walker->spent, (*table)[walker->spot]);
    return true;
}

typedef enum { STOPS, GOES_ON, AWAITS_DAY } Fate;

/* Puts a walker's cell to the rules. */
static Fate meet(Search *search, int32_t index) {
    const WbGame *game = search->game;
    Walker *walker = search->queue.at + index;
    WbBag bag = search->bags[walker->bag];
    const int32_t breaks = game->uses & WB_USES_BREAKS ? walker->spent : 0;
    WbStep step = {
        .to = {cell_of(&search->framed, walker->spot), search->ticks, breaks, .bag = bag}};
    WbRefusal refusal =
        step.to.cell == WB_NO_CELL ? wb_edge_rule(game, &step) : wb_cell_rules(game, NULL, &step);
    if (refusal) {
        return refusal == WB_REFUSED_NIGHT ? AWAITS_DAY : STOPS;
    }
    walker->spent += (uint8_t)(step.to.breaks - breaks);
    if (wb_is_goal(game, &step.to)) {
        if (search->winner == NOBODY || walker->spent < search->queue.at[search->winner].spent) {
            search->winner = index;
        }
        return STOPS;
    }
    return step.to.bag == bag || change_table(search, walker, step.to.bag) ? GOES_ON : STOPS;
}

WB_ALWAYS_INLINE Walker *try_moves(const int32_t *step, int32_t count, uint8_t *table, Walker from,
                                   Walker *tail) {
#pragma GCC unroll 8
    for (int32_t move = 0; move < count; move++) {
        int32_t spot = from.spot + step[move];
        if (from.spent < table[spot]) {
            table[spot] = from.spent;
            *tail++ = (Walker){spot, from.parent, from.bag, from.spent};
        }
    }
    return tail;
}

/* Queues the followers of a walker at `tail`, and returns the new tail. */
WB_ALWAYS_INLINE Walker *expand(const Framed *framed, const WbRules *rules, uint8_t *table,
                                Walker from, Walker *tail) {
    tail = try_moves(framed->step, 4, table, from, tail);
    if (rules->diagonals) {
        tail = try_moves(framed->step + 4, 4, table, from, tail);
    }
    if (from.spent++ < rules->jumps) {
        tail = try_moves(framed->step + (rules->diagonals ? 8 : 4), 8, table, from, tail);
    }
    return tail;
}

static void run(Search *search) {
    enum { BATCH = 1024 };
    const WbGame *game = search->game;
    const WbRules rules = game->puzzle.rules;
    WbBudget *const budget = search->budget;
    Framed framed = search->framed; /* a copy stays in registers */
    /* Without breaks, only a sword's table lets a walker into a wall. */
    const int32_t free_kinds = game->uses & WB_USES_BREAKS ? WB_FLOOR : WB_WALL;
    int32_t expected = wb_min(wb_cell_count(&game->puzzle), 1 << 20); /* saves growing the queue */
    Walker first = {spot_of(&framed, game->puzzle.start), NOBODY, 0, 0};
    if (!change_table(search, &first, 0) ||
        !WB_RESERVE(budget, &search->arena, search->queue, expected)) {
        return;
    }
    search->queue.at[search->queue.count++] = first;
    meet(search, 0);
    for (int32_t head = 0, tick_end = 1; head < tick_end;) {
        const int32_t count = wb_min(tick_end - head, BATCH);
        if (!wb_spend(budget, count) ||
            !WB_RESERVE(budget, &search->arena, search->queue, count * WB_MOVE_WAIT)) {
            return;
        }
        Walker *const queue = search->queue.at;
        Walker *tail = queue + search->queue.count;
        for (const int32_t end = head + count; head < end; head++) {
            int32_t kind = framed.kind[queue[head].spot];
            Fate fate = kind <= free_kinds ? GOES_ON
                        : kind == WB_FLOOD ? STOPS
                                           : meet(search, head);
            Walker from = queue[head];
            from.parent = head;
            if (fate == GOES_ON) {
                tail = expand(&framed, &rules, search->tables[from.bag], from, tail);
            } else if (fate == AWAITS_DAY) {
                /* This tick becomes a wait where it was, and the next one the step. */
                queue[head].spot = queue[queue[head].parent].spot;
                *tail++ = from;
            }
        }
        search->queue.count = (int32_t)(tail - queue);
        if (head == tick_end) {
            if (search->winner != NOBODY || wb_is_late(&rules, search->ticks + 1)) {
                return;
            }
            search->ticks++;
            tick_end = search->queue.count;
            wb_spend(budget, spread_flood(&framed));
        }
    }
}

WbResult wb_solve_layers(const WbGame *game, WbBudget *budget, WbArena *arena) {
    Search search = {game, budget, wb_arena(arena->memory), .winner = NOBODY};
    if (frame(&search.framed, game, budget, &search.arena)) {
        run(&search);
    }
    bool won = search.winner != NOBODY && !wb_stopped(budget);
    WbCell *route = won ? WB_CLAIM(budget, arena, WbCell, search.ticks + 1) : NULL;
    for (int32_t tick = search.ticks, index = search.winner; route && tick >= 0; tick--) {
        route[tick] = cell_of(&search.framed, search.queue.at[index].spot);
        index = search.queue.at[index].parent;
    }
    wb_arena_release(&search.arena);
    return route ? wb_shortest_result(game, route, search.ticks, budget, arena)
                 : wb_routeless_result(budget, search.ticks);
}
