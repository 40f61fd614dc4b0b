/* Items, with K = 0 or walls that close. Legs then affect each other only through the breaks left
 * and the time of day, so the grid is searched once from each stop (survey.c), the order is chosen
 * without the grid (itinerary.c), and only the chosen legs are traced. */
#include "search/tour/tour.h"

#include <string.h>

#include "search/path/path.h"
#include "search/tour/held_karp.h"
#include "search/tour/heuristic.h"

enum {
    FIRST_WIDTH = 1024,
    /* With this many breaks a survey is slow, and K may well be more than the tour needs. */
    MANY_BREAKS = 32,
    SLOW_WORK = 1 << 23,
};

static void trace(WbSearch *search, const WbItinerary *itinerary, bool free_breaks) {
    WbArena scratch = wb_arena(search->budget->memory);
    WbMoves moves = {0};
    int32_t elapsed = 0;
    bool going = true;
    for (int32_t leg = 0; going && leg < itinerary->order.legs; leg++) {
        WbRuleSet rules = search->rules;
        rules.breaks = free_breaks ? WB_MAX_BREAKS : itinerary->breaks[leg];
        rules.walls = WB_WALLS_CLOSE;
        WbSearch part = wb_search_variant(search, rules);
        part.item_count = 0;
        part.stops[0] = search->stops[itinerary->order.stops[leg]];
        part.stops[1] = search->stops[itinerary->order.stops[leg + 1]];
        part.elapsed = elapsed;
        wb_solve_path(&part);
        going = !wb_stopped(search->budget) &&
                WB_RESERVE(search->budget, &scratch, moves, part.moves.count);
        if (going && moves.at) {
            memcpy(moves.at + moves.count, part.moves.at, (size_t)part.moves.count);
            moves.count += part.moves.count;
            elapsed += part.best.ticks;
        }
        wb_search_end(&part);
    }
    if (going) {
        wb_offer(search, &moves);
    }
    wb_arena_release(&scratch);
}

/* Offers ever better routes. Returns whether the last of them is the shortest under `close`. */
static bool plan(WbSearch *search, bool free_breaks, WbArena *arena) {
    bool closes = search->rules.walls == WB_WALLS_CLOSE;
    const WbSurvey *survey = wb_survey(search, free_breaks, arena);
    WbPlanner planner;
    if (survey && survey->stranded) {
        wb_raise_bound(search, WB_NEVER); /* open holes bring no stop nearer to the start */
        return true;
    }
    if (!survey || !wb_planner_begin(&planner, search, survey, arena)) {
        return false;
    }
    int32_t most_ticks = search->best.ticks;
    for (int32_t width = FIRST_WIDTH; !wb_finished(search); width *= 4) {
        WbItinerary itinerary = wb_plan(&planner, most_ticks, width);
        if (itinerary.cost.ticks <= wb_min(most_ticks, WB_NEVER - 1)) {
            most_ticks = itinerary.cost.ticks;
            trace(search, &itinerary, free_breaks);
        }
        if (closes) {
            wb_raise_bound(search, itinerary.bound);
        }
        if (itinerary.bound >= most_ticks) {
            return itinerary.bound >= search->best.ticks;
        }
    }
    return false;
}

/* Whether the exact answer will take long enough for a rough route to be welcome first. */
static bool is_slow(const WbSearch *search) {
    int64_t layers = (int64_t)wb_min(search->rules.breaks, MANY_BREAKS) + 1;
    int64_t work = search->board.size * layers + (1 << search->item_count);
    return work * search->item_count > SLOW_WORK;
}

void wb_solve_tour(WbSearch *search) {
    WbArena scratch = wb_arena(search->budget->memory);
    if (search->rules.walls == WB_WALLS_CLOSE && is_slow(search)) {
        wb_sketch_tour(search);
    }
    bool done = wb_finished(search) ||
                (search->rules.breaks >= MANY_BREAKS && plan(search, true, &scratch));
    wb_arena_release(&scratch);
    if (!done && !wb_finished(search)) {
        plan(search, false, &scratch);
    }
    wb_arena_release(&scratch);
}
