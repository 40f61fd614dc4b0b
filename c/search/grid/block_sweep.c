/* Each cell keeps the most breaks left with which a walker can be on it by now. One tick is then
 * the same for every cell:
 *
 *     spare = max(spare, max(spare of the four neighbours) - toll)
 *
 * where a wall's toll is 1 by day and too much by night. Waiting needs no rule, as a cell keeps its
 * number. A block of 4 x 4 cells is one vector, and only the blocks beside a change are looked at.
 */
#include "search/grid/block_sweep.h"

#include "search/grid/vector_ops.h"

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "a row's first cell is its lowest byte");

enum {
    SIDE = 4,
    /* Columns of blocks on each side of the map: one that may be looked at, and its neighbour. */
    MARGIN = 2,
    ALL_CELLS = 0xFFFF,
    RIGHT_EDGE = 0x8888,
    BOTTOM_EDGE = 0xF000,
    LEFT_EDGE = 0x1111,
    TOP_EDGE = 0x000F,
};

typedef uint32_t Rows __attribute__((vector_size(WB_VECTOR_BYTES)));

typedef struct {
    int32_t block, cell;
} Place;

static Place place_of(const WbBlockSweep *sweep, WbSquare square) {
    uint32_t stride = (uint32_t)sweep->search->board.stride;
    uint32_t row = (uint32_t)square / stride - 1;
    uint32_t col = (uint32_t)square % stride;
    return (Place){(int32_t)(col / SIDE + MARGIN) * sweep->column + (int32_t)(row / SIDE),
                   (int32_t)(row % SIDE * SIDE + col % SIDE)};
}

uint8_t *wb_block_spare(const WbBlockSweep *sweep, WbSquare square) {
    Place place = place_of(sweep, square);
    return &sweep->blocks[place.block].spare[place.cell];
}

/* The last blocks of a row may take in cells beyond the frame, which no walker can get to. */
static void copy_board(const WbBlockSweep *sweep) {
    const WbBoard board = sweep->search->board;
    memset(sweep->blocks, WB_FRAME, (size_t)sweep->block_count * sizeof *sweep->blocks);
    for (int32_t row = 0; row < board.rows; row++) {
        WbCellBlock *block = sweep->blocks + MARGIN * sweep->column + row / SIDE;
        for (int32_t col = 0; col < board.stride - 1; col += SIDE, block += sweep->column) {
            memcpy(block->toll + row % SIDE * SIDE, board.kind + (row + 1) * board.stride + col,
                   SIDE);
        }
    }
    for (int32_t block = 0; block < sweep->block_count; block++) {
        WbBytes kinds = wb_bytes_at(sweep->blocks[block].toll);
        wb_put_bytes(sweep->blocks[block].toll, kinds | wb_equal(kinds, WB_FRAME));
        wb_put_bytes(sweep->blocks[block].spare, (WbBytes){0});
    }
}

/* Adds a block to `active` if `wanted` is 1 and it is not there yet. Returns the new end. */
WB_ALWAYS_INLINE int32_t *activate(int32_t *active, uint8_t *idle, int32_t block, uint32_t wanted) {
    uint32_t taken = idle[block] & wanted;
    idle[block] ^= (uint8_t)taken;
    *active = block;
    return active + taken;
}

bool wb_block_sweep_begin(WbBlockSweep *sweep, WbSquare source, int32_t elapsed) {
    const WbBoard *board = &sweep->search->board;
    WbBudget *budget = sweep->search->budget;
    int32_t column = sweep->column = (board->rows + SIDE - 1) / SIDE + 1;
    int32_t count = sweep->block_count = column * ((board->stride + SIDE - 2) / SIDE + 2 * MARGIN);
    if (!sweep->blocks) {
        sweep->blocks = WB_CLAIM(budget, sweep->arena, WbCellBlock, count);
        sweep->idle = WB_CLAIM(budget, sweep->arena, uint8_t, count);
        sweep->active = WB_CLAIM(budget, sweep->arena, int32_t, count + 1);
        sweep->results = WB_CLAIM(budget, sweep->arena, WbBlockSpares, count);
    }
    if (!sweep->blocks || !sweep->idle || !sweep->active || !sweep->results) {
        return false;
    }
    copy_board(sweep);
    memset(sweep->idle, 1, (size_t)count);
    *wb_block_spare(sweep, source) = (uint8_t)(sweep->search->rules.breaks + 1);
    int32_t block = place_of(sweep, source).block;
    const int32_t first[] = {block, block + column, block + 1, block - column, block - 1};
    memcpy(sweep->active, first, sizeof first);
    sweep->active_count = sizeof first / sizeof *first;
    sweep->ticks = sweep->changes.count = 0;
    sweep->elapsed = elapsed;
    return wb_spend(budget, count);
}

WB_ALWAYS_INLINE Rows rows_of(const WbCellBlock *block) {
    return (Rows)wb_bytes_at(block->spare);
}

