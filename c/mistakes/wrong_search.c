/* Without a mistake, this is the search that most accepted solutions use. A walker is marked in
 * visited[breaks][items][cell] as it joins the queue, every move into a wall costs a break, and a
 * walker that faces a wall by night joins the queue again one tick older. The time of day needs no
 * mark, since an earlier walker can always wait. */
#include "mistakes/wrong_search.h"

#include <string.h>

#include "core/arena.h"
#include "core/puzzle.h"

/* Room for 1000 x 1000 with K = 10, waits included. */
enum { MAX_WALKERS = 1 << 25, MAX_VISITED_BYTES = 1 << 25, NOBODY = -1 };

typedef struct {
    WbCell cell;
    int32_t ticks, breaks;
    uint32_t items;
    int32_t parent;
} Walker;

typedef struct {
    const WbLevel *puzzle;
    WbMistake mistake;
    uint8_t ways[4]; /* 0 up, 1 left, 2 down, 3 right */
    uint32_t all_items;
    WbDeadline *deadline;
    WbArena scratch;
    bool gave_up;

    uint8_t *visited; /* a bit per mark, in one layer per count of breaks */
    uint64_t layer_bytes, visited_bytes;

    Walker *queue;
    int32_t head, tail, capacity, joined;
    bool keeps_history; /* walkers that have left the queue stay in the array */
} Search;

/* ---- What `visited` remembers ---- */

static uint32_t items_mark(const Search *search, uint32_t items) {
    switch (search->mistake) {
    case WB_MISTAKE_NEVER_REVISITS:
        return 0;
    case WB_MISTAKE_ITEM_COUNT:
    case WB_MISTAKE_NEAREST_ITEM: /* harmless there, as it only ever holds one set of each size */
        return (uint32_t)__builtin_popcount(items);
    default:
        return items;
    }
}

static uint64_t mark_of(const Search *search, const Walker *walker) {
    int32_t layer = search->mistake == WB_MISTAKE_ONE_VISITED  ? 0
                    : search->mistake == WB_MISTAKE_BROKE_FLAG ? walker->breaks > 0
                                                               : walker->breaks;
    return (uint64_t)layer * search->layer_bytes * 8 +
           (uint64_t)items_mark(search, walker->items) * (uint64_t)wb_cell_count(search->puzzle) +
           (uint64_t)walker->cell;
}

/* Layers are added as walkers reach them, so a huge K costs nothing until it is used. */
static bool add_layers(Search *search) {
    uint64_t bytes = 2 * search->visited_bytes + search->layer_bytes;
    uint8_t *visited =
        bytes <= MAX_VISITED_BYTES ? wb_resize(&search->scratch, search->visited, bytes, 1) : NULL;
    if (!visited || wb_out_of_time(search->deadline, (int64_t)bytes / 64)) {
        search->gave_up = true;
        return false;
    }
    memset(visited + search->visited_bytes, 0, bytes - search->visited_bytes);
    search->visited = visited;
    search->visited_bytes = bytes;
    return true;
}

/* ---- The queue ---- */

static bool make_room(Search *search) {
    if (!search->keeps_history && search->head > search->capacity / 2) {
        search->tail -= search->head;
        memmove(search->queue, search->queue + search->head, (size_t)search->tail * sizeof(Walker));
        search->head = 0;
        return true;
    }
    int32_t capacity = search->capacity + search->capacity / 2 + 64;
    Walker *queue = wb_resize(&search->scratch, search->queue, (size_t)capacity, sizeof(Walker));
    if (queue) {
        search->queue = queue;
        search->capacity = capacity;
    }
    return queue != NULL;
}

static void join(Search *search, Walker walker) {
    if (++search->joined > MAX_WALKERS ||
        (search->tail == search->capacity && !make_room(search))) {
        search->gave_up = true;
    } else {
        search->queue[search->tail++] = walker;
    }
}

static void join_unless_visited(Search *search, Walker walker) {
    uint64_t mark = mark_of(search, &walker);
    if (search->gave_up || (mark / 8 >= search->visited_bytes && !add_layers(search))) {
        return;
    }
    uint8_t bit = (uint8_t)(1U << (mark % 8));
    if (!(search->visited[mark / 8] & bit)) {
        search->visited[mark / 8] |= bit;
        join(search, walker);
    }
}

/* ---- Moving ---- */

