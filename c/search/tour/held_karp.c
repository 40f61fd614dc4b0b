/* Held-Karp over (items missing, last stop, breaks used). Arriving sooner never hurts, as the
 * walker can wait, so each such state needs only its fewest ticks.
 *
 * The whole table is too large for 20 items, so only states that can still matter are made. Two
 * plain Held-Karp tables tell which: the fewest breaks that finishing needs, and the least
 * ticks + price * breaks, which less price * breaks left is a lower bound on the ticks to come. */
#include "search/tour/held_karp.h"

#include "search/grid/flood.h"
#include "search/grid/radix_sort.h"

typedef struct {
    uint32_t missing;
    int32_t stop;
    WbCost cost;
    int32_t estimate;
    int32_t parent;
} State;

typedef struct {
    const WbPlanner *planner;
    WbBudget *budget;
    WbArena arena;
    int32_t most_ticks;
    WB_LIST(State) states; /* layer after layer */
    WB_LIST(State) arrivals;
    WbRanking ranking;
    int32_t least_dropped;
} Plan;

/* The cheapest way along a leg at any time of day. A negative price counts breaks alone. */
static WbCost cheapest_way(const WbSurvey *survey, int32_t from, int32_t to, int32_t price) {
    WbCost best = {WB_NEVER, 0};
    for (int32_t phase = 0; phase < survey->phases; phase++) {
        const WbWays *ways = &survey->ways[phase][from][to];
        for (int32_t index = 0; index < ways->count; index++) {
            WbCost way = ways->at[index];
            if (price < 0 || way.ticks + price * way.breaks < best.ticks + price * best.breaks) {
                best = way;
            }
        }
    }
    return best;
}

static WbLegCosts leg_costs(const WbPlanner *planner, int32_t price) {
    WbLegCosts legs = {.item_count = planner->search->item_count};
    for (int32_t from = 0; from <= legs.item_count; from++) {
        for (int32_t to = 0; to < legs.item_count + 2; to++) {
            WbCost way = cheapest_way(planner->survey, from, to, price);
            int32_t cost = price < 0 ? way.breaks : way.ticks + price * way.breaks;
            legs.cost[from][to] = way.ticks == WB_NEVER ? WB_NEVER : wb_min(cost, WB_NEVER);
        }
    }
    return legs;
}

/* Whether a good tour at this price keeps within K. */
static bool is_frugal(const WbPlanner *planner, int32_t price) {
    WbLegCosts legs = leg_costs(planner, price);
    WbOrder order = wb_good_order(&legs, planner->search->budget);
    int32_t breaks = 0;
    for (int32_t leg = 0; leg < order.legs; leg++) {
        breaks +=
            cheapest_way(planner->survey, order.stops[leg], order.stops[leg + 1], price).breaks;
    }
    return breaks <= planner->search->rules.breaks;
}

/* Any price gives true bounds; the lowest at which tours keep within K gives the closest. */
static int32_t fair_price(const WbPlanner *planner) {
    int32_t price = 0;
    while (price < WB_MAX_PRICE / 2 && !is_frugal(planner, price)) {
        price += 1 + price / 3;
    }
    return price;
}

static bool is_all_zero(const WbLegCosts *legs) {
    int32_t any = 0;
    for (int32_t to = 0; to < legs->item_count + 2; to++) {
        any |= legs->cost[legs->item_count][to];
    }
    return any == 0;
}

bool wb_planner_begin(WbPlanner *planner, const WbSearch *search, const WbSurvey *survey,
                      WbArena *arena) {
    *planner = (WbPlanner){.search = search, .survey = survey};
    WbLegCosts legs = leg_costs(planner, -1);
    if (!is_all_zero(&legs) && !wb_held_karp(&planner->breaks, &legs, search->budget, arena)) {
        return false;
    }
    planner->price = fair_price(planner);
    legs = leg_costs(planner, planner->price);
    return wb_held_karp(&planner->priced, &legs, search->budget, arena);
}

/* A lower bound on the ticks of any itinerary through `state`. */
static int32_t estimate(const WbPlanner *planner, const State *state) {
    int64_t breaks_left = (int64_t)planner->search->rules.breaks - state->cost.breaks;
    if (state->stop > planner->search->item_count) {
        return breaks_left < 0 ? WB_NEVER : state->cost.ticks;
    }
    int32_t needed =
        planner->breaks.rest ? wb_rest_cost(&planner->breaks, state->missing, state->stop) : 0;
    if (needed > breaks_left || needed == WB_NEVER) {
        return WB_NEVER;
    }
    int64_t rest =
        wb_rest_cost(&planner->priced, state->missing, state->stop) - planner->price * breaks_left;
    return wb_min(state->cost.ticks + (rest > 0 ? (int32_t)rest : 0), WB_NEVER);
}

static bool go_to(Plan *plan, int32_t parent, int32_t stop) {
    const WbSurvey *survey = plan->planner->survey;
    const State *from = &plan->states.at[parent];
    const WbWays *ways = &survey->ways[from->cost.ticks % survey->phases][from->stop][stop];
    if (!wb_spend(plan->budget, 4 * ways->count) ||
        !WB_RESERVE(plan->budget, &plan->arena, plan->arrivals, ways->count)) {
        return false;
    }
    for (int32_t index = 0; index < ways->count; index++) {
        WbCost way = ways->at[index];
        WbCost cost = {from->cost.ticks + way.ticks, from->cost.breaks + way.breaks};
        State state = {from->missing & ~(1U << stop), stop, cost, 0, parent};
        state.estimate = wb_max(estimate(plan->planner, &state), from->estimate);
        if (state.estimate <= plan->most_ticks) {
            plan->arrivals.at[plan->arrivals.count++] = state;
        } else {
            plan->least_dropped = wb_min(plan->least_dropped, state.estimate);
        }
    }
    return true;
}

