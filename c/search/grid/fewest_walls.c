/* 0-1 breadth-first search: take all the floor within reach, then step into every wall round it,
 * and go on. Each round is one wall deeper, so the first count that a cell gets is least. */
#include "search/grid/fewest_walls.h"

typedef struct {
    const WbWallCount *count;
    const WbBoard *board;
    WbSquare *floor_head, *floor_tail; /* from the front of one array */
    WbSquare *wall_head, *wall_tail;   /* from its back */
    int32_t visited;
} Spread;

void wb_walls_reset(uint16_t *walls, const WbBoard *board) {
    wb_board_fill_counts(board, walls, WB_WALLED_OFF);
    wb_board_set_frame(board, walls, 0);
}

static inline void leave(Spread *spread, WbSquare square, int32_t depth) {
    uint16_t *walls = spread->count->walls;
    for (int32_t direction = 0; direction < WB_DIRECTIONS; direction++) {
        WbSquare next = square + spread->board->step[direction];
        int32_t kind = spread->board->kind[next];
        if (depth + kind < walls[next]) {
            walls[next] = (uint16_t)(depth + kind);
            *spread->floor_tail = *spread->wall_tail = next;
            spread->floor_tail += 1 - kind;
            spread->wall_tail -= kind;
            if (spread->count->came_by) {
                spread->count->came_by[next] = (uint8_t)direction;
            }
        }
    }
}

static inline bool may_go_on(Spread *spread, WbBudget *budget) {
    return ++spread->visited != spread->count->most_squares && wb_spend(budget, 2);
}

static bool deepen(Spread *spread, const WbSquare *seed, const WbSquare *seeds_end,
                   WbBudget *budget) {
    const WbWallCount *count = spread->count;
    for (int32_t depth = 0; seed != seeds_end || spread->wall_head != spread->wall_tail; depth++) {
        if (depth > 0 && depth == count->most_walls) {
            break;
        }
        const WbSquare *walls_end = spread->wall_tail;
        for (bool going = true;; going = may_go_on(spread, budget)) {
            if (!going) {
                return false;
            }
            if (seed != seeds_end && count->walls[*seed] <= depth) {
                leave(spread, *seed++, depth);
            } else if (spread->wall_head != walls_end) {
                leave(spread, *spread->wall_head--, depth);
            } else if (spread->floor_head != spread->floor_tail) {
                leave(spread, *spread->floor_head++, depth);
            } else {
                break;
            }
        }
    }
    return true;
}

bool wb_walls_spread(const WbWallCount *count, const WbBoard *board, const WbSquare *seeds,
                     int32_t seed_count, WbBudget *budget) {
    WbArena scratch = wb_arena(budget->memory);
    int32_t room = count->most_squares ? WB_DIRECTIONS * count->most_squares + 2 : board->size;
    WbSquare *front = WB_CLAIM(budget, &scratch, WbSquare, room);
    bool complete = false;
    if (front) {
        Spread spread = {count, board, front, front, front + room - 1, front + room - 1, 0};
        complete = deepen(&spread, seeds, seeds + seed_count, budget);
    }
    wb_arena_release(&scratch);
    return complete;
}

bool wb_walls_from(const WbWallCount *count, const WbBoard *board, WbSquare source,
                   WbBudget *budget) {
    wb_walls_reset(count->walls, board);
    count->walls[source] = 0;
    return wb_walls_spread(count, board, &source, 1, budget);
}

const uint16_t *wb_walls_to_exit(WbSearch *search, int32_t most_squares, WbArena *arena) {
    int32_t breaks = wb_min(search->rules.breaks, WB_MAX_LEG_BREAKS);
    WbWallCount count = {
        .walls = WB_CLAIM(search->budget, arena, uint16_t, search->board.size),
        .most_walls = breaks + 1,
        .most_squares = most_squares,
    };
    if (!count.walls || !wb_walls_from(&count, &search->board, wb_exit(search), search->budget)) {
        return NULL;
    }
    if (count.walls[wb_start(search)] > breaks) {
        wb_raise_bound(search, WB_NEVER);
    }
    return count.walls;
}
