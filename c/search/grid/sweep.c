/* The textbook search keeps visited[row][col][breaks][day]. But a walker that comes to a cell no
 * sooner and with no more breaks left than another gains nothing: the other could wait and then
 * copy it. So it is enough to keep, for each cell, the most breaks left so far, and to enter again
 * only with more.
 *
 * A walker pays for a wall after it has stepped, so that a step is the same for walls and floor
 * and needs no branch. One that steps towards a wall at night just arrives a tick later. */
#include "search/grid/sweep.h"

static bool make_room(WbSweep *sweep, int32_t walkers) {
    WbBudget *budget = sweep->search->budget;
    WbArena *arena = sweep->arena;
    sweep->room = walkers + walkers / 2;
    return WB_RESERVE(budget, arena, sweep->walkers, sweep->room) &&
           WB_RESERVE(budget, arena, sweep->arriving_squares, sweep->room) &&
           WB_RESERVE(budget, arena, sweep->arriving_spares, sweep->room) &&
           WB_RESERVE(budget, arena, sweep->arriving_links, sweep->room);
}

bool wb_sweep_begin(WbSweep *sweep, WbSquare source, int32_t elapsed) {
    const WbBoard *board = &sweep->search->board;
    WbBudget *budget = sweep->search->budget;
    if (!sweep->spare) {
        sweep->spare = WB_CLAIM(budget, sweep->arena, uint16_t, board->size);
        sweep->table = wb_step_table(board);
    }
    sweep->walkers.count = sweep->trail.count = sweep->arriving = 0;
    if (!sweep->spare || !make_room(sweep, 1) ||
        !WB_RESERVE(budget, sweep->arena, sweep->trail, 1)) {
        return false;
    }
    uint16_t *restrict spare = sweep->spare;
    const uint8_t *kind = board->kind;
    if (sweep->walls_ahead) {
        memcpy(spare, sweep->walls_ahead, (size_t)board->size * sizeof *spare);
    } else {
        for (WbSquare square = 0, size = board->size; square < size; square++) {
            spare[square] = kind[square];
        }
    }
    wb_board_set_frame(board, spare, UINT16_MAX);
    spare[source] = (uint16_t)wb_sweep_breaks(sweep, 0);
    sweep->walkers.at[sweep->walkers.count++] = (WbWalker){source, spare[source]};
    sweep->trail.at[sweep->trail.count++] = WB_UNMOVED;
    sweep->ticks = 0;
    sweep->elapsed = elapsed;
    sweep->least_dropped = WB_NEVER;
    return wb_spend(budget, board->size / 32);
}

/* Returns 1 if `spare` is more than the square has seen, and records it. */
WB_ALWAYS_INLINE uint32_t improves(uint16_t *most, int32_t spare) {
    int32_t known = *most;
    *most = (uint16_t)(spare > known ? spare : known);
    return spare > known;
}

static void step(WbSweep *sweep) {
    const int32_t stride = sweep->search->board.stride;
    const WbStepTable *table = &sweep->table;
    uint16_t *most = sweep->spare;
    int32_t *squares = sweep->arriving_squares.at;
    int32_t *spares = sweep->arriving_spares.at;
    int32_t *links = sweep->arriving_links.at;
    const WbWalker *walker = sweep->walkers.at;
    const WbWalker *end = walker + sweep->walkers.count;
    int32_t first_entry = sweep->keeps_trail ? sweep->trail.count - sweep->walkers.count : 0;
    WbInts link = (WbInts){0} + (int32_t)wb_link(first_entry, 0);
    size_t out = (size_t)sweep->arriving;
    for (; walker != end; walker++, link += (int32_t)wb_link(1, 0)) {
        const WbSquare square = walker->square;
        const int32_t spare = walker->spare;
        uint16_t *at = most + square;
        uint32_t set = improves(at + 1, spare) + 2 * improves(at + stride, spare) +
                       4 * improves(at - 1, spare) + 8 * improves(at - stride, spare);
        wb_put_ints(squares + out, table->steps[set] + square);
        wb_put_ints(spares + out, (WbInts){0} + spare);
        wb_put_ints(links + out, table->directions[set] + link);
        out += (size_t)table->count[set];
    }
    sweep->arriving = (int32_t)out;
}

/* A route with b breaks left and t ticks to go has t + price * b >= the cost of its cell. */
WB_ALWAYS_INLINE int32_t least_ticks_left(const WbDistanceField *guide, WbWalker walker) {
    return wb_min(guide->cost[walker.square], guide->horizon) - guide->price * (walker.spare - 1) -
           guide->day_night;
}

