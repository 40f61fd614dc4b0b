/* Put a price on breaks instead of a limit, and one distance field from the exit gives every cell
 * its cheapest way there. Whatever the price, a walker with b breaks left needs at least
 *
 *     cost of its cell - price * b
 *
 * more ticks. At a price for which the cheapest route breaks about K walls this bound is close, and
 * a sweep that drops the walkers who cannot finish within a little more than it visits only a thin
 * band of the map. The allowance grows until a walker arrives. No route within the allowance is
 * ever dropped, so that walker's route is the shortest.
 *
 * On some maps the band is never thin. So all of this may cost only a part of what a plain sweep
 * could, and then one last sweep runs to the end. */

#include <math.h>

#include "search/grid/block_sweep.h"
#include "search/grid/fewest_walls.h"
#include "search/grid/sweep.h"
#include "search/grid/vector_ops.h"
#include "search/path/path.h"

enum {
    MOST_FIELDS = 8,
    CHEAP = 8,
    /* Below this K a sweep by blocks costs no more than the fields that would spare it. In a maze
     * its vectors are nearly empty, so prices pay sooner, if they are quick. */
    LEAST_PRICED_BREAKS = 6,
    LEAST_PRICED_BREAKS_IN_A_MAZE = 3,
    /* Up to here a sweep by blocks is cheap enough to give up prices that begin badly. */
    FEW_BREAKS = 32,
    /* A field this long costs next to nothing, and this many breaks on it are no accident. */
    GLANCE = 128,
    TELLING_BREAKS = 8,
    /* With this many waits in the best route, fields that ignore night guide too loosely. */
    MANY_WAITS = 16,
};

/* The route that was cheapest at some price. */
typedef struct {
    int32_t price; /* 0 until there is one */
    int32_t ticks, breaks;
} Sample;

typedef struct {
    WbSearch *search;
    WbArena arena;
    int32_t breaks;            /* K, or as much of it as can be used */
    int64_t last_work;         /* after which no field is begun; 0 once prices are given up */
    bool day_night;            /* the fields count waits */
    WbDistanceField guides[2]; /* the latest fields */
    int32_t fields;
    Sample over, within; /* the nearest prices that break more than K walls, and at most K */
    Sample replaced;     /* by the latest of them */
    WbMoves moves;       /* the cheapest route in the latest field */
    WbSweep sweep;
} Pricing;

static int64_t work_left(const Pricing *pricing) {
    return pricing->last_work - pricing->search->budget->timer.work;
}

/* Fills a field at `price` from `to` as far as `from` and, if it gets there, finds the moves. NULL
 * when stopped. */
static const WbDistanceField *fill(Pricing *pricing, int32_t price, WbSquare from, WbSquare to) {
    const WbSearch *search = pricing->search;
    WbDistanceField *field = &pricing->guides[pricing->fields++ % 2];
    if (!field->cost) {
        field->cost = WB_CLAIM(search->budget, &pricing->arena, int32_t, search->board.size);
    }
    field->price = price;
    field->day_night = pricing->day_night;
    pricing->moves.count = 0;
    if (field->cost && wb_fill_field(field, &search->board, to, from, search->budget) &&
        field->cost[from] < WB_NEVER) {
        wb_descend(field, &search->board, from, pricing->breaks, &pricing->moves, search->budget,
                   &pricing->arena);
    }
    return wb_stopped(search->budget) ? NULL : field;
}

/* Records the bound and the route that `price` gives. Returns the route's breaks. */
static int32_t sample(Pricing *pricing, int32_t price) {
    WbSearch *search = pricing->search;
    const WbDistanceField *field = fill(pricing, price, wb_start(search), wb_exit(search));
    if (!field) {
        return 0;
    }
    int32_t cost = field->cost[wb_start(search)];
    int32_t breaks = field->day_night ? wb_walk(search, &pricing->moves, NULL).breaks
                                      : (cost - pricing->moves.count) / price;
    if (breaks <= pricing->breaks) {
        wb_offer(search, &pricing->moves);
    }
    wb_raise_bound(search, cost - price * pricing->breaks - field->day_night);
    Sample *nearest = breaks <= pricing->breaks ? &pricing->within : &pricing->over;
    pricing->replaced = *nearest;
    *nearest = (Sample){price, cost - price * breaks, breaks};
    return breaks;
}

