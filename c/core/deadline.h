/* A time limit that inner loops can afford to check. */
#ifndef WB_CORE_DEADLINE_H
#define WB_CORE_DEADLINE_H

#include "wallbreaker.h"

typedef struct {
    const WbLimits *limits;
    double end;
    int64_t work; /* all that was charged: a clock that runs the same on every machine */
    int64_t next_look;
    bool passed;
} WbDeadline;

/* Starts the clock. `limits` may be NULL, and must outlive the deadline. */
WbDeadline wb_deadline(const WbLimits *limits);

/* Reads the clock now. Once true, always true. */
bool wb_deadline_look(WbDeadline *deadline);

/* Limits that end when the deadline does, with no progress reports. */
WbLimits wb_time_left(const WbDeadline *deadline);

/* Charges `work`, in units of about one cell visited, and says whether time is up. The clock is
 * read only now and then, so a small puzzle is solved under any limit. */
static inline bool wb_out_of_time(WbDeadline *deadline, int64_t work) {
    deadline->work += work;
    return deadline->work >= deadline->next_look ? wb_deadline_look(deadline) : deadline->passed;
}

#endif