/* Works out the active blocks, and returns how many change now or will when it is day. */
WB_ALWAYS_INLINE size_t find_changes(const WbBlockSweep *sweep, WbBlockChange *changes,
                                     const bool night) {
    const WbCellBlock *blocks = sweep->blocks;
    const int32_t column = sweep->column;
    WbBlockSpares *results = sweep->results;
    uint8_t *idle = sweep->idle;
    size_t count = 0;
    for (const int32_t *at = sweep->active, *end = at + sweep->active_count; at != end; at++) {
        const int32_t index = *at;
        const WbCellBlock *block = blocks + index;
        const Rows own = rows_of(block);

        WbBytes left = (WbBytes)(own << 8 | rows_of(block - column) >> 24);
        WbBytes right = (WbBytes)(own >> 8 | rows_of(block + column) << 24);
        WbBytes above = wb_join_4_12(wb_bytes_at(block[-1].spare), (WbBytes)own);
        WbBytes below = wb_join_12_4((WbBytes)own, wb_bytes_at(block[1].spare));
        WbBytes in_row = wb_larger(left, right);
        WbBytes in_column = wb_larger(above, below);
        WbBytes best = wb_larger(in_row, in_column);
        WbBytes toll = wb_bytes_at(block->toll);
        WbBytes spare = wb_larger((WbBytes)own, wb_excess(best, toll));
        uint32_t unchanged = wb_equal_bits(spare, (WbBytes)own);
        const bool changes_by_day = unchanged != ALL_CELLS;
        if (night) {
            spare = wb_larger((WbBytes)own, best & wb_equal(toll, 0));
            unchanged = wb_equal_bits(spare, (WbBytes)own);
        }
        idle[index] = 1;
        wb_put_bytes(results[count], spare);
        changes[count] = (WbBlockChange){
            index, (uint16_t)unchanged, (uint16_t)wb_equal_bits(best, in_row),
            (uint16_t)wb_equal_bits(in_row, left), (uint16_t)wb_equal_bits(in_column, above)};
        count += changes_by_day;
    }
    return count;
}

static void apply_changes(WbBlockSweep *sweep, const WbBlockChange *changes, size_t count) {
    WbCellBlock *blocks = sweep->blocks;
    WbBlockSpares *results = sweep->results;
    uint8_t *idle = sweep->idle;
    const int32_t column = sweep->column;
    int32_t *active = sweep->active;
    for (size_t index = 0; index < count; index++) {
        const WbBlockChange change = changes[index];
        const int32_t block = change.block;
        wb_put_bytes(blocks[block].spare, wb_bytes_at(results[index]));
        /* A cell has no news for the neighbour that it had its number from. */
        const uint32_t changed = ~(uint32_t)change.unchanged;
        const uint32_t in_row = change.sideways, left = change.from_left, above = change.from_above;
        active = activate(active, idle, block, 1);
        active =
            activate(active, idle, block + column, (changed & (~in_row | left) & RIGHT_EDGE) != 0);
        active = activate(active, idle, block + 1, (changed & (in_row | above) & BOTTOM_EDGE) != 0);
        active =
            activate(active, idle, block - column, (changed & ~(in_row & left) & LEFT_EDGE) != 0);
        active = activate(active, idle, block - 1, (changed & (in_row | ~above) & TOP_EDGE) != 0);
    }
    sweep->active_count = (int32_t)(active - sweep->active);
}

bool wb_block_sweep_tick(WbBlockSweep *sweep) {
    WbBudget *budget = sweep->search->budget;
    if (!wb_spend(budget, sweep->active_count) ||
        !WB_RESERVE(budget, sweep->arena, sweep->changes, sweep->active_count + 1)) {
        return false;
    }
    WbBlockChange *changes = sweep->changes.at + sweep->changes.count;
    *changes++ = (WbBlockChange){0};
    size_t count = wb_may_break(&sweep->search->rules, sweep->elapsed + ++sweep->ticks)
                       ? find_changes(sweep, changes, false)
                       : find_changes(sweep, changes, true);
    apply_changes(sweep, changes, count);
    sweep->changes.count += sweep->keeps_trail ? (int32_t)count + 1 : 0;
    return count > 0;
}

/* Goes back from the exit: each cell's last change before it was left says how it was entered. */
static void offer_route(const WbBlockSweep *sweep, WbSearch *search) {
    uint8_t *end = WB_CLAIM(search->budget, sweep->arena, uint8_t, sweep->ticks + 1);
    if (!end) {
        return;
    }
    uint8_t *first = end += sweep->ticks;
    WbSquare square = wb_exit(search);
    Place place = place_of(sweep, square);
    const WbBlockChange *at = sweep->changes.at + sweep->changes.count;
    while (sweep->changes.at && square != wb_start(search)) {
        uint32_t bit = 1U << place.cell;
        do {
            at--;
        } while (at->block != place.block || (at->unchanged & bit));
        uint8_t across = at->from_left & bit ? WB_RIGHT : WB_LEFT;
        uint8_t along = at->from_above & bit ? WB_DOWN : WB_UP;
        *--first = at->sideways & bit ? across : along;
        square -= search->board.step[*first];
        place = place_of(sweep, square);
        while (at->block != 0) {
            at--;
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