/* On mazes and noise alike, the breaks fall roughly with the square root of the price. In a snake
 * they hardly fall until all do at once, so a rise that did not bring them halfway is made steeper.
 */
static int32_t extrapolate(const Pricing *pricing, Sample last) {
    const Sample before = pricing->replaced;
    float ratio = ((float)last.breaks + 1) / ((float)pricing->breaks + 1);
    float factor = ratio > 1 ? fmaxf(ratio * ratio, 2) : fminf(ratio, 0.5F);
    if (ratio > 1 && before.price != 0 && 2 * last.breaks > before.breaks + pricing->breaks) {
        factor = fmaxf(factor, 4 * (float)last.price / (float)before.price);
    }
    return (int32_t)fminf(fmaxf((float)last.price * factor, 1), WB_MAX_PRICE);
}

/* What a way breaks: cells, and runs of them. */
typedef struct {
    int32_t breaks, crossings;
} Damage;

static Damage damage_of(const WbBoard *board, WbSquare square, const WbMoves *moves) {
    Damage damage = {0};
    for (int32_t move = 0, behind = WB_FLOOR; move < moves->count; move++) {
        square += board->step[moves->at[move]];
        damage.breaks += board->kind[square];
        damage.crossings += board->kind[square] > behind;
        behind = board->kind[square];
    }
    return damage;
}

/* A price would buy a part of a thick wall, and so bounds loosely where a way breaks `excess` times
 * K too many of them. The thicker they are, the less it takes. */
static bool is_among_thick_walls(Damage damage, float excess) {
    float extra_thickness = (float)damage.breaks / (float)wb_max(damage.crossings, 1) - 1;
    return extra_thickness > 0.2F && extra_thickness * excess > 0.5F;
}

static int32_t distance_of(const WbSearch *search) {
    return wb_manhattan(&search->board, wb_start(search), wb_exit(search));
}

/* Whether a short field at each end of the straight line from start to exit shows that even one
 * whole field would be wasted. */
static bool looks_unpromising(Pricing *pricing, int32_t price) {
    const WbBoard *board = &pricing->search->board;
    const WbSquare ends[] = {wb_start(pricing->search), wb_exit(pricing->search)};
    const int32_t distance = distance_of(pricing->search);
    const int32_t stretches = distance / GLANCE;
    for (int32_t end = 0; end < 2 && stretches >= 4 && pricing->breaks <= FEW_BREAKS; end++) {
        int32_t down = (ends[!end] / board->stride - ends[end] / board->stride) * GLANCE / distance;
        int32_t right =
            (ends[!end] % board->stride - ends[end] % board->stride) * GLANCE / distance;
        WbSquare from = ends[end] + down * board->stride + right;
        fill(pricing, price, from, ends[end]);
        pricing->fields = 0; /* too short to guide a sweep */
        Damage damage = damage_of(board, from, &pricing->moves);
        float excess = (float)(damage.breaks * stretches) / (float)pricing->breaks - 1;
        if (damage.breaks >= TELLING_BREAKS && is_among_thick_walls(damage, excess)) {
            return true;
        }
    }
    return false;
}

WB_ALWAYS_INLINE uint32_t floor_bits(const uint8_t *kinds) {
    return wb_bits(wb_equal(wb_bytes_at(kinds), WB_FLOOR));
}

/* Whether the floor is a maze or a snake: one cell wide, with hardly a loop round a wall. By
 * Euler's formula, those loops are about the edges, less the cells, less the open squares of 2 x 2.
 */
