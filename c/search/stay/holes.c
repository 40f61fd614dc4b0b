/* A leg's cost includes its share of every wall on the way, but a hole is already paid for. A leg
 * that passes through some holes gets their prices back, and costs at least the largest of their
 * extras more than its cheapest way. So the most that it can gain is found by sorting the holes by
 * extra, and trying each as the largest. */
#include "search/stay/holes.h"

/* A lower bound on how much more the current leg costs from `node` if it goes by `hole`. */
static int32_t extra_from(const WbLagrangian *dual, int32_t node, int32_t hole) {
    const WbNode *nodes = dual->corridors.nodes;
    int32_t straight = wb_manhattan(&dual->search->board, nodes[node].square, nodes[hole].square);
    int32_t extra =
        straight * WB_TICK + dual->price[hole] + dual->to_end[hole] - dual->to_end[node];
    return wb_max(wb_max(extra, dual->slack[hole] - dual->slack[node]), 0);
}

static void insert(WbReuse *list, int32_t count, WbReuse reuse) {
    for (; count > 0 && list[count - 1].extra > reuse.extra; count--) {
        list[count] = list[count - 1];
    }
    list[count] = reuse;
}

/* Sets each reuse's gain to the most that the leg gains if it makes that one. Returns the most that
 * it gains at all. */
static int32_t find_gains(const WbLagrangian *dual, WbReuse *list, int32_t count) {
    int32_t refund = 0;
    for (int32_t index = 0; index < count; index++) {
        refund += dual->price[list[index].node];
        list[index].gain = refund - list[index].extra;
    }
    for (int32_t index = count - 2; index >= 0; index--) {
        list[index].gain = wb_max(list[index].gain, list[index + 1].gain);
    }
    return count > 0 ? wb_max(list[0].gain, 0) : 0;
}

int32_t wb_weigh_holes(const WbLagrangian *dual, int32_t node, int32_t estimate, int32_t most,
                       int32_t *holes, int32_t *count, const WbReuses *reuses) {
    const WbNode *nodes = dual->corridors.nodes;
    const int32_t first_leg = nodes[node].leg;
    const int32_t legs = dual->corridors.order.legs;
    int32_t counts[WB_MAX_STOPS] = {0};
    int32_t gains[WB_MAX_STOPS];
    for (int32_t hole = 0; hole < *count; hole++) {
        for (int32_t twin = holes[hole]; twin != WB_NO_NODE; twin = nodes[twin].twin) {
            int32_t leg = nodes[twin].leg;
            if (leg >= first_leg && dual->slack[twin] < WB_NEVER / 2) {
                int32_t extra = leg == first_leg ? extra_from(dual, node, twin) : dual->slack[twin];
                insert(reuses->at + leg * reuses->per_leg, counts[leg]++,
                       (WbReuse){extra, 0, twin, hole});
            }
        }
        holes[hole] = WB_NO_NODE;
    }
    for (int32_t leg = first_leg; leg < legs; leg++) {
        gains[leg] = find_gains(dual, reuses->at + leg * reuses->per_leg, counts[leg]);
        estimate -= gains[leg];
    }
    if (estimate > most) {
        return estimate;
    }
    for (int32_t leg = legs - 1; leg >= first_leg; leg--) {
        const WbReuse *list = reuses->at + leg * reuses->per_leg;
        for (int32_t index = 0; index < counts[leg]; index++) {
            if (estimate + gains[leg] - list[index].gain <= most) {
                holes[list[index].hole] = list[index].node;
            }
        }
    }
    int32_t kept = 0;
    for (int32_t hole = 0; hole < *count; hole++) {
        holes[kept] = holes[hole];
        kept += holes[hole] != WB_NO_NODE;
    }
    *count = kept;
    return estimate;
}
