/* An earlier walker can copy a later one's route by breaking anew the holes that it lacks. Each
 * costs a break and, to keep day and night in step, up to two ticks. So it dominates the walker if
 * it is ahead by that many breaks and ticks.
 *
 * Hard puzzles spend most of their time here, so a node's kept walkers lie side by side, and a
 * signature of their holes rules out most of them without a look at the holes themselves. */
#include "search/stay/dominance.h"

#include <string.h>

enum { FIRST_ROOM = 4 };

bool wb_dominance_begin(WbDominance *dominance, const WbLagrangian *dual, WbArena *arena) {
    int32_t nodes = dual->corridors.count;
    *dominance = (WbDominance){.dual = dual, .arena = arena};
    dominance->spans = WB_CLAIM(dual->search->budget, arena, struct WbSpan, nodes);
    if (dominance->spans) {
        memset(dominance->spans, 0, (size_t)nodes * sizeof *dominance->spans);
    }
    return dominance->spans != NULL;
}

static WbSquare square_of_hole(const WbDominance *dominance, const WbLabel *walker, int32_t hole) {
    return dominance->dual->corridors.nodes[walker->holes[hole]].square;
}

static uint64_t signature_of(const WbDominance *dominance, const WbLabel *walker) {
    uint64_t signature = 0;
    for (int32_t hole = 0; hole < walker->hole_count; hole++) {
        uint32_t hash = (uint32_t)square_of_hole(dominance, walker, hole) * 0x9E3779B1U;
        signature |= UINT64_C(1) << (hash >> 26);
    }
    return signature;
}

bool wb_dominance_add(WbDominance *dominance, const WbLabel *walker) {
    WbBudget *budget = dominance->dual->search->budget;
    struct WbSpan *span = &dominance->spans[walker->node];
    bool full =
        span->count == 0 || (span->count >= FIRST_ROOM && !(span->count & (span->count - 1)));
    int32_t room = full ? wb_max(FIRST_ROOM, 2 * span->count) : 0;
    if (!WB_RESERVE(budget, dominance->arena, dominance->all, room) ||
        !WB_RESERVE(budget, dominance->arena, dominance->squares, walker->hole_count + 1)) {
        return false;
    }
    if (full) {
        memcpy(dominance->all.at + dominance->all.count, dominance->all.at + span->first,
               (size_t)span->count * sizeof(WbKeptLabel));
        span->first = dominance->all.count;
        dominance->all.count += room;
    }
    dominance->all.at[span->first + span->count++] =
        (WbKeptLabel){signature_of(dominance, walker), walker->ticks, walker->breaks,
                      dominance->squares.count, walker->hole_count};
    for (int32_t hole = 0; hole < walker->hole_count; hole++) {
        dominance->squares.at[dominance->squares.count++] = square_of_hole(dominance, walker, hole);
    }
    return true;
}

/* Few are allowed as a rule, so this beats counting them. */
static inline bool has_at_most(uint64_t bits, int32_t allowed) {
    for (; allowed > 0 && bits != 0; allowed--) {
        bits &= bits - 1;
    }
    return bits == 0;
}

static int32_t holes_lacked(const WbDominance *dominance, const WbKeptLabel *earlier,
                            const WbLabel *walker) {
    const WbSquare *own = dominance->squares.at + earlier->first_hole;
    const WbSquare *end = own + earlier->hole_count;
    int32_t lacked = 0;
    for (int32_t hole = 0; hole < walker->hole_count; hole++) {
        WbSquare square = square_of_hole(dominance, walker, hole);
        while (own != end && *own < square) {
            own++;
        }
        lacked += own == end || *own != square;
    }
    return lacked;
}

bool wb_is_dominated(const WbDominance *dominance, const WbLabel *walker) {
    const WbSearch *search = dominance->dual->search;
    const struct WbSpan span = dominance->spans[walker->node];
    const uint64_t signature = signature_of(dominance, walker);
    /* Breaks beyond those that there is time for are worth nothing. */
    const int32_t time_left = wb_ticks_to_beat(search) - walker->ticks;
    const int32_t breaks = wb_max(walker->breaks, dominance->dual->breaks - time_left);
    const int32_t ticks = search->rules.day_night ? walker->ticks : WB_NEVER;
    int32_t left = span.count;
    for (; left > 0; left--) {
        const WbKeptLabel *earlier = &dominance->all.at[span.first + left - 1];
        int32_t lead = wb_min(breaks - earlier->breaks, (ticks - earlier->ticks) >> 1);
        if (lead >= 0 && has_at_most(signature & ~earlier->signature, lead) &&
            holes_lacked(dominance, earlier, walker) <= lead) {
            break;
        }
    }
    wb_spend(search->budget, 4 + (span.count - left) / 3);
    return left > 0;
}
