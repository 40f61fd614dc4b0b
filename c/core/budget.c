#include "core/budget.h"

void wb_stop(WbBudget *budget, WbLimit limit) {
    if (!wb_stopped(budget)) {
        budget->stopped_by = limit;
    }
}

void wb_budget_look(WbBudget *budget) {
    if (wb_timer_look(&budget->timer) ||
        (budget->most_work != 0 && budget->timer.work >= budget->most_work)) {
        wb_stop(budget, WB_LIMIT_TIME);
    }
    if (budget->checkpoint && !wb_stopped(budget)) {
        budget->checkpoint(budget->context);
    }
}

void *wb_claim(WbBudget *budget, WbArena *arena, void *block, size_t count, size_t size) {
    void *claimed = wb_resize(arena, block, count, size);
    if (!claimed) {
        wb_stop(budget, WB_LIMIT_MEMORY);
    }
    return claimed;
}

void *wb_grow(WbBudget *budget, WbArena *arena, void *block, int32_t *capacity, int64_t wanted,
              size_t size) {
    int64_t roomy = wanted + wanted / 2 + 64;
    void *grown =
        wb_claim(budget, arena, block, roomy <= INT32_MAX ? (size_t)roomy : SIZE_MAX, size);
    if (!grown) {
        return block;
    }
    *capacity = (int32_t)roomy;
    return grown;
}