static uint32_t item_bit(const WbLevel *puzzle, WbCell cell) {
    int32_t item = wb_item_at(puzzle, cell);
    return item < 0 ? 0 : 1U << item;
}

/* The neighbours of a walker that the program looks at, by way; -1 for the others. */
static void look_around(const Search *search, const Walker *walker, WbCell around[4]) {
    const WbLevel *puzzle = search->puzzle;
    WbCell cell = walker->cell;
    int32_t col = cell % puzzle->cols;
    bool looks_back = search->mistake != WB_MISTAKE_RIGHT_DOWN;
    around[0] = looks_back && cell >= puzzle->cols ? cell - puzzle->cols : -1;
    around[1] = looks_back && col > 0 ? cell - 1 : -1;
    around[2] = cell + puzzle->cols < wb_cell_count(puzzle) ? cell + puzzle->cols : -1;
    around[3] = col + 1 < puzzle->cols ? cell + 1 : -1;
}

static void expand(Search *search, Walker walker, int32_t index) {
    const WbLevel *puzzle = search->puzzle;
    WbMistake mistake = search->mistake;
    int32_t tick = walker.ticks + 1;
    bool day = wb_may_break(&puzzle->rules, tick + (mistake == WB_MISTAKE_STARTS_AT_NIGHT));
    bool may_wait = mistake != WB_MISTAKE_NEVER_WAITS;
    bool shuns_exit = mistake == WB_MISTAKE_AVOIDS_EXIT && walker.items != search->all_items;
    WbCell around[4];
    look_around(search, &walker, around);
    for (int32_t turn = 0; turn < 4; turn++) {
        WbCell cell = around[search->ways[turn]];
        if (cell < 0 || (shuns_exit && cell == puzzle->exit)) {
            continue;
        }
        Walker next = {cell, tick, walker.breaks, walker.items, index};
        if (puzzle->grid[cell] == WB_FLOOR) {
            next.items |= item_bit(puzzle, cell);
            join_unless_visited(search, next);
        } else if (walker.breaks == puzzle->rules.breaks) {
            continue;
        } else if (day || mistake == WB_MISTAKE_PLUS_TWO) {
            next.breaks++;
            next.ticks += !day;
            join_unless_visited(search, next);
        } else if (may_wait) {
            next.cell = walker.cell;
            join(search, next);
            may_wait = false;
        }
    }
}

static bool has_arrived(const Search *search, const Walker *walker) {
    return walker->cell == search->puzzle->exit &&
           (walker->items == search->all_items || search->mistake == WB_MISTAKE_STOPS_AT_EXIT) &&
           (walker->breaks == search->puzzle->rules.breaks ||
            search->mistake != WB_MISTAKE_EXACT_LAYER);
}

/* The index of the walker whose ticks the program prints, or NOBODY. */
static int32_t run(Search *search) {
    uint32_t collected = 0;
    join_unless_visited(search, (Walker){.cell = search->puzzle->start, .parent = NOBODY});
    while (search->head < search->tail && !search->gave_up) {
        int32_t index = search->head++;
        Walker walker = search->queue[index];
        if (has_arrived(search, &walker)) {
            return index;
        }
        if (search->mistake == WB_MISTAKE_NEAREST_ITEM && walker.items != collected) {
            collected = walker.items;
            search->head = search->tail;
        }
        expand(search, walker, index);
        search->gave_up |= wb_out_of_time(search->deadline, 4);
    }
    return NOBODY;
}

/* ---- Evidence ---- */

static WbWalk walk_of(Search *search, int32_t index, WbArena *arena) {
    if (index == NOBODY) {
        return (WbWalk){.steps = -1};
    }
    const Walker *walker = &search->queue[index];
    int32_t steps = walker->ticks;
    WbCell *route = WB_NEW(arena, WbCell, steps + 1);
    uint8_t *events = WB_NEW_ZEROED(arena, uint8_t, steps + 1);
    search->gave_up |= !route || !events;
    for (int32_t tick = steps; tick >= 0 && route && events; tick--) {
        route[tick] = walker->cell;
        if (tick > walker->ticks) {
            events[tick] = WB_EVENT_WAIT;
        } else if (walker->parent != NOBODY) {
            const Walker *parent = &search->queue[walker->parent];
            events[tick] = walker->cell == parent->cell      ? WB_EVENT_WAIT
                           : walker->breaks > parent->breaks ? WB_EVENT_BREAK
                           : walker->items != parent->items  ? WB_EVENT_PICK_UP
                                                             : WB_EVENT_MOVE;
            walker = parent;
        }
    }
    return (WbWalk){steps, route, events};
}

