#include "rules/replay.h"

#include <stdlib.h>

#include "core/arena.h"
#include "core/puzzle.h"

/* Whether `to` is beside `from`, which is in column `*col`. Following the column saves a division
 * at every tick. */
static bool step_to(const WbLevel *puzzle, WbCell from, WbCell to, int32_t *col) {
    if (to < 0 || to >= wb_cell_count(puzzle)) {
        return false;
    }
    if (abs(to - from) == puzzle->cols) {
        return true;
    }
    *col += to - from;
    return abs(to - from) == 1 && *col >= 0 && *col < puzzle->cols;
}

/* Marks `cell` in a bit set, and says whether it was new. */
static bool mark(uint8_t *set, WbCell cell) {
    uint8_t bit = (uint8_t)(1U << (cell % 8));
    bool fresh = !(set[cell / 8] & bit);
    set[cell / 8] |= bit;
    return fresh;
}

/* With `restrict`, writing an event does not make the compiler read the puzzle again. */
static WbReplay walk(const WbLevel *puzzle, const WbCell *route, int32_t steps,
                     uint8_t *restrict events, uint8_t *restrict entered) {
    const WbRuleSet *rules = &puzzle->rules;
    WbReplay replay = {.fault = WB_REPLAY_LEGAL};
    int32_t items = 0;
    int32_t col = route[0] % puzzle->cols;
    events[0] = WB_EVENT_MOVE;
    for (int32_t tick = 1; tick <= steps; replay.ticks = tick++) {
        WbCell cell = route[tick];
        if (cell == route[tick - 1]) {
            events[tick] = WB_EVENT_WAIT;
            replay.waits++;
            continue;
        }
        if (!step_to(puzzle, route[tick - 1], cell, &col)) {
            replay.fault = WB_REPLAY_JUMP;
            return replay;
        }
        events[tick] = WB_EVENT_MOVE;
        if (puzzle->grid[cell] == WB_WALL &&
            (mark(entered, cell) || rules->walls == WB_WALLS_CLOSE)) {
            if (replay.breaks == rules->breaks || !wb_may_break(rules, tick)) {
                replay.fault = replay.breaks == rules->breaks ? WB_REPLAY_TOO_MANY_BREAKS
                                                              : WB_REPLAY_NIGHT_BREAK;
                return replay;
            }
            events[tick] = WB_EVENT_BREAK;
            replay.breaks++;
        } else if (items < puzzle->item_count && wb_item_at(puzzle, cell) >= 0 &&
                   mark(entered, cell)) {
            events[tick] = WB_EVENT_PICK_UP;
            items++;
        }
    }
    replay.finished = route[steps] == puzzle->exit && items == puzzle->item_count;
    return replay;
}

WbReplay wb_replay(const WbLevel *puzzle, const WbCell *route, int32_t steps, uint8_t *events,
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
