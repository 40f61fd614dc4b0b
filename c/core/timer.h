/* A time limit that inner loops can afford to check. */
#ifndef WB_CORE_TIMER_H
#define WB_CORE_TIMER_H

#include "wallbreaker.h"

typedef struct {
    const WbLimits *limits;
    double end;
    int64_t work; /* all that was charged: a clock that runs the same on every machine */
    int64_t next_look;
    bool passed;
} WbTimer;

/* Starts the clock. `limits` may be NULL, and must outlive the timer. */
WbTimer wb_timer(const WbLimits *limits);

/* Reads the clock now. Once true, always true. */
bool wb_timer_look(WbTimer *timer);

/* Limits that end when the timer does, with no progress reports. */
WbLimits wb_time_left(const WbTimer *timer);

/* Charges `work`, in units of about one cell visited, and says whether time is up. The clock is
 * read only now and then, so a small puzzle is solved under any limit. */
static inline bool wb_out_of_time(WbTimer *timer, int64_t work) {
    timer->work += work;
    return timer->work >= timer->next_look ? wb_timer_look(timer) : timer->passed;
}

#endif