/* The state of the right route after the last one that some walker matched or bettered; its last
 * state if the program reached that and ignored it. */
static Walker dropped_state(Search *search, const WbResult *right) {
    /* Here `parent` leads to the route's previous visit to the same cell. */
    Walker *states = WB_NEW(&search->scratch, Walker, right->steps + 1);
    int32_t *last_visit = WB_NEW(&search->scratch, int32_t, wb_cell_count(search->puzzle));
    Walker state = {0};
    if (!states || !last_visit) {
        search->gave_up = true;
        return state;
    }
    memset(last_visit, NOBODY, (size_t)wb_cell_count(search->puzzle) * sizeof *last_visit);
    for (int32_t tick = 0; tick <= right->steps; tick++) {
        WbCell cell = right->route[tick];
        state = (Walker){cell, tick, state.breaks + (right->events[tick] == WB_EVENT_BREAK),
                         state.items | item_bit(search->puzzle, cell), last_visit[cell]};
        states[tick] = state;
        last_visit[cell] = tick;
    }
    int32_t held = 0;
    for (const Walker *walker = search->queue; walker < search->queue + search->tail; walker++) {
        for (int32_t tick = last_visit[walker->cell]; tick > held; tick = states[tick].parent) {
            if (walker->items == states[tick].items && walker->breaks <= states[tick].breaks &&
                walker->ticks <= tick) {
                held = tick;
            }
        }
    }
    return states[wb_min(held + 1, right->steps)];
}

/* The walker that came no later, in another state, and set the mark that `dropped` needed. */
static int32_t rival_of(const Search *search, const Walker *dropped) {
    for (int32_t index = 0; index < search->tail; index++) {
        const Walker *walker = &search->queue[index];
        if (walker->cell == dropped->cell && mark_of(search, walker) == mark_of(search, dropped)) {
            bool differs = walker->breaks != dropped->breaks || walker->items != dropped->items;
            return differs && walker->ticks <= dropped->ticks ? index : NOBODY;
        }
    }
    return NOBODY;
}

static void gather(Search *search, int32_t winner, const WbResult *right, WbEvidence *evidence,
                   WbArena *arena) {
    evidence->taken = walk_of(search, winner, arena);
    /* These three are told better by the route that they take. */
    bool takes_detour = search->mistake == WB_MISTAKE_NEAREST_ITEM ||
                        search->mistake == WB_MISTAKE_STARTS_AT_NIGHT ||
                        search->mistake == WB_MISTAKE_PLUS_TWO;
    if (right->steps >= 0 &&
        (winner == NOBODY || (evidence->taken.steps > right->steps && !takes_detour))) {
        Walker dropped = dropped_state(search, right);
        evidence->needed = (WbWalk){dropped.ticks, right->route, right->events};
        evidence->rival = walk_of(search, rival_of(search, &dropped), arena);
    }
}

int32_t wb_wrong_search(const WbLevel *puzzle, WbWrongProgram program, const WbResult *right,
                        WbEvidence *evidence, WbDeadline *deadline, WbArena *arena) {
    Search search = {.puzzle = puzzle,
                     .mistake = program.mistake,
                     .all_items = (1U << puzzle->item_count) - 1,
                     .deadline = deadline,
                     .scratch = wb_arena(arena->memory),
                     .keeps_history = evidence != NULL};
    /* A Fisher-Yates shuffle that takes its choices from the digits of the order. */
    for (int32_t way = 0, rest = program.order; way < 4; rest /= ++way) {
        search.ways[way] = search.ways[rest % (way + 1)];
        search.ways[rest % (way + 1)] = (uint8_t)way;
    }
    uint64_t item_marks = (uint64_t)items_mark(&search, search.all_items) + 1;
    search.layer_bytes = item_marks * (uint64_t)wb_cell_count(puzzle) / 8 + 1;

    int32_t winner = run(&search);
    if (evidence && !search.gave_up) {
        gather(&search, winner, right, evidence, arena);
    }
    int32_t ticks = search.gave_up     ? WB_GAVE_UP
                    : winner == NOBODY ? -1
                                       : search.queue[winner].ticks;
    wb_arena_release(&search.scratch);
    return ticks;
}
