/* One arena for all the tests of a file. */
#ifndef WB_TESTS_FIXTURE_H
#define WB_TESTS_FIXTURE_H

#include "wallbreaker.h"

static WbMemory memory = {.budget = WB_DEFAULT_MEMORY_BYTES};
static WbArena arena = {.memory = &memory};

/* A teardown that empties the arena, and fails if any other memory is still in use. */
static inline int release(void **state) {
    (void)state;
    wb_arena_release(&arena);
    return memory.used != 0;
}

#endif
