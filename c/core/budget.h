/* The time and memory that one solve may use, shared by all of its searches. Once either runs out
 * the budget stays stopped, and every search unwinds with what it has proved so far. */
#ifndef WB_CORE_BUDGET_H
#define WB_CORE_BUDGET_H

#include "core/arena.h"
#include "core/timer.h"

typedef struct {
    WbMemory *memory;
    WbTimer timer;
    WbLimit stopped_by;
    int64_t most_work;                 /* if not 0, a time limit in counted work */
    void (*checkpoint)(void *context); /* optional; called whenever the clock is read */
    void *context;
} WbBudget;

void wb_budget_look(WbBudget *budget);

/* Stops the budget, unless it has stopped already. */
void wb_stop(WbBudget *budget, WbLimit limit);

static inline bool wb_stopped(const WbBudget *budget) {
    return budget->stopped_by != WB_LIMIT_NONE;
}

/* Charges `work`, in cells visited. False when the search must stop. */
static inline bool wb_spend(WbBudget *budget, int64_t work) {
    budget->timer.work += work;
    if (budget->timer.work >= budget->timer.next_look) {
        wb_budget_look(budget);
    }
    return !wb_stopped(budget);
}

/* wb_resize that stops the budget when it fails. */
void *wb_claim(WbBudget *budget, WbArena *arena, void *block, size_t count, size_t size);

#define WB_CLAIM(budget, arena, Type, count)                                                       \
    ((Type *)wb_claim(budget, arena, NULL, (size_t)(count), sizeof(Type)))

/* A growing array, such as `WB_LIST(int32_t) ticks = {0};`. */
#define WB_LIST(Type)                                                                              \
    struct {                                                                                       \
        Type *at; /* NOLINT(bugprone-macro-parentheses): a type */                                 \
        int32_t count, capacity;                                                                   \
    }

/* Returns the block with room for `wanted` elements, or the same block and capacity on failure. */
void *wb_grow(WbBudget *budget, WbArena *arena, void *block, int32_t *capacity, int64_t wanted,
              size_t size);

/* Makes room in a WB_LIST for `extra` more elements. False when memory has run out. */
#define WB_RESERVE(budget, arena, list, extra)                                                     \
    ((int64_t)(list).count + (extra) <= (list).capacity ||                                         \
     ((list).at = wb_grow(budget, arena, (list).at, &(list).capacity,                              \
                          (int64_t)(list).count + (extra), sizeof *(list).at),                     \
      (list).at && (int64_t)(list).count + (extra) <= (list).capacity))

#endif
