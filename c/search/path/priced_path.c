/* Put a price on breaks instead of a limit, and one flood from the exit gives every cell its
 * cheapest way there. Whatever the price, a walker with b breaks left needs at least
 *
 *     cost of its cell - price * b
 *
 * more ticks. At a price for which the cheapest route breaks about K walls this bound is close, and
 * a sweep that drops the walkers who cannot finish within a little more than it visits only a thin
 * band of the map. The allowance grows until a walker arrives. No route within the allowance is
 * ever dropped, so that walker's route is the shortest. */
#include "search/path/priced_path.h"

#include <math.h>

#include "search/grid/fewest_walls.h"
#include "search/grid/sweep.h"
#include "search/path/astar.h"

enum {
    MOST_FLOODS = 8,
    CHEAP = 8,
    /* A flood that goes much further than this outgrows the cache, and costs double per cell. */
    PILOT_DISTANCE = 1500,
};

/* The route that was cheapest at some price. */
typedef struct {
    int32_t price; /* 0 until there is one */
    int32_t moves, breaks;
} Sample;

typedef struct {
    WbSearch *search;
    WbArena arena;
    int32_t breaks;            /* K, or as much of it as can be used */
    WbDistanceField guides[2]; /* the latest floods */
    int32_t floods;
    Sample lavish, frugal; /* the nearest prices that break more than K walls, and at most K */
    WbMoves moves;
    WbSweep sweep;
} Pricing;

/* Floods at `price` as far as `from` and, if it gets there, finds the moves. NULL when stopped. */
static const WbDistanceField *flood(Pricing *pricing, int32_t price, WbSquare from) {
    const WbSearch *search = pricing->search;
    WbDistanceField *field = &pricing->guides[pricing->floods++ % 2];
    if (!field->cost) {
        field->cost = WB_CLAIM(search->budget, &pricing->arena, int32_t, search->board.size);
    }
    field->price = price;
    pricing->moves.count = 0;
    if (field->cost &&
        wb_fill_field(field, &search->board, wb_exit(search), from, search->budget) &&
        field->cost[from] < WB_NEVER) {
        wb_descend(field, &search->board, from, pricing->breaks, &pricing->moves, search->budget,
                   &pricing->arena);
    }
    return wb_stopped(search->budget) ? NULL : field;
}

/* Records the bound and the route that `price` gives. */
static Sample sample(Pricing *pricing, int32_t price) {
    WbSearch *search = pricing->search;
    const WbDistanceField *field = flood(pricing, price, wb_start(search));
    if (!field) {
        return (Sample){0};
    }
    int32_t cost = field->cost[wb_start(search)];
    Sample found = {price, pricing->moves.count, (cost - pricing->moves.count) / price};
    if (found.breaks <= pricing->breaks) {
        wb_offer(search, &pricing->moves);
        pricing->frugal = found;
    } else {
        pricing->lavish = found;
    }
    wb_raise_bound(search, cost - price * pricing->breaks);
    return found;
}

/* On mazes and noise alike, the breaks fall roughly with the square root of the price. */
static int32_t extrapolate(const Pricing *pricing, Sample from) {
    float ratio = ((float)from.breaks + 1) / ((float)pricing->breaks + 1);
    float factor = ratio > 1 ? fmaxf(ratio * ratio, 2) : fminf(ratio, 0.5F);
    int32_t price = (int32_t)fminf(fmaxf((float)from.price * factor, 1), WB_MAX_PRICE);
    return price == from.price ? 0 : price;
}

/* A guess. On a long way it is tried on the last stretch, and raised if that breaks far too much.
 */
static int32_t first_price(Pricing *pricing) {
    const WbBoard *board = &pricing->search->board;
    WbSquare start = wb_start(pricing->search);
    WbSquare exit = wb_exit(pricing->search);
    int32_t distance = wb_manhattan(board, start, exit);
    int32_t price = wb_max(1, distance / (4 * (pricing->breaks + 1)));
    if (distance < 2 * PILOT_DISTANCE) {
        return price;
    }
    int32_t down = (start / board->stride - exit / board->stride) * PILOT_DISTANCE / distance;
    int32_t right = (start % board->stride - exit % board->stride) * PILOT_DISTANCE / distance;
    WbSquare from = exit + down * board->stride + right;
    const WbDistanceField *field = flood(pricing, price, from);
    pricing->floods = 0; /* too short to guide a sweep */
    int32_t breaks = field ? (field->cost[from] - pricing->moves.count) / price : 0;
    Sample scaled = {.price = price, .breaks = breaks * distance / PILOT_DISTANCE};
    return scaled.breaks > 3 * pricing->breaks ? extrapolate(pricing, scaled) : price;
}