static bool is_maze(const WbBoard *board) {
    const int32_t stride = board->stride;
    int32_t loops = 0;
    int32_t open = 0;
    for (WbSquare square = 0; square + stride + WB_VECTOR_BYTES < board->size && open < 2 * stride;
         square += WB_VECTOR_BYTES) {
        const uint8_t *at = board->kind + square;
        const uint32_t floor = floor_bits(at);
        const uint32_t across = floor & floor_bits(at + 1);
        const uint32_t down = floor & floor_bits(at + stride);
        open += __builtin_popcount(across & down & floor_bits(at + stride + 1));
        loops += __builtin_popcount(across | down << WB_VECTOR_BYTES) - __builtin_popcount(floor);
    }
    return open < 2 * stride && abs(loops - open) < stride / 4;
}

/* A guess from the straight distance for each break, or 0 for none. A way round is about as long as
 * that among scattered walls, and grows with its square in a maze. */
static int32_t first_price(Pricing *pricing, bool maze) {
    int32_t stretch = distance_of(pricing->search) / (pricing->breaks + 1);
    int32_t price = wb_max(1, stretch / 4);
    if (looks_unpromising(pricing, price)) {
        pricing->last_work = 0;
        return 0;
    }
    return maze ? wb_min(wb_max(price, stretch * stretch / 64), WB_MAX_PRICE) : price;
}

/* The next price to try, or 0 when none would give a better bound. */
static int32_t next_price(const Pricing *pricing) {
    const Sample *over = &pricing->over;
    const Sample *within = &pricing->within;
    int32_t price = 0;
    if (within->price == 0) {
        price = extrapolate(pricing, *over);
    } else if (within->breaks == pricing->breaks) {
        return 0;
    } else if (over->price == 0) {
        price = extrapolate(pricing, *within);
    } else {
        /* Where the two routes cost the same, rounded up: there a mix of them may use exactly K. */
        int32_t more_breaks = over->breaks - within->breaks;
        price = (within->ticks - over->ticks + more_breaks - 1) / more_breaks;
    }
    price += price & pricing->day_night;
    int32_t too_high = within->price != 0 ? within->price : WB_MAX_PRICE + 1;
    return price > over->price && price < too_high ? price : 0;
}

static bool sweep_within(Pricing *pricing, int32_t most_ticks, int64_t most_work) {
    WbSearch *search = pricing->search;
    pricing->sweep.most_ticks = wb_min(most_ticks, search->best.ticks);
    pricing->sweep.guide_count =
        pricing->sweep.most_ticks < WB_NEVER ? wb_min(pricing->fields, 2) : 0;
    return wb_sweep_to_exit(&pricing->sweep, search, most_work);
}

/* Sweeps with a growing allowance, while that looks likely to cost less than `most_work`. */
static void deepen(Pricing *pricing, int64_t most_work) {
    WbSearch *search = pricing->search;
    const int64_t least_left = work_left(pricing) - most_work;
    const int32_t price = pricing->guides[(pricing->fields + 1) % 2].price;
    int32_t allowance = 2 + price / (pricing->breaks < LEAST_PRICED_BREAKS ? 4 : 16);
    for (int64_t left = most_work; !wb_finished(search) && left > 0;) {
        if (!sweep_within(pricing, search->bound + allowance, left)) {
            break;
        }
        int64_t cost = left - (work_left(pricing) - least_left);
        left -= cost;
        /* Once a sweep costs as much as a field, the next one costs little less than the last. */
        allowance = wb_min(allowance, WB_NEVER / 4) * (cost > search->board.size / 4 ? 3 : 2);
    }
}

/* Proves that there is no route, or else keeps later sweeps off the ways that need too many walls.
 */
static void count_walls(Pricing *pricing) {
    if (!pricing->sweep.walls_ahead) {
        pricing->sweep.walls_ahead = wb_walls_to_exit(pricing->search, 0, &pricing->arena);
    }
}

