/* The textbook search keeps visited[row][col][breaks][day]. But a walker that comes to a cell no
 * sooner and with no more breaks left than another gains nothing: the other could wait and then
 * copy it. So it is enough to keep, for each cell, the most breaks left so far, and to enter again
 * only with more. At night a walker that faces a wall is simply queued again. */
#include "search/grid/sweep.h"

bool wb_sweep_begin(WbSweep *sweep, WbSquare source, int32_t elapsed) {
    const WbBoard *board = &sweep->search->board;
    WbBudget *budget = sweep->search->budget;
    if (!sweep->spare) {
        sweep->spare = WB_CLAIM(budget, sweep->arena, uint16_t, board->size);
    }
    sweep->walkers.count = sweep->trail.count = 0;
    if (!sweep->spare || !WB_RESERVE(budget, sweep->arena, sweep->walkers, 1) ||
        !WB_RESERVE(budget, sweep->arena, sweep->trail, 1)) {
        return false;
    }
    uint16_t *spare = sweep->spare;
    wb_board_fill_counts(board, spare, 0, UINT16_MAX);
    spare[source] = (uint16_t)wb_sweep_breaks(sweep, 0);
    sweep->walkers.at[sweep->walkers.count++] = (WbWalker){source, spare[source], WB_UNMOVED};
    sweep->trail.at[sweep->trail.count++] = WB_UNMOVED;
    sweep->ticks = 0;
    sweep->elapsed = elapsed;
    sweep->least_dropped = WB_NEVER;
    return wb_spend(budget, board->size / 32);
}

/* Moves every walker in every direction, without branching on the map. */
static inline void advance(WbSweep *sweep, const bool night) {
    const WbBoard board = sweep->search->board;
    const int32_t toll = sweep->free_breaks ? 0 : WB_WALL;
    const int32_t count = sweep->walkers.count;
    const int32_t first_entry = sweep->guides ? sweep->trail.count - count : 0;
    uint16_t *most_spare = sweep->spare;
    WbWalker *out = sweep->arriving.at;
    for (int32_t index = 0; index < count; index++) {
        const WbWalker walker = sweep->walkers.at[index];
        int32_t waits = 0;
        for (int32_t direction = 0; direction < WB_DIRECTIONS; direction++) {
            WbSquare next = walker.square + board.step[direction];
            int32_t kind = board.kind[next];
            int32_t spare = walker.spare - (kind & toll);
            int32_t known = most_spare[next];
            int32_t gains = spare > known;
            if (night) {
                waits |= gains & kind;
                gains &= ~kind;
            }
            *out = (WbWalker){next, spare, wb_link(first_entry + index, direction)};
            out += gains;
            most_spare[next] = (uint16_t)(known + ((spare - known) & -gains));
        }
        *out = walker;
        out += waits;
    }
    sweep->arriving.count = (int32_t)(out - sweep->arriving.at);
}

/* A route with b breaks left and t ticks to go has t + price * b >= the cost of its cell. */
static int32_t least_ticks_left(const WbSweep *sweep, WbWalker walker) {
    int32_t least = wb_manhattan(&sweep->search->board, walker.square, wb_exit(sweep->search));
    for (int32_t index = 0; index < sweep->guide_count; index++) {
        const WbDistanceField *guide = &sweep->guides[index];
        int32_t cost = wb_min(guide->cost[walker.square], guide->horizon);
        least = wb_max(least, cost - guide->price * (walker.spare - 1));
    }
    return least;
}

/* Keeps the arrivals that no other arrival of the same tick dominated. */
static void admit(WbSweep *sweep) {
    WbWalker *out = sweep->walkers.at;
    for (int32_t index = 0, count = sweep->arriving.count; index < count; index++) {
        *out = sweep->arriving.at[index];
        out += out->spare == sweep->spare[out->square];
    }
    sweep->walkers.count = (int32_t)(out - sweep->walkers.at);
}

static void drop_hopeless(WbSweep *sweep) {
    int32_t kept = 0;
    for (int32_t index = 0, count = sweep->walkers.count; index < count; index++) {
        WbWalker walker = sweep->walkers.at[index];
        int32_t estimate = sweep->ticks + least_ticks_left(sweep, walker);
        if (estimate > sweep->most_ticks) {
            sweep->least_dropped = wb_min(sweep->least_dropped, estimate);
        } else {
            sweep->walkers.at[kept++] = walker;
            sweep->trail.at[sweep->trail.count++] = walker.link;
        }
    }
    sweep->walkers.count = kept;
}

bool wb_sweep_tick(WbSweep *sweep) {
    WbBudget *budget = sweep->search->budget;
    int32_t most_arrivals = (WB_DIRECTIONS + 1) * sweep->walkers.count + 1;
    sweep->arriving.count = 0;
    if (!wb_spend(budget, 2 * sweep->walkers.count) ||
        !WB_RESERVE(budget, sweep->arena, sweep->arriving, most_arrivals) ||
        !WB_RESERVE(budget, sweep->arena, sweep->walkers, most_arrivals) ||
        (sweep->guides && !WB_RESERVE(budget, sweep->arena, sweep->trail, most_arrivals))) {
        return false;
    }
    if (wb_may_break(&sweep->search->rules, sweep->elapsed + ++sweep->ticks)) {
        advance(sweep, false);
    } else {
        advance(sweep, true);
    }
    admit(sweep);
    if (sweep->guides) {
        drop_hopeless(sweep);
    }
    return sweep->walkers.count > 0;
}
