/* The large cases of a hunt: each shape at sizes that grow fourfold, and what they tell of the
 * program's time and memory on the judge's largest map.
 *
 * A quick hunt stops a shape at a number of states that depends on the language and on how much the
 * shape can show, and never on the clock. It goes on past that only while the time grows much
 * faster than the map, or the time or memory is heading for a failure. */
#ifndef WB_HUNT_JUDGE_GROWTH_H
#define WB_HUNT_JUDGE_GROWTH_H

#include "hunt/cases/generators.h"
#include "hunt/judge/limits.h"

/* What a run that passed has cost. `seconds` leaves out what the program spends on any map. */
typedef struct {
    int32_t cells, states;
    double seconds, bytes, moved_entries;
} WbCost;

typedef struct {
    WbCost last, before; /* all zero until there is one */
    int32_t sizes;       /* that are done with */
    bool closed;
} WbSeries;

/* Start one as all zero. It holds no pointers. */
typedef struct {
    WbSeries series[WB_SHAPE_COUNT];
    bool left_out;      /* some shape, below its limit */
    bool longest_first; /* shape by shape, and not size by size */
} WbGrowth;

typedef struct {
    WbShape shape;
    int32_t cells;
    double states, seconds; /* as foreseen from the last size; 0 for the first */
    bool required;          /* no pass is earned without it */
} WbGrowthStep;

/* The next of a shape whose time is steep, or else the smallest. False if every shape is closed. */
bool wb_next_growth_step(const WbGrowth *growth, const WbProblem *problem, WbGrowthStep *step);

/* Whether a quick hunt takes it. */
bool wb_is_worth_taking(const WbGrowth *growth, const WbProblem *problem, WbGrowthStep step,
                        WbLanguage language, double slowdown);

/* The program passed on it. `cost` is NULL if it made no legal case, or one already tried. */
void wb_finish_growth_step(WbGrowth *growth, const WbProblem *problem, WbGrowthStep step,
                           const WbCost *cost);

/* Neither it nor any larger one of its shape is to be tried. */
void wb_leave_out(WbGrowth *growth, WbGrowthStep step);

bool wb_has_required_steps(const WbGrowth *growth, const WbProblem *problem);

/* Whether some shape was left while its time grew much faster than the map. */
bool wb_is_steep(const WbGrowth *growth, const WbProblem *problem);

/* The most that any shape would cost at its largest, if each further cell costs what the last did.
 * The moved entries are a count, free of noise, so they keep the growth that they have shown. */
WbCost wb_forecast(const WbGrowth *growth, const WbProblem *problem);

#endif
