/* What day and night rule out in the corridors of one order. */
#ifndef WB_SEARCH_STAY_NIGHT_BOUND_H
#define WB_SEARCH_STAY_NIGHT_BOUND_H

#include "search/stay/corridors.h"

/* Returns a lower bound on the ticks of a route in the corridors. `earliest` gets a tick for each
 * node. `queue` has room for two numbers a node. */
int32_t wb_earliest_ticks(const WbCorridors *corridors, int32_t *earliest, int32_t *queue);

/* For a route of at most `most_ticks`, how many ticks before that it must be on each node. */
void wb_ticks_before_end(const WbCorridors *corridors, int32_t most_ticks, int32_t *before_end,
                         int32_t *queue);

/* Working memory for wb_no_timetable_fits: a number a node in each array, and two in `queue`. */
typedef struct {
    const WbCorridors *corridors; /* of a complete order */
    WbBudget *budget;
    int64_t last_work; /* it gives up after this */
    int32_t most_ticks;
    const int32_t *before_end; /* from wb_ticks_before_end */
    int32_t *earliest, *before_stop, *broken, *queue;
} WbTimetables;

/* True only if no route in the corridors has at most `most_ticks`. */
bool wb_no_timetable_fits(const WbTimetables *timetables);

#endif
