/* Each cell keeps the most breaks left with which a walker can be on it by now. One tick is then
 * the same for every cell:
 *
 *     spare = max(spare, max(spare of the four neighbours) - toll)
 *
 * where a wall's toll is 1 by day and too much by night. Waiting needs no rule, as a cell keeps its
 * number. Sixteen cells are one vector, and only the blocks beside a change are looked at.
 *
 * A wavefront runs diagonally, over one colour of the chessboard. So each colour is kept apart and
 * turned by 45 degrees, with u = (row + col) / 2 and v = (row - col) / 2, and a front fills whole
 * lines of a 4 x 4 block. A cell's neighbours are then a square of the other colour:
 *
 *     up     left        (u, v)      (u, v + 1)         for a cell of colour 1,
 *     right  down        (u + 1, v)  (u + 1, v + 1)     and one less each for colour 0. */
#include "search/grid/block_sweep.h"

#include <stddef.h>

#include "search/grid/vector_ops.h"

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "a line's first cell is its lowest byte");

enum {
    SIDE = 4,
    /* After this many columns or rows, the blocks repeat. */
    PERIOD = 2 * SIDE,
    /* Rows above and below the map, for the blocks that are looked at and their neighbours. */
    MARGIN = 4 * PERIOD,
    ALL_CELLS = 0xFFFF,
    FIRST_U = 0x000F,
    LAST_U = 0xF000,
    FIRST_V = 0x1111,
    LAST_V = 0x8888,
};

typedef uint32_t Lines __attribute__((vector_size(WB_VECTOR_BYTES)));

typedef struct {
    int32_t block, cell;
} Place;

/* What u + SIDE and v + SIDE add to a block's number: half a block down, and half aside. */
WB_ALWAYS_INLINE int32_t next_u(int32_t below) {
    return below / 2 + 1;
}

WB_ALWAYS_INLINE int32_t next_v(int32_t below) {
    return below / 2 - 1;
}

static Place place_at(const WbBlockSweep *sweep, int32_t row, int32_t col) {
    int32_t u = (row + MARGIN + col) >> 1;
    int32_t v = (row + MARGIN - col) >> 1;
    return (Place){(u >> 2) * next_u(sweep->below) + (v >> 2) * next_v(sweep->below) +
                       ((row + col) & 1),
                   (u & (SIDE - 1)) * SIDE + (v & (SIDE - 1))};
}

static Place place_of(const WbBlockSweep *sweep, WbSquare square) {
    uint32_t stride = (uint32_t)sweep->search->board.stride;
    return place_at(sweep, (int32_t)((uint32_t)square / stride) - 1,
                    (int32_t)((uint32_t)square % stride));
}

uint8_t *wb_block_spare(const WbBlockSweep *sweep, WbSquare square) {
    Place place = place_of(sweep, square);
    return &sweep->blocks[place.block].spare[place.cell];
}

static void copy_board(const WbBlockSweep *sweep) {
    const WbBoard board = sweep->search->board;
    const int32_t cols = board.stride - 1;
    memset(sweep->blocks, UINT8_MAX, (size_t)sweep->block_count * sizeof *sweep->blocks);
    for (int32_t row = 0; row < board.rows; row++) {
        const uint8_t *kinds = board.kind + (row + 1) * board.stride;
        for (int32_t first = 0; first < PERIOD && first < cols; first++) {
            Place place = place_at(sweep, row, first);
            uint8_t *toll =
                (uint8_t *)(sweep->blocks + place.block) + offsetof(WbCellBlock, toll) + place.cell;
            for (int32_t col = first; col < cols; col += PERIOD) {
                *toll = kinds[col];
                toll += WB_COLOURS * sizeof *sweep->blocks;
            }
        }
    }
}

static bool set_up(WbBlockSweep *sweep) {
    const WbBoard *board = &sweep->search->board;
    WbBudget *budget = sweep->search->budget;
    /* An odd number of half blocks across, so that they interlock, with room for the frame. */
    sweep->below = WB_COLOURS * ((board->stride + SIDE - 1) / SIDE | 1);
    int32_t count = sweep->block_count = sweep->below * ((board->rows + 2 * MARGIN) / PERIOD + 1);
    sweep->idle = WB_CLAIM(budget, sweep->arena, uint8_t, count);
    for (int32_t colour = 0; colour < WB_COLOURS; colour++) {
        sweep->active[colour] = WB_CLAIM(budget, sweep->arena, int32_t, count / WB_COLOURS);
    }
    sweep->results = WB_CLAIM(budget, sweep->arena, WbBlockSpares, count);
    sweep->unchanged = WB_CLAIM(budget, sweep->arena, uint16_t, count);
    sweep->blocks = WB_CLAIM(budget, sweep->arena, WbCellBlock, count);
    if (wb_stopped(budget)) {
        return false;
    }
    copy_board(sweep);
    return true;
}

