#include "core/replay.h"

#include <stdlib.h>

#include "core/arena.h"
#include "core/puzzle.h"

static bool are_neighbours(const WbPuzzle *puzzle, WbCell from, WbCell to) {
    if (to < 0 || to >= wb_cell_count(puzzle)) {
        return false;
    }
    int32_t gap = abs(to - from);
    return gap == puzzle->cols || (gap == 1 && wb_max(from, to) % puzzle->cols != 0);
}

/* Marks `cell` in a bit set, and says whether it was new. */
static bool mark(uint8_t *set, WbCell cell) {
    uint8_t bit = (uint8_t)(1U << (cell % 8));
    bool fresh = !(set[cell / 8] & bit);
    set[cell / 8] |= bit;
    return fresh;
}

static WbReplay walk(const WbPuzzle *puzzle, const WbCell *route, int32_t steps, uint8_t *events,
                     uint8_t *entered) {
    const WbRules *rules = &puzzle->rules;
    WbReplay replay = {.fault = WB_REPLAY_LEGAL};
    int32_t items = 0;
    events[0] = WB_EVENT_MOVE;
    for (int32_t tick = 1; tick <= steps; replay.ticks = tick++) {
        WbCell cell = route[tick];
        if (cell == route[tick - 1]) {
            events[tick] = WB_EVENT_WAIT;
            replay.waits++;
            continue;
        }
        if (!are_neighbours(puzzle, route[tick - 1], cell)) {
            replay.fault = WB_REPLAY_JUMP;
            return replay;
        }
        bool first_visit = mark(entered, cell);
        events[tick] = WB_EVENT_MOVE;
        if (puzzle->grid[cell] == WB_WALL && (first_visit || rules->walls == WB_WALLS_CLOSE)) {
            if (replay.breaks == rules->breaks || !wb_may_break(rules, tick)) {
                replay.fault = replay.breaks == rules->breaks ? WB_REPLAY_TOO_MANY_BREAKS
                                                              : WB_REPLAY_NIGHT_BREAK;
                return replay;
            }
            events[tick] = WB_EVENT_BREAK;
            replay.breaks++;
        } else if (first_visit && wb_item_at(puzzle, cell) >= 0) {
            events[tick] = WB_EVENT_PICK_UP;
            items++;
        }
    }
    replay.finished = route[steps] == puzzle->exit && items == puzzle->item_count;
    return replay;
}

WbReplay wb_replay(const WbPuzzle *puzzle, const WbCell *route, int32_t steps, uint8_t *events,
                   WbMemory *memory) {
    if (route[0] != puzzle->start) {
        return (WbReplay){.fault = WB_REPLAY_WRONG_START};
    }
    WbArena scratch = wb_arena(memory);
    uint8_t *entered = WB_NEW_ZEROED(&scratch, uint8_t, wb_cell_count(puzzle) / 8 + 1);
    WbReplay replay = entered ? walk(puzzle, route, steps, events, entered)
                              : (WbReplay){.fault = WB_REPLAY_NO_MEMORY};
    wb_arena_release(&scratch);
    return replay;
}
