/* A rival can copy a walker's route by breaking anew the holes that it lacks. Each costs a break
 * and, to keep day and night in step, up to two ticks. So it outdoes the walker if it is ahead by
 * that many breaks and ticks.
 *
 * Hard puzzles spend most of their time here, so a node's rivals lie side by side, and a signature
 * of their holes rules out most of them without a look at the holes themselves. */
#include "search/stay/dominance.h"

#include <string.h>

enum { FIRST_ROOM = 4 };

bool wb_rivals_begin(WbRivals *rivals, const WbPrices *prices, WbArena *arena) {
    int32_t nodes = prices->corridors.count;
    *rivals = (WbRivals){.prices = prices, .arena = arena};
    rivals->spans = WB_CLAIM(prices->search->budget, arena, struct WbSpan, nodes);
    if (rivals->spans) {
        memset(rivals->spans, 0, (size_t)nodes * sizeof *rivals->spans);
    }
    return rivals->spans != NULL;
}

static WbSpot spot_of_hole(const WbRivals *rivals, const WbContender *walker, int32_t hole) {
    return rivals->prices->corridors.nodes[walker->holes[hole]].spot;
}

static uint64_t signature_of(const WbRivals *rivals, const WbContender *walker) {
    uint64_t signature = 0;
    for (int32_t hole = 0; hole < walker->hole_count; hole++) {
        uint32_t hash = (uint32_t)spot_of_hole(rivals, walker, hole) * 0x9E3779B1U;
        signature |= UINT64_C(1) << (hash >> 26);
    }
    return signature;
}

bool wb_rivals_add(WbRivals *rivals, const WbContender *walker) {
    WbBudget *budget = rivals->prices->search->budget;
    struct WbSpan *span = &rivals->spans[walker->node];
    bool full =
        span->count == 0 || (span->count >= FIRST_ROOM && !(span->count & (span->count - 1)));
    int32_t room = full ? wb_max(FIRST_ROOM, 2 * span->count) : 0;
    if (!WB_RESERVE(budget, rivals->arena, rivals->all, room) ||
        !WB_RESERVE(budget, rivals->arena, rivals->spots, walker->hole_count + 1)) {
        return false;
    }
    if (full) {
        memcpy(rivals->all.at + rivals->all.count, rivals->all.at + span->first,
               (size_t)span->count * sizeof(WbRival));
        span->first = rivals->all.count;
        rivals->all.count += room;
    }
    rivals->all.at[span->first + span->count++] =
        (WbRival){signature_of(rivals, walker), walker->ticks, walker->breaks, rivals->spots.count,
                  walker->hole_count};
    for (int32_t hole = 0; hole < walker->hole_count; hole++) {
        rivals->spots.at[rivals->spots.count++] = spot_of_hole(rivals, walker, hole);
    }
    return true;
}

/* The builtin is a library call on a plain x86-64 target. */
static inline int32_t count_bits(uint64_t bits) {
    bits -= bits >> 1 & 0x5555555555555555U;
    bits = (bits & 0x3333333333333333U) + (bits >> 2 & 0x3333333333333333U);
    return (int32_t)(((bits + (bits >> 4)) & 0x0F0F0F0F0F0F0F0FU) * 0x0101010101010101U >> 56);
}

static int32_t holes_lacked(const WbRivals *rivals, const WbRival *rival,
                            const WbContender *walker) {
    const WbSpot *own = rivals->spots.at + rival->first_hole;
    const WbSpot *end = own + rival->hole_count;
    int32_t lacked = 0;
    for (int32_t hole = 0; hole < walker->hole_count; hole++) {
        WbSpot spot = spot_of_hole(rivals, walker, hole);
        while (own != end && *own < spot) {
            own++;
        }
        lacked += own == end || *own != spot;
    }
    return lacked;
}

bool wb_is_outdone(const WbRivals *rivals, const WbContender *walker) {
    const WbSearch *search = rivals->prices->search;
    const struct WbSpan span = rivals->spans[walker->node];
    const uint64_t signature = signature_of(rivals, walker);
    /* Breaks beyond those that there is time for are worth nothing. */
    const int32_t time_left = wb_ticks_to_beat(search) - walker->ticks;
    const int32_t breaks = wb_max(walker->breaks, rivals->prices->breaks - time_left);
    const int32_t ticks = search->rules.day_night ? walker->ticks : WB_NEVER;
    int32_t left = span.count;
    for (; left > 0; left--) {
        const WbRival *rival = &rivals->all.at[span.first + left - 1];
        int32_t lead = wb_min(breaks - rival->breaks, (ticks - rival->ticks) >> 1);
        if (count_bits(signature & ~rival->signature) <= lead &&
            holes_lacked(rivals, rival, walker) <= lead) {
            break;
        }
    }
    wb_spend(search->budget, 4 + (span.count - left) / 3);
    return left > 0;
}