/* Adds a block to `active` if `wanted` is 1 and it is not there yet. Returns the new end. */
WB_ALWAYS_INLINE int32_t *activate(int32_t *active, uint8_t *idle, int32_t block, uint32_t wanted) {
    uint32_t taken = idle[block] & wanted;
    idle[block] ^= (uint8_t)taken;
    *active = block;
    return active + taken;
}

/* Activates the blocks that hold the neighbours of the `cells` of a block. */
WB_ALWAYS_INLINE int32_t *activate_round(int32_t *active, uint8_t *idle, int32_t below,
                                         int32_t block, uint32_t cells, const int32_t colour) {
    const int32_t sign = colour ? 1 : -1;
    const uint32_t edge_u = colour ? LAST_U : FIRST_U;
    const uint32_t edge_v = colour ? LAST_V : FIRST_V;
    const int32_t twin = block - sign;
    *active = twin;
    active += idle[twin];
    idle[twin] = 0;
    active = activate(active, idle, twin + sign * next_u(below), (cells & edge_u) != 0);
    active = activate(active, idle, twin + sign * next_v(below), (cells & edge_v) != 0);
    return activate(active, idle, twin + sign * below, (cells & edge_u & edge_v) != 0);
}

bool wb_block_sweep_begin(WbBlockSweep *sweep, WbSquare source, int32_t elapsed) {
    if (wb_stopped(sweep->search->budget) || (!sweep->blocks && !set_up(sweep))) {
        return false;
    }
    for (WbCellBlock *at = sweep->blocks, *end = at + sweep->block_count; at != end; at++) {
        wb_put_bytes(at->spare, (WbBytes){0});
    }
    memset(sweep->idle, 1, (size_t)sweep->block_count);
    *wb_block_spare(sweep, source) = (uint8_t)(sweep->search->rules.breaks + 1);
    const int32_t block = place_of(sweep, source).block;
    const int32_t colour = block & 1;
    sweep->active_end[colour] = sweep->active[colour];
    sweep->active_end[!colour] =
        activate_round(sweep->active[!colour], sweep->idle, sweep->below, block, ALL_CELLS, colour);
    sweep->ticks = sweep->changes.count = 0;
    sweep->elapsed = elapsed;
    return wb_spend(sweep->search->budget, sweep->block_count);
}

/* For the cells of a block, the better of two neighbours, and where that is the first of them. */
typedef struct {
    WbBytes spare, is_first;
} Choice;

WB_ALWAYS_INLINE Choice choose(WbBytes first, WbBytes second) {
    WbBytes spare = wb_larger(first, second);
    return (Choice){spare, (WbBytes)(spare == first)};
}

WB_ALWAYS_INLINE Choice choose_by_v(const WbCellBlock *block, int32_t below, const int32_t colour) {
    const Lines low = (Lines)wb_bytes_at(block->spare);
    const Lines high = (Lines)wb_bytes_at(block[next_v(below)].spare);
    return colour ? choose((WbBytes)low, (WbBytes)(low >> 8 | high << 24))
                  : choose((WbBytes)(low >> 24 | high << 8), (WbBytes)high);
}

/* Works out the active blocks of a colour, and adds those that change to the `count` changes so
 * far. Returns the new count. A block stays active if one of its walls waits for the day. */
WB_ALWAYS_INLINE size_t find_changes(WbBlockSweep *sweep, WbBlockChange *changes, size_t count,
                                     const int32_t colour, const bool night) {
    const WbCellBlock *blocks = sweep->blocks;
    const int32_t below = sweep->below;
    WbBlockSpares *results = sweep->results;
    uint16_t *unchanged = sweep->unchanged;
    uint8_t *idle = sweep->idle;
    int32_t *waiting = sweep->active[colour];
    for (const int32_t *at = waiting, *end = sweep->active_end[colour]; at != end;) {
        const int32_t index = *at++;
        const WbCellBlock *block = blocks + index;
        const WbCellBlock *corner = colour ? block - 1 : block + 1 - below;
        Choice low = choose_by_v(corner, below, colour);
        Choice high = choose_by_v(corner + next_u(below), below, colour);
        if (colour) {
            high = (Choice){wb_join_12_4(low.spare, high.spare),
                            wb_join_12_4(low.is_first, high.is_first)};
        } else {
            low = (Choice){wb_join_4_12(low.spare, high.spare),
                           wb_join_4_12(low.is_first, high.is_first)};
        }
        const Choice best = choose(low.spare, high.spare);
        const WbBytes own = wb_bytes_at(block->spare);
        const WbBytes toll = wb_bytes_at(block->toll);
        const WbBytes by_day = wb_larger(own, wb_excess(best.spare, toll));
        const WbBytes spare = night ? wb_larger(own, best.spare & wb_equal(toll, 0)) : by_day;
        const bool waits = night && wb_bits((WbBytes)(spare == by_day)) != ALL_CELLS;
        if (night) {
            *waiting = index;
            waiting += waits;
        }
        idle[index] = !waits;
        wb_put_bytes(results[count], spare);
        const uint16_t same = unchanged[count] = wb_bits((WbBytes)(spare == own));
        changes[count] = (WbBlockChange){
            index, wb_bits(best.is_first),
            wb_bits((best.is_first & low.is_first) | (~best.is_first & high.is_first))};
        count += same != ALL_CELLS;
    }
    sweep->active_end[colour] = waiting;
    return count;
}

