/* Every move and wait takes one tick, so a queue meets states in order of distance, and the first
 * arrival at each is the shortest. */
#include "explain/worlds.h"

#include <string.h>

#include "core/arena.h"
#include "core/puzzle.h"

typedef struct {
    int32_t items, breaks;
    WbCell cell;
} Walker;

typedef struct {
    const WbLevel *puzzle;
    int32_t cells, phases, layers;
    int32_t *ticks, *previous;
    int32_t *queue;
    int32_t queued;
} Search;

static Walker walker_in(const Search *search, int32_t state) {
    int32_t world = state / search->cells / search->phases;
    return (Walker){world / search->layers, world % search->layers, state % search->cells};
}

static void arrive(Search *search, Walker walker, int32_t tick, int32_t from) {
    int32_t world = walker.items * search->layers + walker.breaks;
    int32_t state = (world * search->phases + tick % search->phases) * search->cells + walker.cell;
    if (search->ticks[state] < 0) {
        search->ticks[state] = tick;
        search->previous[state] = from;
        search->queue[search->queued++] = state;
    }
}

/* Moves the walker to the neighbour `cell` in `tick`, or says that the rules forbid it. */
static bool move(const WbLevel *puzzle, Walker *walker, WbCell cell, int32_t tick) {
    walker->cell = cell;
    if (puzzle->grid[cell] == WB_WALL) {
        return walker->breaks++ < puzzle->rules.breaks && wb_may_break(&puzzle->rules, tick);
    }
    int32_t item = wb_item_at(puzzle, cell);
    walker->items |= item < 0 ? 0 : 1 << item;
    return true;
}

static void expand(Search *search, int32_t state) {
    static const int8_t STEPS[4][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
    const WbLevel *puzzle = search->puzzle;
    Walker walker = walker_in(search, state);
    int32_t tick = search->ticks[state] + 1;
    for (int way = 0; way < 4; way++) {
        int32_t row = walker.cell / puzzle->cols + STEPS[way][0];
        int32_t col = walker.cell % puzzle->cols + STEPS[way][1];
        Walker next = walker;
        if (row >= 0 && row < puzzle->rows && col >= 0 && col < puzzle->cols &&
            move(puzzle, &next, row * puzzle->cols + col, tick)) {
            arrive(search, next, tick, state);
        }
    }
    /* Waiting. Without day and night it leads back to this state. */
    arrive(search, walker, tick, state);
}

static void flood(Search *search) {
    arrive(search, (Walker){.cell = search->puzzle->start}, 0, -1);
    for (int32_t head = 0; head < search->queued; head++) {
        expand(search, search->queue[head]);
    }
}

WbWorlds wb_worlds(const WbLevel *puzzle, WbArena *arena) {
    Search search = {puzzle, .cells = wb_cell_count(puzzle), .phases = 1 + puzzle->rules.day_night};
    int64_t per_layer = (int64_t)search.cells * search.phases << puzzle->item_count;
    if (puzzle->rules.breaks >= WB_MAX_WORLD_STATES / per_layer) {
        return (WbWorlds){.status = WB_WORLDS_TOO_LARGE};
    }
    search.layers = puzzle->rules.breaks + 1;
    int32_t states = (int32_t)per_layer * search.layers;

    WbWorlds worlds = {.status = WB_WORLDS_NO_MEMORY};
    int32_t *tables = WB_NEW(arena, int32_t, 2 * states);
    search.queue = WB_NEW(arena, int32_t, states);
    if (tables && search.queue) {
        memset(tables, -1, 2 * sizeof *tables * (size_t)states);
        search.ticks = tables;
        search.previous = tables + states;
        flood(&search);
        worlds = (WbWorlds){WB_WORLDS_DONE, states, search.ticks, search.previous};
    } else {
        wb_free(arena, tables);
    }
    wb_free(arena, search.queue);
    return worlds;
}
