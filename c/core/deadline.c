#include "core/deadline.h"

enum { WORK_BETWEEN_LOOKS = 1 << 16 };

static bool has_clock(const WbLimits *limits) {
    return limits && limits->now;
}

WbDeadline wb_deadline(const WbLimits *limits) {
    WbDeadline deadline = {.limits = limits, .next_look = WORK_BETWEEN_LOOKS};
    if (has_clock(limits)) {
        deadline.end = limits->now(limits->context) + limits->seconds;
    }
    return deadline;
}

bool wb_deadline_look(WbDeadline *deadline) {
    const WbLimits *limits = deadline->limits;
    deadline->next_look = deadline->work + WORK_BETWEEN_LOOKS;
    if (!deadline->passed && has_clock(limits)) {
        /* Written so that a NaN limit has passed, and cannot run for ever. */
        deadline->passed = !(limits->now(limits->context) < deadline->end);
    }
    return deadline->passed;
}

WbLimits wb_time_left(const WbDeadline *deadline) {
    const WbLimits *limits = deadline->limits;
    if (!has_clock(limits)) {
        return (WbLimits){0};
    }
    double seconds = deadline->end - limits->now(limits->context);
    return (WbLimits){.now = limits->now, .seconds = seconds, .context = limits->context};
}
