#include "hunt/judge/growth.h"

#include <math.h>

enum { REQUIRED_CELLS = 1024, FEWEST_CELLS_TO_COUNT = 4096 };

/* Four times the states in four times the time would be 1. */
static const double STEEP = 2.2, LEAST_STEEP_SECONDS = 0.3;

/* Multiplying a shorter reading would multiply its noise. */
static const double LEAST_SECONDS_TO_SCALE = 0.05;

/* `worth` is the judge's seconds that a quick hunt lets a right solution spend on one map. */
static const struct {
    int32_t first_cells;
    double worth;
} PLANS[WB_SHAPE_COUNT] = {
    [WB_SHAPE_OPEN] = {64, 0.35},          [WB_SHAPE_BANDS] = {64, 0.05},
    [WB_SHAPE_WALLS] = {64, 0.08},         [WB_SHAPE_SNAKE] = {1024, 0.55},
    [WB_SHAPE_THIN_SNAKE] = {1024, 0.025}, [WB_SHAPE_ROW] = {4096, INFINITY},
    [WB_SHAPE_COLUMN] = {4096, INFINITY},  [WB_SHAPE_LANE] = {4096, 0.13},
    [WB_SHAPE_NOISE] = {1024, 0.025},      [WB_SHAPE_MAZE] = {1024, 0.025},
    [WB_SHAPE_CAVES] = {1024, 0.025},      [WB_SHAPE_SOLID] = {256, 0.025},
};

static WbGrowthStep step_of(const WbGrowth *growth, const WbProblem *problem, WbShape shape) {
    const WbSeries *series = &growth->series[shape];
    int32_t limit = wb_shape_limit(problem, shape);
    int32_t cells = PLANS[shape].first_cells << 2 * series->sizes;
    bool required = shape <= WB_SHAPE_WALLS && cells <= REQUIRED_CELLS;
    cells = cells + cells / 4 >= limit ? limit : cells;
    double factor = series->last.cells ? (double)cells / series->last.cells : 0;
    return (WbGrowthStep){shape, cells, factor * series->last.states, factor * series->last.seconds,
                          required};
}

static bool is_steep(const WbSeries *series) {
    return series->last.seconds > LEAST_STEEP_SECONDS &&
           series->last.seconds * series->before.states >
               STEEP * series->before.seconds * series->last.states;
}

bool wb_next_growth_step(const WbGrowth *growth, const WbProblem *problem, WbGrowthStep *step) {
    bool found = false;
    for (WbShape shape = 0; shape < WB_SHAPE_COUNT; shape++) {
        if (!growth->series[shape].closed) {
            WbGrowthStep other = step_of(growth, problem, shape);
            bool sooner =
                !found || (growth->longest_first ? PLANS[shape].worth > PLANS[step->shape].worth
                                                 : other.cells < step->cells);
            *step = sooner ? other : *step;
            found = true;
            if (is_steep(&growth->series[shape])) {
                *step = other;
                break;
            }
        }
    }
    return found;
}

/* How many times as many entries are moved for four times the cells, as the queue is as long as the
 * map's area, as its side, or short. In doubt, the lower is taken. */
static double growth_of_moves(const WbSeries *series) {
    double seen = 1.1 * series->last.moved_entries / series->before.moved_entries;
    return seen >= 16 ? 16 : seen >= 8 ? 8 : 4;
}

static WbCost forecast_of(const WbGrowth *growth, const WbProblem *problem, WbShape shape) {
    const WbSeries *series = &growth->series[shape];
    WbCost last = series->last;
    WbCost before = series->before;
    int32_t limit = wb_shape_limit(problem, shape);
    /* Only where a search visits nearly every state does one size tell of another. */
    if (shape > WB_SHAPE_WALLS || before.cells == 0 || last.cells >= limit) {
        return last;
    }
    double bytes_per_cell = fmax(last.bytes - before.bytes, 0) / (last.cells - before.cells);
    last.bytes += bytes_per_cell * (limit - last.cells);
    last.seconds *= last.seconds >= LEAST_SECONDS_TO_SCALE ? (double)limit / last.cells : 1;
    if (last.cells >= FEWEST_CELLS_TO_COUNT && before.moved_entries > 0) {
        int32_t cells = last.cells;
        for (; 4 * cells <= limit + limit / 8; cells *= 4) {
            last.moved_entries *= growth_of_moves(series);
        }
        last.moved_entries *= (double)limit / cells;
    }
    return last;
}

bool wb_is_worth_taking(const WbGrowth *growth, const WbProblem *problem, WbGrowthStep step,
                        WbLanguage language, double slowdown) {
    WbAllowance allowance = wb_allowance(problem, language);
    WbCost forecast = forecast_of(growth, problem, step.shape);
    /* JavaScript's `shift()` turns slow all at once, on a queue that only the largest map fills. */
    bool has_cliff = step.shape == WB_SHAPE_OPEN && language == WB_LANGUAGE_JAVASCRIPT;
    double worth = PLANS[step.shape].worth * (has_cliff ? 2 : 1);
    return step.states * wb_seconds_per_state(language) <= worth ||
           is_steep(&growth->series[step.shape]) ||
           forecast.seconds / slowdown > WB_TIME_MARGIN * allowance.seconds * allowance.speedup ||
           forecast.bytes > allowance.megabytes * WB_MEGABYTE;
}

void wb_finish_growth_step(WbGrowth *growth, const WbProblem *problem, WbGrowthStep step,
                           const WbCost *cost) {
    WbSeries *series = &growth->series[step.shape];
    series->sizes++;
    series->closed = step.cells == wb_shape_limit(problem, step.shape);
    if (cost && cost->cells > series->last.cells) {
        series->before = series->last;
        series->last = *cost;
    }
}

void wb_leave_out(WbGrowth *growth, WbGrowthStep step) {
    growth->series[step.shape].closed = growth->left_out = true;
}

static bool has_reached(const WbGrowth *growth, const WbProblem *problem, WbShape shape,
                        int32_t cells) {
    int32_t sizes = growth->series[shape].sizes;
    int32_t last = sizes > 0 ? PLANS[shape].first_cells << 2 * (sizes - 1) : 0;
    return last >= cells || last + last / 4 >= wb_shape_limit(problem, shape);
}

bool wb_has_required_steps(const WbGrowth *growth, const WbProblem *problem) {
    return has_reached(growth, problem, WB_SHAPE_OPEN, REQUIRED_CELLS) &&
           has_reached(growth, problem, WB_SHAPE_WALLS, REQUIRED_CELLS);
}

bool wb_is_steep(const WbGrowth *growth, const WbProblem *problem) {
    bool steep = false;
    for (WbShape shape = 0; shape < WB_SHAPE_COUNT; shape++) {
        steep |=
            is_steep(&growth->series[shape]) && !has_reached(growth, problem, shape, INT32_MAX);
    }
    return steep;
}

WbCost wb_forecast(const WbGrowth *growth, const WbProblem *problem) {
    WbCost most = {0};
    for (WbShape shape = 0; shape < WB_SHAPE_COUNT; shape++) {
        WbCost cost = forecast_of(growth, problem, shape);
        most.seconds = fmax(most.seconds, cost.seconds);
        most.bytes = fmax(most.bytes, cost.bytes);
        most.moved_entries = fmax(most.moved_entries, cost.moved_entries);
    }
    return most;
}
