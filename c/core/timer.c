#include "core/timer.h"

enum { WORK_BETWEEN_LOOKS = 1 << 16 };

static bool has_clock(const WbLimits *limits) {
    return limits && limits->now;
}

WbTimer wb_timer(const WbLimits *limits) {
    WbTimer timer = {.limits = limits, .next_look = WORK_BETWEEN_LOOKS};
    if (has_clock(limits)) {
        timer.end = limits->now(limits->context) + limits->seconds;
    }
    return timer;
}

bool wb_timer_look(WbTimer *timer) {
    const WbLimits *limits = timer->limits;
    timer->next_look = timer->work + WORK_BETWEEN_LOOKS;
    if (!timer->passed && has_clock(limits)) {
        /* Written so that a NaN limit has passed, and cannot run for ever. */
        timer->passed = !(limits->now(limits->context) < timer->end);
    }
    return timer->passed;
}

WbLimits wb_time_left(const WbTimer *timer) {
    const WbLimits *limits = timer->limits;
    if (!has_clock(limits)) {
        return (WbLimits){0};
    }
    double seconds = timer->end - limits->now(limits->context);
    return (WbLimits){.now = limits->now, .seconds = seconds, .context = limits->context};
}