static bool outdoes(const State *a, const State *b) {
    return a->missing == b->missing && a->stop == b->stop && a->cost.ticks <= b->cost.ticks &&
           a->cost.breaks <= b->cost.breaks;
}

/* Makes a layer of the most promising arrivals that no earlier one outdoes. */
static bool admit(Plan *plan, int32_t width) {
    int32_t count = plan->arrivals.count;
    int32_t room = wb_min(count, width);
    if (!wb_ranking_reset(&plan->ranking, count, plan->budget, &plan->arena) ||
        !WB_RESERVE(plan->budget, &plan->arena, plan->states, room)) {
        return false;
    }
    for (int32_t index = 0; index < count; index++) {
        const State *state = &plan->arrivals.at[index];
        wb_rank(&plan->ranking, (uint32_t)state->estimate, index);
    }
    /* A hash table of the layer, by items missing and stop, chained through `next`. */
    int32_t buckets = 2 * room + 1;
    int32_t *heads = WB_CLAIM(plan->budget, &plan->arena, int32_t, buckets + room);
    if (!heads || !wb_ranking_sort(&plan->ranking, plan->budget)) {
        return false;
    }
    int32_t *next = heads + buckets;
    for (int32_t bucket = 0; bucket < buckets; bucket++) {
        heads[bucket] = -1;
    }
    State *layer = plan->states.at + plan->states.count;
    int32_t kept = 0;
    for (int32_t place = 0; place < count && wb_spend(plan->budget, 8); place++) {
        const State *state = &plan->arrivals.at[plan->ranking.entries.at[place].index];
        uint32_t hash = (state->missing << 5 | (uint32_t)state->stop) * 0x9E3779B1U;
        int32_t *head = &heads[(uint64_t)hash * (uint32_t)buckets >> 32];
        int32_t rival = *head;
        while (rival >= 0 && !outdoes(&layer[rival], state)) {
            rival = next[rival];
        }
        if (rival < 0 && kept == room) {
            plan->least_dropped = wb_min(plan->least_dropped, state->estimate);
            break;
        }
        if (rival < 0) {
            next[kept] = *head;
            *head = kept;
            layer[kept++] = *state;
        }
    }
    plan->states.count += kept;
    wb_free(&plan->arena, heads);
    return !wb_stopped(plan->budget);
}

/* Follows the states from `first` on by one more leg. */
static bool extend(Plan *plan, int32_t first, int32_t width) {
    int32_t exit = plan->planner->search->item_count + 1;
    plan->arrivals.count = 0;
    for (int32_t index = first; index < plan->states.count; index++) {
        uint32_t missing = plan->states.at[index].missing;
        for (uint32_t stops = missing ? missing : 1U << exit; stops != 0; stops &= stops - 1) {
            if (!go_to(plan, index, __builtin_ctz(stops))) {
                return false;
            }
        }
    }
    return admit(plan, width);
}

/* The best itinerary that ends in a state from `first` on. */
static WbItinerary best_ending(const Plan *plan, int32_t first) {
    WbItinerary itinerary = {.cost = {WB_NEVER, 0}};
    const State *best = NULL;
    for (int32_t index = first; index < plan->states.count; index++) {
        const State *state = &plan->states.at[index];
        if (!best ||
            (state->cost.ticks == best->cost.ticks && state->cost.breaks < best->cost.breaks)) {
            best = state;
        }
    }
    if (best) {
        itinerary.cost = best->cost;
        itinerary.order.legs = (uint8_t)(plan->planner->search->item_count + 1);
        for (int32_t leg = itinerary.order.legs - 1; leg >= 0; leg--) {
            const State *parent = &plan->states.at[best->parent];
            itinerary.order.stops[leg] = (uint8_t)parent->stop;
            itinerary.order.stops[leg + 1] = (uint8_t)best->stop;
            itinerary.breaks[leg] = best->cost.breaks - parent->cost.breaks;
            best = parent;
        }
    }
    itinerary.bound = wb_min(itinerary.cost.ticks, plan->least_dropped);
    return itinerary;
}

WbItinerary wb_plan(const WbPlanner *planner, int32_t most_ticks, int32_t width) {
    int32_t items = planner->search->item_count;
    WbBudget *budget = planner->search->budget;
    Plan plan = {.planner = planner,
                 .budget = budget,
                 .arena = wb_arena(budget->memory),
                 .most_ticks = wb_min(most_ticks, WB_NEVER - 1),
                 .least_dropped = WB_NEVER};
    bool going = WB_RESERVE(budget, &plan.arena, plan.states, 1);
    if (going) {
        plan.states.at[plan.states.count++] = (State){.missing = (1U << items) - 1, .stop = items};
    }
    int32_t first = 0;
    for (int32_t leg = 0; going && leg <= items; leg++) {
        int32_t next_first = plan.states.count;
        going = extend(&plan, first, width);
        first = next_first;
    }
    WbItinerary itinerary =
        going ? best_ending(&plan, first) : (WbItinerary){.cost = {WB_NEVER, 0}};
    wb_arena_release(&plan.arena);
    return itinerary;
}
