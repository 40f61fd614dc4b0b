/* No items: try what is cheapest first. Each step is exact or leaves the search open. */
#include "search/path/path.h"

#include "search/grid/fewest_walls.h"
#include "search/grid/sweep.h"
#include "search/path/astar.h"
#include "search/path/priced_path.h"

enum {
    /* Below this many squares or re-entries, nothing beats plain A*. */
    SMALL = 1 << 14,
    /* With a K this large the probe would give up before it learnt anything. */
    MOST_PROBED_BREAKS = 64,
};

void wb_solve_path(WbSearch *search) {
    int32_t size = search->board.size;
    if (size > SMALL && search->rules.breaks < MOST_PROBED_BREAKS) {
        /* A search from the start covers the whole map before it learns that the exit is sealed in.
         * A short look outwards from the exit shows it at once. */
        WbArena scratch = wb_arena(search->budget->memory);
        wb_walls_to_exit(search, size / 256, &scratch);
        wb_arena_release(&scratch);
    }
    if (!wb_finished(search)) {
        wb_astar(search, wb_max(SMALL, size / 128));
    }
    if (!wb_finished(search)) {
        wb_solve_priced_path(search);
    }
}

/* With no break to spare, the counts of walls let a sweep enter each cell just once. */
void wb_solve_fewest_walls_path(WbSearch *search) {
    WbArena scratch = wb_arena(search->budget->memory);
    WbSweep sweep = {.search = search, .arena = &scratch};
    sweep.walls_ahead = wb_walls_to_exit(search, 0, &scratch);
    if (sweep.walls_ahead) {
        search->rules.breaks = sweep.walls_ahead[wb_start(search)];
        wb_sweep_to_exit(&sweep, search, INT64_MAX);
    }
    wb_arena_release(&scratch);
}
