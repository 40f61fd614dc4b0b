/* Memory, time and checks for a call from JavaScript. */
#include "wasm/host.h"

#include <string.h>

#include "core/arena.h"

enum { LAYOUT_VERSION = 1 };

WB_IMPORT("now") double host_now(void);

static WbMemory memory = {.budget = WB_DEFAULT_MEMORY_BYTES};
static WbArena arena = {.memory = &memory};

WbArena *host_arena(void) {
    return &arena;
}

bool host_holds(const void *start, uint64_t bytes) {
    return (uintptr_t)start + bytes <= WB_MEMORY_BYTES;
}

WbLevel host_puzzle(const WbLevel *puzzle) {
    WbLevel copy = {0};
    memcpy(&copy, puzzle, sizeof(WbPuzzle));
    copy.rules.day_night = ((const uint8_t *)puzzle)[offsetof(WbLevel, rules.day_night)] != 0;
    if (!host_holds(copy.grid, (uint64_t)(uint32_t)copy.rows * (uint32_t)copy.cols)) {
        copy.grid = NULL;
    }
    return copy;
}

static double now(void *context) {
    (void)context;
    return host_now();
}

WbLimits host_limits(double seconds) {
    return (WbLimits){.now = now, .seconds = seconds};
}

/* Defined so that Emscripten does not import it: JavaScript takes a new view for each access. */
void emscripten_notify_memory_growth(size_t index) {
    (void)index;
}

WB_EXPORT int32_t layout_version(void) {
    return LAYOUT_VERSION;
}

/* Frees the last call's memory and gives the next one `budget` bytes; 0 means the default. */
WB_EXPORT void begin(size_t budget) {
    wb_arena_release(&arena);
    memory = (WbMemory){.budget = budget ? budget : WB_DEFAULT_MEMORY_BYTES};
}

/* Room that lasts until the next `begin`, aligned for any type; NULL past the budget. */
WB_EXPORT void *allocate(size_t bytes) {
    return wb_alloc(&arena, bytes, 1);
}

/* The most bytes held at once since `begin`. */
WB_EXPORT size_t peak_memory(void) {
    return memory.peak;
}

WB_EXPORT WbDefect defect(const WbLevel *puzzle) {
    WbLevel copy = host_puzzle(puzzle);
    return wb_level_defect(&copy);
}

WB_EXPORT const char *defect_message(const WbLevel *puzzle) {
    return wb_defect_message(defect(puzzle));
}
