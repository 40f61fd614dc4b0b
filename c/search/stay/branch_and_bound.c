/* Branch and bound on the order of the items. A case fixes the order of a few and ignores the rest,
 * which can only shorten a route, so its bound holds for all the orders that extend it. A case that
 * the prices cannot close is split by where the next item goes. A case with every item cannot be
 * split, and gets more rounds of prices and ever wider beams until it closes.
 *
 * The work is scheduled by counting, never by the clock, so a proved puzzle has one route. */
#include "search/stay/branch_and_bound.h"

#include "search/stay/beam.h"

enum {
    MOST_NODES = 1 << 22,
    MOST_KEPT_NODES = 1 << 21,
    FIRST_BEAM_STAGE = 2,
    LAST_STAGE = 16,
};

/* The most remote items first: they raise the bounds soonest. */
static void sequence_items(WbProof *proof) {
    const WbLegCosts *legs = &proof->atlas.legs;
    int32_t count = legs->item_count;
    int32_t remoteness[WB_MAX_ITEMS] = {0};
    for (int32_t item = 0; item < count; item++) {
        remoteness[item] = wb_min(legs->cost[count][item], legs->cost[count + 1][item]);
    }
    for (int32_t place = 0; place < count; place++) {
        int32_t chosen = 0;
        for (int32_t item = 1; item < count; item++) {
            chosen = remoteness[item] > remoteness[chosen] ? item : chosen;
        }
        proof->items[place] = (uint8_t)chosen;
        for (int32_t item = 0; item < count; item++) {
            remoteness[item] = wb_min(remoteness[item], legs->cost[chosen][item]);
        }
    }
}

static void split(WbProof *proof, WbOrderCase parent) {
    if (!WB_RESERVE(proof->search->budget, &proof->arena, proof->cases, parent.order.legs)) {
        return;
    }
    for (int32_t leg = 0; leg < parent.order.legs; leg++) {
        WbOrder order = wb_order_with(parent.order, leg, proof->items[parent.order.legs - 1]);
        proof->cases.at[proof->cases.count++] =
            (WbOrderCase){.order = order,
                          .bound = wb_max(parent.bound, wb_order_cost(&proof->atlas.legs, &order)),
                          .ticks_per_break = parent.ticks_per_break};
    }
}

bool wb_proof_begin(WbProof *proof, WbSearch *search, const WbSteiner *steiner,
                    float ticks_per_break) {
    uint8_t start = (uint8_t)search->item_count;
    *proof =
        (WbProof){.search = search, .steiner = steiner, .arena = wb_arena(search->budget->memory)};
    if (!wb_atlas_begin(&proof->atlas, search, true, &proof->arena) ||
        !wb_atlas_bound(&proof->atlas, search)) {
        return false;
    }
    wb_raise_bound(search, wb_least_order_cost(&proof->atlas.legs, search->budget));
    sequence_items(proof);
    split(proof,
          (WbOrderCase){.order = {1, {start, start + 1}}, .ticks_per_break = ticks_per_break});
    return !wb_stopped(search->budget);
}

static void drop_prices(WbProof *proof, WbOrderCase *open) {
    if (open->prices) {
        proof->kept_nodes -= open->prices->room;
        wb_arena_release(&open->prices->arena);
        wb_free(&proof->arena, open->prices);
        open->prices = NULL;
    }
}

static bool make_prices(WbProof *proof, WbOrderCase *open) {
    WbSearch *search = proof->search;
    WbPrices *prices = open->prices = WB_CLAIM(search->budget, &proof->arena, WbPrices, 1);
    if (!prices) {
        return false;
    }
    *prices = (WbPrices){.arena = wb_arena(search->budget->memory)};
    int32_t detour = wb_ticks_to_beat(search) - wb_order_cost(&proof->atlas.legs, &open->order);
    bool made = wb_corridors_build(&prices->corridors, search, &open->order, &proof->atlas, detour,
                                   MOST_NODES, &prices->arena) &&
                prices->corridors.whole && wb_prices_begin(prices, search, open->ticks_per_break);
    proof->kept_nodes += prices->room;
    return made;
}

static bool is_complete(const WbProof *proof, const WbOrderCase *open) {
    return open->order.legs == proof->search->item_count + 1;
}

/* Raises the case's bound by one stage's worth of work. Returns whether to split it. */
static bool work_on(WbProof *proof, WbOrderCase *open) {
    WbSearch *search = proof->search;
    WbPrices *prices = open->prices;
    int32_t stage = wb_min(open->stage++, LAST_STAGE);
    bool complete = is_complete(proof, open);
    bool hopeful = true;
    while (hopeful && prices->iterations < 4 << stage && (complete || !prices->promising)) {
        hopeful = wb_prices_improve(prices);
    }
    open->bound = wb_max(open->bound, wb_whole_ticks(prices->best_value));
    open->ticks_per_break = prices->ticks_per_break;
    if (hopeful && complete && stage >= FIRST_BEAM_STAGE) {
        hopeful = wb_prices_settle(prices);
        int32_t width = 128;
        for (int32_t wider = FIRST_BEAM_STAGE; wider < stage; wider++) {
            width *= 3;
        }
        open->bound = wb_max(open->bound, hopeful ? wb_beam(prices, proof->steiner, width) : 0);
    }
    if (!hopeful && !wb_stopped(search->budget)) {
        open->bound = search->best.ticks;
    }
    return !complete && hopeful && (prices->promising || stage >= 1);
}

/* Closes the cases that cannot beat the best route, and returns the one to work on, or NULL. */
static WbOrderCase *review(WbProof *proof) {
    WbSearch *search = proof->search;
    WbOrderCase *chosen = NULL;
    int32_t least = WB_NEVER;
    int32_t kept = 0;
    for (int32_t index = 0; index < proof->cases.count; index++) {
        if (proof->cases.at[index].bound > wb_ticks_to_beat(search)) {
            drop_prices(proof, &proof->cases.at[index]);
            continue;
        }
        WbOrderCase *open = &proof->cases.at[kept++];
        *open = proof->cases.at[index];
        least = wb_min(least, open->bound);
        if (open->too_large_at != search->best.ticks &&
            (!chosen || open->bound + 2 * open->stage < chosen->bound + 2 * chosen->stage)) {
            chosen = open;
        }
    }
    proof->cases.count = kept;
    if (wb_spend(search->budget, kept)) {
        wb_raise_bound(search, least);
    }
    return chosen;
}

bool wb_proof_step(WbProof *proof) {
    WbSearch *search = proof->search;
    WbOrderCase *open = review(proof);
    if (!open || !proof->atlas.whole || search->best.ticks > WB_MAX_PRICED_TICKS) {
        return false;
    }
    if (!open->prices && !make_prices(proof, open)) {
        open->too_large_at = search->best.ticks;
        drop_prices(proof, open);
        return true;
    }
    bool splitting = work_on(proof, open);
    if (splitting || proof->kept_nodes > MOST_KEPT_NODES) {
        drop_prices(proof, open);
    }
    if (splitting) {
        WbOrderCase parent = *open;
        open->bound = WB_NEVER;
        split(proof, parent);
    }
    return true;
}

void wb_proof_end(WbProof *proof) {
    for (int32_t index = 0; index < proof->cases.count; index++) {
        drop_prices(proof, &proof->cases.at[index]);
    }
    wb_arena_release(&proof->arena);
}
