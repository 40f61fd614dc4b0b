/* Prices know nothing of waiting. But a wall that lies in no earlier leg's corridor is sure to be
 * unbroken, and so is entered only by day. Counting just those waits gives the earliest tick on
 * each node and, backwards, the latest. Dropping the nodes where the two cross narrows the
 * corridors, which leaves more walls to one leg alone, and so counts more waits. */
#include "search/stay/night_bound.h"

/* Breadth-first search from a node that has its number. That of an unbroken wall is rounded up to
 * `parity`, and such nodes wait in a second queue. */
static void spread(const WbCorridors *corridors, int32_t source, int32_t parity, int32_t *ticks,
                   int32_t *queue) {
    int32_t *queues[2] = {queue, queue + corridors->count};
    int32_t heads[2] = {0, 0};
    int32_t tails[2] = {1, 0};
    queue[0] = source;
    while (heads[0] < tails[0] || heads[1] < tails[1]) {
        int32_t from = heads[0] == tails[0] || (heads[1] < tails[1] && ticks[queues[1][heads[1]]] < ticks[queues[0][heads[0]]]);
        int32_t node = queues[from][heads[from]++];
        for (int32_t direction = 0; direction < WB_DIRECTIONS; direction++) {
            int32_t next = corridors->next[node][direction];
            if (ticks[next] == WB_NEVER) {
                int32_t wait = corridors->nodes[next].first & ((ticks[node] + 1) ^ parity);
                ticks[next] = ticks[node] + 1 + wait;
                queues[wait][tails[wait]++] = next;
            }
        }
    }
}

static void reset(const WbCorridors *corridors, int32_t *ticks) {
    for (int32_t node = 0; node < corridors->count; node++) {
        ticks[node] = node == WB_NO_NODE ? 0 : WB_NEVER;
    }
}

int32_t wb_earliest_ticks(const WbCorridors *corridors, int32_t *earliest, int32_t *queue) {
    int32_t ticks = 0;
    reset(corridors, earliest);
    for (int32_t leg = 0; leg < corridors->order.legs && ticks < WB_NEVER; leg++) {
        earliest[corridors->source[leg]] = ticks;
        spread(corridors, corridors->source[leg], 1, earliest, queue);
        ticks = earliest[corridors->target[leg]];
    }
    return ticks;
}

void wb_ticks_before_end(const WbCorridors *corridors, int32_t most_ticks, int32_t *before_end,
                         int32_t *queue) {
    int32_t ticks = 0;
    reset(corridors, before_end);
    for (int32_t leg = corridors->order.legs - 1; leg >= 0 && ticks < WB_NEVER; leg--) {
        before_end[corridors->target[leg]] = ticks;
        spread(corridors, corridors->target[leg], most_ticks + 1, before_end, queue);
        ticks = before_end[corridors->source[leg]];
    }
}