/* The next price to try, or 0 when none would give a better bound. */
static int32_t next_price(const Pricing *pricing) {
    Sample lavish = pricing->lavish;
    Sample frugal = pricing->frugal;
    if (frugal.price == 0) {
        return extrapolate(pricing, lavish);
    }
    if (frugal.breaks == pricing->breaks) {
        return 0;
    }
    if (lavish.price == 0) {
        return extrapolate(pricing, frugal);
    }
    /* Where the two routes cost the same, rounded up: there a mix of them may use exactly K. */
    int32_t more_breaks = lavish.breaks - frugal.breaks;
    int32_t price = (frugal.moves - lavish.moves + more_breaks - 1) / more_breaks;
    return price > lavish.price && price < frugal.price ? price : 0;
}

/* Sweeps for a route of at most `most_ticks`, and either solves the search or raises its bound. */
static void sweep_within(Pricing *pricing, int32_t most_ticks) {
    WbSearch *search = pricing->search;
    WbSweep *sweep = &pricing->sweep;
    sweep->guide_count = wb_min(pricing->floods, 2);
    sweep->most_ticks = most_ticks;
    bool going = wb_sweep_begin(sweep, wb_start(search), search->elapsed);
    while (going && sweep->spare[wb_exit(search)] == 0) {
        going = wb_sweep_tick(sweep);
    }
    if (wb_stopped(search->budget)) {
        return;
    }
    for (int32_t index = 0; index < sweep->walkers.count; index++) {
        if (sweep->walkers.at[index].square == wb_exit(search)) {
            wb_offer_trail(search, &sweep->trail,
                           sweep->trail.count - sweep->walkers.count + index);
            wb_raise_bound(search, sweep->ticks);
            return;
        }
    }
    wb_raise_bound(search, sweep->least_dropped);
}

/* Sweeps with a growing allowance, until that has cost `most_work`. */
static void deepen(Pricing *pricing, int64_t most_work) {
    WbSearch *search = pricing->search;
    const int64_t *work = &search->budget->deadline.work;
    const int64_t began = *work;
    int32_t allowance = 2 + pricing->guides[(pricing->floods + 1) % 2].price / 16;
    while (!wb_finished(search) && *work - began < most_work) {
        int64_t before = *work;
        sweep_within(pricing, wb_min(search->bound + allowance, search->best.ticks));
        /* Once a sweep costs as much as a flood, the next one costs little less than the last. */
        int32_t growth = *work - before > search->board.size / 2 ? 3 : 2;
        allowance = wb_min(allowance, WB_NEVER / 4) * growth;
    }
}

/* With K = 0 the right price is known, and one flood is exact. */
static void walk_round_walls(Pricing *pricing) {
    WbSearch *search = pricing->search;
    const WbDistanceField *field = flood(pricing, WB_SOLID, wb_start(search));
    if (field) {
        if (field->cost[wb_start(search)] < WB_NEVER) {
            wb_offer(search, &pricing->moves);
        }
        wb_raise_bound(search, field->cost[wb_start(search)]);
    }
}

void wb_solve_priced_path(WbSearch *search) {
    Pricing pricing = {.search = search, .arena = wb_arena(search->budget->memory)};
    pricing.breaks = wb_min(search->rules.breaks, WB_MAX_LEG_BREAKS);
    pricing.sweep = (WbSweep){.search = search, .arena = &pricing.arena, .guides = pricing.guides};
    if (pricing.breaks == 0) {
        walk_round_walls(&pricing);
    }
    int32_t price = wb_finished(search) ? 0 : first_price(&pricing);
    while (price != 0 && pricing.floods < MOST_FLOODS && !wb_finished(search)) {
        Sample found = sample(&pricing, price);
        price = next_price(&pricing);
        bool near = abs(found.breaks - pricing.breaks) <= 2 + pricing.breaks / 4;
        if (price != 0 && near) {
            deepen(&pricing, search->board.size);
        }
        bool doubtful = pricing.floods == 2 || (pricing.floods == 1 && price == 0);
        if (doubtful && !wb_finished(search) && search->best.ticks == WB_NEVER) {
            wb_rule_out_by_walls(search, wb_start(search), wb_exit(search), 0);
        }
    }
    /* Prices know nothing of waiting, so they cannot prove that alone. If breaks are this cheap,
     * the shortest route of all may well be within K. */
    if (!wb_finished(search) && search->rules.day_night && pricing.frugal.price != 0 &&
        pricing.frugal.price <= CHEAP) {
        wb_astar_unlimited(search);
    }
    deepen(&pricing, INT64_MAX);
    wb_arena_release(&pricing.arena);
}