/* Makes walkers of the arrivals that no other one dominates, and keeps back those that must wait
 * for day. The flags are constants where it is called, so each case gets a loop of its own. */
WB_ALWAYS_INLINE void admit(WbSweep *sweep, const bool night, const bool guided) {
    const uint8_t *kinds = sweep->search->board.kind;
    const uint16_t *most = sweep->spare;
    int32_t *squares = sweep->arriving_squares.at;
    int32_t *spares = sweep->arriving_spares.at;
    int32_t *links = sweep->arriving_links.at;
    WbWalker *walkers = sweep->walkers.at;
    uint32_t *trail = sweep->trail.at + sweep->trail.count;
    const WbDistanceField first = guided ? sweep->guides[0] : (WbDistanceField){0};
    const WbDistanceField last = guided ? sweep->guides[sweep->guide_count - 1] : first;
    const int32_t most_left = sweep->most_ticks - sweep->ticks;
    /* By how much a walker is too late, less one: unsigned, those in time are never the least. */
    uint32_t least_excess = WB_NEVER;
    size_t kept = 0;
    size_t waiting = 0;
    for (size_t index = 0, count = (size_t)sweep->arriving; index < count; index++) {
        const WbSquare square = squares[index];
        const int32_t spare = spares[index];
        const int32_t link = links[index];
        const int32_t kind = kinds[square];
        const WbWalker walker = {square, spare - kind};
        size_t keep = spare == most[square];
        if (night) {
            squares[waiting] = square;
            spares[waiting] = spare;
            links[waiting] = link;
            waiting += keep & (size_t)kind;
            keep &= ~(size_t)kind;
        }
        if (guided) {
            int32_t left =
                wb_max(least_ticks_left(&first, walker), least_ticks_left(&last, walker));
            uint32_t excess = (uint32_t)(left - most_left - 1);
            least_excess = excess < least_excess ? excess : least_excess;
            keep &= left <= most_left;
        }
        walkers[kept] = walker;
        trail[kept] = (uint32_t)link;
        kept += keep;
    }
    sweep->arriving = (int32_t)waiting;
    sweep->walkers.count = (int32_t)kept;
    sweep->trail.count += sweep->keeps_trail ? (int32_t)kept : 0;
    if (guided) {
        sweep->least_dropped =
            wb_min(sweep->least_dropped, sweep->most_ticks + 1 + (int32_t)least_excess);
    }
}

bool wb_sweep_tick(WbSweep *sweep) {
    WbBudget *budget = sweep->search->budget;
    int32_t most_arrivals = sweep->arriving + WB_DIRECTIONS * sweep->walkers.count;
    if (!wb_spend(budget, sweep->walkers.count + 1) ||
        (most_arrivals > sweep->room && !make_room(sweep, most_arrivals)) ||
        !WB_RESERVE(budget, sweep->arena, sweep->trail, most_arrivals)) {
        return false;
    }
    step(sweep);
    bool day = wb_may_break(&sweep->search->rules, sweep->elapsed + ++sweep->ticks);
    if (sweep->guide_count > 0) {
        day ? admit(sweep, false, true) : admit(sweep, true, true);
    } else {
        day ? admit(sweep, false, false) : admit(sweep, true, false);
    }
    return sweep->walkers.count + sweep->arriving > 0;
}

bool wb_sweep_to_exit(WbSweep *sweep, WbSearch *search, int64_t most_work) {
    const int64_t *work = &search->budget->timer.work;
    const WbSquare exit = wb_exit(search);
    sweep->keeps_trail = true;
    bool going = wb_sweep_begin(sweep, wb_start(search), search->elapsed);
    /* It may run ahead of an even pace by a quarter of the whole. */
    const double pace = (double)most_work / (search->bound + 1);
    double allowed = (double)*work + (double)most_work / 4;
    while (going && sweep->spare[exit] == 0) {
        going = wb_sweep_tick(sweep);
        allowed += pace;
        if ((double)*work > allowed) {
            return false;
        }
    }
    if (wb_stopped(search->budget)) {
        return true;
    }
    for (int32_t index = 0; index < sweep->walkers.count; index++) {
        if (sweep->walkers.at[index].square == exit) {
            wb_offer_trail(search, &sweep->trail,
                           sweep->trail.count - sweep->walkers.count + index);
        }
    }
    wb_raise_bound(search, wb_min(sweep->least_dropped, going ? sweep->ticks : WB_NEVER));
    return true;
}
