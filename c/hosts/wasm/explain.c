/* The exports behind web/src/solver/explain.ts: worlds, replay and the queue. */
#include "core/arena.h"
#include "hosts/wasm/hunt.h"
#include "rules/replay.h"
#include "rules/step.h"
#include "textbook/queue.h"
#include "textbook/worlds.h"

/* These go out as packed integers, since there can be millions. */
enum { STATE_FIELDS = 5, QUEUE_STEP_FIELDS = STATE_FIELDS + 4 };
_Static_assert(sizeof(WbState) == STATE_FIELDS * sizeof(int32_t), "see stateAt");
_Static_assert(sizeof(WbQueueStep) == QUEUE_STEP_FIELDS * sizeof(int32_t), "see queueStepAt");

WB_EXPORT const char *worlds(const WbPuzzle *puzzle) {
    WbWorlds found = wb_worlds(puzzle, host_arena());
    if (found.status != WB_WORLDS_DONE) {
        return found.status == WB_WORLDS_TOO_LARGE ? "null" : NULL;
    }
    Json *reply = host_reply();
    json_object(reply, NULL);
    json_int32_array(reply, "ticks", found.ticks, found.states);
    json_int32_array(reply, "previous", found.previous, found.states);
    json_int32_array(reply, "worlds", found.worlds, found.world_count * STATE_FIELDS);
    json_int(reply, "goal", found.goal);
    json_int(reply, "uses", found.uses);
    return host_send(reply);
}

/* With `until_goal`, the walk ends where it first reaches the goal. */
static WbReplay walk_route(const WbGame *game, WbReplayed walk, bool until_goal) {
    WbReplay walked = wb_replay_walk(game, &walk, host_arena()->memory);
    for (int32_t tick = 0; until_goal && tick <= walked.ticks && tick < walk.steps; tick++) {
        if (wb_is_goal(game, &walk.states[tick])) {
            walk.steps = tick;
            walk.leaves = false;
            return wb_replay_walk(game, &walk, host_arena()->memory);
        }
    }
    return walked;
}

static void json_options(Json *reply, const WbStep next[WB_MOVE_COUNT]) {
    json_array(reply, "options");
    for (WbMove move = 0; next && move < WB_MOVE_COUNT; move++) {
        if (next[move].refusal != WB_REFUSED_NO_SUCH_MOVE) {
            json_object(reply, NULL);
            json_int(reply, "move", move);
            json_int(reply, "cell", next[move].to.cell);
            json_int(reply, "refusal", next[move].refusal);
            json_end(reply);
        }
    }
    json_end(reply);
}

WB_EXPORT const char *replay(const WbPuzzle *puzzle, WbCell *route, bool leaves, bool until_goal) {
    WbArena *arena = host_arena();
    int32_t length = host_length(route);
    uint8_t *events = WB_NEW(arena, uint8_t, length);
    uint8_t *moves = WB_NEW(arena, uint8_t, length);
    uint8_t *nights = WB_NEW(arena, uint8_t, length);
    WbState *states = WB_NEW(arena, WbState, length);
    WbStep next[WB_MOVE_COUNT];
    WbGame game;
    if (!events || !moves || !nights || !states || !wb_game_begin(&game, puzzle, arena)) {
        return NULL;
    }
    WbReplayed walk = {route, length - 1, leaves, events, states, next};
    WbReplay walked = walk_route(&game, walk, until_goal);
    if (walked.fault == WB_REPLAY_NO_MEMORY) {
        return NULL;
    }
    length = walked.ticks + 1;
    for (int32_t tick = 0; tick < length; tick++) {
        WbCell from = states[wb_max(tick - 1, 0)].cell;
        WbCell to = states[tick].cell;
        /* As in a WbResult, a step off the map repeats the last cell. */
        route[tick] = to == WB_NO_CELL ? from : to;
        moves[tick] = (uint8_t)(to == WB_NO_CELL ? wb_move_off_map(puzzle, from)
                                                 : wb_move_between(puzzle, from, to));
        nights[tick] = wb_is_night(&puzzle->rules, tick + 1);
    }
    Json *reply = host_reply();
    json_object(reply, NULL);
    json_int32_array(reply, "route", route, length);
    json_uint8_array(reply, "events", events, length);
    json_uint8_array(reply, "moves", moves, length);
    json_uint8_array(reply, "nights", nights, length);
    json_int32_array(reply, "states", states, length * STATE_FIELDS);
    json_options(reply, length > 0 ? next : NULL);
    json_int(reply, "refusal", walked.refusal);
    json_bool(reply, "finished", walked.finished);
    json_int(reply, "uses", game.uses);
    return host_send(reply);
}

WB_EXPORT const char *trace_queue(const WbPuzzle *puzzle, const WbWrongProgram *program,
                                  double seconds) {
    WbLimits limits = host_limits(seconds);
    WbQueueTrace trace = wb_trace_queue(puzzle, *program, &limits, host_arena());
    Json *reply = host_reply();
    json_object(reply, NULL);
    json_int32_array(reply, "steps", trace.steps.at ? (void *)trace.steps.at : HOST_EMPTY,
                     trace.steps.count * QUEUE_STEP_FIELDS);
    json_int(reply, "count", trace.steps.count);
    json_bool(reply, "whole", trace.whole);
    json_int_or_null(reply, "answer", trace.answered, trace.answer);
    return host_send(reply);
}

WB_EXPORT const char *find_flaws(const WbPuzzle *puzzle, const WbMistake *among, double seconds) {
    WbLimits limits = host_limits(seconds);
    WbFlaw flaws[WB_MISTAKE_COUNT];
    int32_t count = wb_find_flaws(puzzle, among, wb_min(host_length(among), WB_MISTAKE_COUNT),
                                  &limits, flaws, host_arena()->memory);
    Json *reply = host_reply();
    json_array(reply, NULL);
    for (const WbFlaw *flaw = flaws; flaw != flaws + count; flaw++) {
        json_object(reply, NULL);
        json_wrong_program(reply, flaw->program);
        json_int_or_null(reply, "prints", flaw->wrong, flaw->answer);
        json_bool(reply, "always", flaw->always);
        json_end(reply);
    }
    return host_send(reply);
}