/* With few breaks the plain sweep is cheap, so prices that still break too much give way to it: at
 * once among thick walls, and else when raising the price has brought no route within K near. */
static bool is_unpromising(const Pricing *pricing, int32_t tries, int32_t breaks) {
    if (pricing->breaks > FEW_BREAKS || breaks <= pricing->breaks) {
        return false;
    }
    const WbSearch *search = pricing->search;
    float excess = (float)breaks / (float)pricing->breaks - 1;
    bool is_far =
        pricing->within.price == 0 ? tries >= 2 && excess > 0.3F : tries >= 3 && excess > 2;
    return is_far || is_among_thick_walls(
                         damage_of(&search->board, wb_start(search), &pricing->moves), excess);
}

/* Homes in on the price that uses K breaks, and tries a sweep whenever it is near. */
static void find_price(Pricing *pricing, int32_t price) {
    WbSearch *search = pricing->search;
    const int32_t size = search->board.size;
    const int32_t near = pricing->breaks < LEAST_PRICED_BREAKS ? 1 : 2 + pricing->breaks / 4;
    for (int32_t tries = 1; price != 0 && tries <= MOST_FIELDS && !wb_finished(search); tries++) {
        int32_t breaks = sample(pricing, price);
        pricing->last_work = is_unpromising(pricing, tries, breaks) ? 0 : pricing->last_work;
        price = work_left(pricing) > 0 ? next_price(pricing) : 0;
        if (price != 0 && abs(breaks - pricing->breaks) <= near) {
            deepen(pricing, size / 2);
        }
        if ((tries == 3 || price == 0) && !wb_finished(search) && search->best.ticks == WB_NEVER &&
            work_left(pricing) > size) {
            count_walls(pricing);
        }
    }
}

/* Prices that know nothing of waiting cannot prove a route that waits often. */
static void allow_for_waits(Pricing *pricing) {
    WbSearch *search = pricing->search;
    int32_t price = pricing->within.price;
    if (price <= CHEAP) {
        wb_astar_unlimited(search); /* the shortest route of all may well be within K */
    }
    if (!wb_finished(search) && search->best.ticks - search->moves.count >= MANY_WAITS) {
        pricing->day_night = true;
        pricing->over.price = pricing->within.price = 0;
        find_price(pricing, wb_max(2, price - price % 2));
    }
}

/* With K = 0 the right price is known, and one field is exact. */
static void walk_round_walls(Pricing *pricing) {
    WbSearch *search = pricing->search;
    const WbDistanceField *field = fill(pricing, WB_SOLID, wb_start(search), wb_exit(search));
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
    /* A plain sweep enters a cell at most K + 1 times. A field enters it once. */
    const int64_t may_waste = (int64_t)search->board.size * (pricing.breaks + 8) / 5;
    pricing.last_work = search->budget->timer.work + may_waste;
    const bool maze = pricing.breaks >= LEAST_PRICED_BREAKS_IN_A_MAZE &&
                      search->board.size > WB_SMALL_BOARD && is_maze(&search->board);
    if (pricing.breaks == 0) {
        walk_round_walls(&pricing);
    } else if (maze || pricing.breaks >= LEAST_PRICED_BREAKS) {
        find_price(&pricing, first_price(&pricing, maze));
        if (!wb_finished(search) && search->rules.day_night && pricing.within.price != 0 &&
            work_left(&pricing) > search->board.size) {
            allow_for_waits(&pricing);
        }
        if (pricing.last_work != 0) {
            deepen(&pricing,
                   (work_left(&pricing) > 0 ? work_left(&pricing) : 0) + search->board.size);
        }
    }
    if (!wb_finished(search) && pricing.breaks > WB_MAX_BLOCK_BREAKS) {
        sweep_within(&pricing, WB_NEVER, INT64_MAX);
    }
    wb_arena_release(&pricing.arena);
    if (!wb_finished(search)) {
        wb_solve_by_blocks(search);
    }
}