WB_ALWAYS_INLINE void apply_changes(WbBlockSweep *sweep, const WbBlockChange *changes, size_t first,
                                    size_t end, const int32_t colour) {
    WbCellBlock *blocks = sweep->blocks;
    const int32_t below = sweep->below;
    WbBlockSpares *results = sweep->results;
    const uint16_t *unchanged = sweep->unchanged;
    uint8_t *idle = sweep->idle;
    int32_t *other = sweep->active_end[!colour];
    for (size_t index = first; index != end; index++) {
        const int32_t block = changes[index].block;
        wb_put_bytes(blocks[block].spare, wb_bytes_at(results[index]));
        other = activate_round(other, idle, below, block, ~(uint32_t)unchanged[index], colour);
    }
    sweep->active_end[!colour] = other;
}

static int32_t active_count(const WbBlockSweep *sweep) {
    return (int32_t)((sweep->active_end[0] - sweep->active[0]) +
                     (sweep->active_end[1] - sweep->active[1]));
}

bool wb_block_sweep_tick(WbBlockSweep *sweep) {
    WbBudget *budget = sweep->search->budget;
    const int32_t active = active_count(sweep);
    if (!wb_spend(budget, active) ||
        !WB_RESERVE(budget, sweep->arena, sweep->changes, active + 1) || !sweep->changes.at) {
        return false;
    }
    WbBlockChange *changes = sweep->changes.at + sweep->changes.count;
    *changes++ = (WbBlockChange){0};
    /* With constant arguments, each case gets a loop of its own. */
    const bool day = wb_may_break(&sweep->search->rules, sweep->elapsed + ++sweep->ticks);
    const size_t middle =
        day ? find_changes(sweep, changes, 0, 0, false) : find_changes(sweep, changes, 0, 0, true);
    const size_t end = day ? find_changes(sweep, changes, middle, 1, false)
                           : find_changes(sweep, changes, middle, 1, true);
    apply_changes(sweep, changes, 0, middle, 0);
    apply_changes(sweep, changes, middle, end, 1);
    sweep->changes.count += sweep->keeps_trail ? (int32_t)end + 1 : 0;
    return active_count(sweep) > 0;
}

/* Goes back from the exit, tick by tick. Numbers only grow, so a cell's best neighbour always has
 * enough for it. Where its block did not change, or it is a wall at night, the walker waited. */
static void offer_route(const WbBlockSweep *sweep, WbSearch *search) {
    static const uint8_t ARRIVAL[2][2] = {{WB_UP, WB_LEFT}, {WB_RIGHT, WB_DOWN}};
    uint8_t *end = WB_CLAIM(search->budget, sweep->arena, uint8_t, sweep->ticks + 1);
    if (!end) {
        return;
    }
    uint8_t *first = end += sweep->ticks;
    const WbBlockChange *trail = sweep->changes.at;
    int32_t left = sweep->changes.count;
    WbSquare square = wb_exit(search);
    for (int32_t tick = sweep->ticks; trail && square != wb_start(search); tick--) {
        const Place place = place_of(sweep, square);
        const WbBlockChange *change = NULL;
        while (trail[--left].block != 0) {
            change = trail[left].block == place.block ? trail + left : change;
        }
        if (change && (search->board.kind[square] == WB_FLOOR ||
                       wb_may_break(&search->rules, sweep->elapsed + tick))) {
            *--first = ARRIVAL[change->up_or_left >> place.cell & 1]
                              [change->up_or_right >> place.cell & 1];
            square -= search->board.step[*first];
        }
    }
    wb_offer(search, &(WbMoves){first, (int32_t)(end - first), 0});
}

void wb_solve_by_blocks(WbSearch *search) {
    WbArena scratch = wb_arena(search->budget->memory);
    WbBlockSweep sweep = {.search = search, .arena = &scratch, .keeps_trail = true};
    if (wb_block_sweep_begin(&sweep, wb_start(search), search->elapsed)) {
        const uint8_t *at_exit = wb_block_spare(&sweep, wb_exit(search));
        while (*at_exit == 0 && wb_block_sweep_tick(&sweep)) {
        }
        if (*at_exit != 0) {
            offer_route(&sweep, search);
        }
        bool exhausted = *at_exit == 0 && !wb_stopped(search->budget);
        wb_raise_bound(search, exhausted ? WB_NEVER : sweep.ticks);
    }
    wb_arena_release(&scratch);
}
