/* Prices know nothing of waiting. But a wall that lies in no earlier leg's corridor is sure to be
 * unbroken, and so is entered only by day. Counting just those waits gives the earliest tick on
 * each node and, backwards, the latest. Dropping the nodes where the two cross narrows the
 * corridors, which leaves more walls to one leg alone, and so counts more waits.
 *
 * Through solid wall the corridors stay too wide for that. But a timetable, which fixes the tick at
 * which each stop is reached, leaves each leg only the cells that it has time for. So the
 * timetables are tried one by one, a leg at a time. */
#include "search/stay/night_bound.h"

/* Breadth-first search of one leg from a node and its number. That of an unbroken wall is rounded
 * up to `parity`, and such nodes wait in a second queue. `broken`, if given, says which walls an
 * earlier leg may have broken. */
static void spread(const WbCorridors *corridors, int32_t source, int32_t first, int32_t parity,
                   const int32_t *broken, int32_t *ticks, int32_t *queue) {
    const int32_t leg = corridors->nodes[source].leg;
    for (int32_t node = corridors->begin[leg]; node < corridors->begin[leg + 1]; node++) {
        ticks[node] = WB_NEVER;
    }
    ticks[WB_NO_NODE] = 0;
    ticks[source] = first;
    int32_t *queues[2] = {queue, queue + corridors->count};
    int32_t heads[2] = {0, 0};
    int32_t tails[2] = {1, 0};
    queue[0] = source;
    while (heads[0] < tails[0] || heads[1] < tails[1]) {
        int32_t from =
            heads[0] == tails[0] ||
            (heads[1] < tails[1] && ticks[queues[1][heads[1]]] < ticks[queues[0][heads[0]]]);
        int32_t node = queues[from][heads[from]++];
        for (int32_t direction = 0; direction < WB_DIRECTIONS; direction++) {
            int32_t next = corridors->next[node][direction];
            if (ticks[next] == WB_NEVER) {
                const WbNode *to = &corridors->nodes[next];
                bool unbroken = to->first || (broken && to->wall && !broken[next]);
                int32_t wait = unbroken & ((ticks[node] + 1) ^ parity);
                ticks[next] = ticks[node] + 1 + wait;
                queues[wait][tails[wait]++] = next;
            }
        }
    }
}

int32_t wb_earliest_ticks(const WbCorridors *corridors, int32_t *earliest, int32_t *queue) {
    int32_t ticks = 0;

    for (int32_t leg = 0; leg < corridors->order.legs && ticks < WB_NEVER; leg++) {
        spread(corridors, corridors->source[leg], ticks, 1, NULL, earliest, queue);
        ticks = earliest[corridors->target[leg]];
    }
    return ticks;
}

void wb_ticks_before_end(const WbCorridors *corridors, int32_t most_ticks, int32_t *before_end,
                         int32_t *queue) {
    int32_t ticks = 0;

    for (int32_t leg = corridors->order.legs - 1; leg >= 0; leg--) {
        spread(corridors, corridors->target[leg], ticks, most_ticks + 1, NULL, before_end, queue);
        ticks = wb_min(before_end[corridors->source[leg]], most_ticks + 1);
    }
}

/* Whether the legs from this one on, begun at `ticks`, are sure to end too late. */
/* NOLINTNEXTLINE(misc-no-recursion): one level a leg */
static bool is_late(const WbTimetables *all, int32_t leg, int32_t ticks) {
    const WbCorridors *corridors = all->corridors;
    const int32_t begin = corridors->begin[leg];
    const int32_t end = corridors->begin[leg + 1];
    const int32_t target = corridors->target[leg];
    spread(corridors, corridors->source[leg], ticks, 1, all->broken, all->earliest, all->queue);
    for (ticks = all->earliest[target]; ticks + all->before_end[target] <= all->most_ticks;
         ticks++) {
        if (leg + 1 == corridors->order.legs || !wb_spend(all->budget, 4 * (end - begin)) ||
            all->budget->timer.work > all->last_work) {
            return false;
        }
        spread(corridors, target, 0, ticks + 1, all->broken, all->before_stop, all->queue);
        for (int32_t node = begin; node < end; node++) {
            bool broken = !corridors->nodes[node].first && all->broken[node];
            all->broken[corridors->nodes[node].twin] =
                broken || all->earliest[node] + all->before_stop[node] <= ticks;
        }
        if (!is_late(all, leg + 1, ticks)) {
            return false;
        }
    }
    return wb_spend(all->budget, 2 * (end - begin));
}

bool wb_no_timetable_fits(const WbTimetables *timetables) {
    return is_late(timetables, 0, 0);
}
