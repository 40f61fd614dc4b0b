/* A draft is a maze with some loops: it has few routes, so that one can be made the only one, and
 * long ways round, so that a break or a jump is worth saving. */
#include "generate/draft.h"

#include <string.h>

#include "generate/critic.h"
#include "generate/terrain.h"
#include "rules/step.h"

enum { ANYWHERE = -1 };

/* The edge is no way out if it is open all round. */
static int32_t margin_of(const WbPlan *plan) {
    return plan->framed || plan->rules.exits == WB_EXITS_EDGE;
}

int32_t wb_plan_things(const WbPlan *plan) {
    return 2 + plan->items + 2 * plan->key_pairs + plan->sword + plan->flood;
}

int32_t wb_plan_room(const WbPlan *plan) {
    return (plan->rows - 2 * margin_of(plan)) * (plan->cols - 2 * margin_of(plan));
}

static bool is_vacant(const WbLevel *level, WbCell cell) {
    return level->grid[cell] <= WB_WALL && cell != level->start && cell != level->exit &&
           wb_item_at(level, cell) < 0;
}

static bool is_in_margin(const WbLevel *level, WbCell cell) {
    int32_t row = cell / level->cols;
    int32_t col = cell % level->cols;
    return row == 0 || col == 0 || row == level->rows - 1 || col == level->cols - 1;
}

/* A vacant cell with this tile and this place in a review; WB_NO_CELL if there is none. */
static WbCell pick(const WbLevel *level, bool inner, int32_t tile, const uint8_t *cells,
                   int32_t place, WbRandom *random) {
    WbCell picked = WB_NO_CELL;
    for (WbCell cell = 0, seen = 0; cell < wb_cell_count(level); cell++) {
        if ((tile == ANYWHERE || level->grid[cell] == tile) &&
            (place == ANYWHERE || (cells && cells[cell] == place)) && is_vacant(level, cell) &&
            !(inner && is_in_margin(level, cell)) && wb_random_below(random, ++seen) == 0) {
            picked = cell;
        }
    }
    return picked;
}

/* Floor for a thing, in place of a wall if need be. */
static WbCell make_room(WbLevel *level, const WbPlan *plan, WbRandom *random) {
    WbCell cell = pick(level, margin_of(plan), WB_FLOOR, NULL, ANYWHERE, random);
    cell =
        cell != WB_NO_CELL ? cell : pick(level, margin_of(plan), WB_WALL, NULL, ANYWHERE, random);
    level->grid[cell] = WB_FLOOR;
    return cell;
}

static void draw_walls(WbLevel *level, const WbPlan *plan, WbRandom *random) {
    int32_t margin = margin_of(plan);
    WbLevel maze = {level->rows - 2 * margin, level->cols - 2 * margin, .grid = level->grid};
    memset(level->grid, WB_FLOOR, (size_t)wb_cell_count(level));
    wb_draw_maze(&maze, random);
    /* Loops are what let a route go round a flood or a door. */
    int32_t opened = plan->rules.breaks || plan->rules.jumps ? 3 : 8;
    /* Many breaks need many walls. */
    int32_t closed = plan->rules.goal == WB_GOAL_WALLS ? 20
                     : plan->rules.breaks > 3          ? 2 * wb_min(plan->rules.breaks, 25)
                     : plan->rules.diagonals           ? 4
                                                       : 0;
    /* From the end, so that moving the maze into its frame overwrites nothing that is needed. */
    for (WbCell cell = wb_cell_count(level) - 1; cell >= 0; cell--) {
        int32_t from = (cell / level->cols - margin) * maze.cols + cell % level->cols - margin;
        bool inside = !margin || !is_in_margin(level, cell);
        bool wall = !inside || level->grid[from] == WB_WALL;
        int32_t percent = !inside && plan->framed ? 0 : wall ? opened : closed;
        level->grid[cell] = wall != (wb_random_below(random, 100) < percent);
    }
}

static void place_ends(WbLevel *level, const WbPlan *plan) {
    WbCell last = wb_cell_count(level) - 1;
    level->start = plan->framed ? level->cols + 1 : 0;
    level->exit = plan->framed ? last - level->cols : last;
    if (plan->flood && plan->rules.exits == WB_EXITS_MARKED && !plan->framed) {
        /* A flood that cuts one way off would run ahead down any stretch that another shares with
         * it. So the ways must meet only at the exit, which stops a flood. */
        level->exit = level->rows * 2 / 3 / 2 * 2 * level->cols + level->cols * 2 / 3 / 2 * 2;
        for (WbMove move = 0; move <= WB_MOVE_UP; move++) {
            WbCell beside = wb_target(level, level->exit, level->exit % level->cols, move);
            level->grid[beside == WB_NO_CELL ? level->exit : beside] = WB_FLOOR;
        }
    }
    if (plan->rules.exits != WB_EXITS_MARKED) {
        level->start = (level->rows / 2 | 1) % level->rows * level->cols + (level->cols / 2 | 1);
        level->exit = WB_NO_CELL;
    } else {
        level->grid[level->exit] = WB_FLOOR;
    }
    level->grid[level->start] = WB_FLOOR;
}

/* With the sword the walker goes as it likes, so the way on is single only in a straight line. */
static WbCell in_line_with_exit(const WbLevel *level, WbRandom *random) {
    int32_t row = level->exit / level->cols;
    int32_t col = level->exit % level->cols;
    int32_t way = level->rules.diagonals ? 2 : wb_random_below(random, 2);
    int32_t gap = wb_random_between(random, 1, way == 2 ? wb_min(row, col) : way ? row : col);
    return level->exit - gap * (way == 2 ? level->cols + 1 : way ? level->cols : 1);
}

static void place_tile(WbLevel *level, const WbPlan *plan, uint8_t tile, WbCell wish,
                       WbRandom *random) {
    if (tile == WB_SWORD && level->exit != WB_NO_CELL) {
        wish = in_line_with_exit(level, random);
    }
    bool granted = wish != WB_NO_CELL && is_vacant(level, wish);
    level->grid[granted ? wish : make_room(level, plan, random)] = tile;
}

void wb_draft(WbLevel *level, const WbPlan *plan, WbRandom *random) {
    level->rules = plan->rules;
    level->item_count = 0;
    draw_walls(level, plan, random);
    place_ends(level, plan);
    while (level->item_count < plan->items) {
        WbCell cell = make_room(level, plan, random);
        level->items[level->item_count++] = cell;
    }
    for (int32_t kind = 0; kind < plan->key_pairs; kind++) {
        place_tile(level, plan, (uint8_t)(WB_KEY + kind), WB_NO_CELL, random);
        place_tile(level, plan, (uint8_t)(WB_DOOR + kind), WB_NO_CELL, random);
    }
    if (plan->sword) {
        place_tile(level, plan, WB_SWORD, WB_NO_CELL, random);
    }
    if (plan->flood) {
        place_tile(level, plan, WB_FLOOD, WB_NO_CELL, random);
    }
}

/* A door is of use only in the way, and so goes on the route. */
static void move_thing(WbLevel *level, const WbPlan *plan, const uint8_t *cells, WbRandom *random) {
    int32_t thing = wb_random_below(random, wb_plan_things(plan) - 2);
    if (thing < level->item_count) {
        level->items[thing] = WB_NO_CELL;
        level->items[thing] = make_room(level, plan, random);
        return;
    }
    WbCell cell = 0;
    for (thing -= level->item_count; level->grid[cell] <= WB_WALL || thing-- > 0;) {
        cell++;
    }
    uint8_t tile = level->grid[cell];
    level->grid[cell] = WB_FLOOR;
    WbCell wish = tile >= WB_DOOR
                      ? pick(level, margin_of(plan), WB_FLOOR, cells, WB_ON_THE_ROUTE, random)
                      : WB_NO_CELL;
    place_tile(level, plan, tile, wish, random);
}

static bool flip(WbLevel *level, WbCell cell) {
    if (cell != WB_NO_CELL) {
        level->grid[cell] ^= WB_WALL;
    }
    return cell != WB_NO_CELL;
}

void wb_revise(WbLevel *level, const WbPlan *plan, const uint8_t *cells, WbRandom *random) {
    bool inner = plan->framed;
    int32_t choice = wb_random_below(random, 10);
    if (choice < 4 && flip(level, pick(level, inner, WB_FLOOR, cells, WB_ON_OTHER_ROUTE, random))) {
        return;
    }
    choice = wb_random_below(random, wb_plan_things(plan) > 2 ? 6 : 4);
    if (choice >= 4) {
        move_thing(level, plan, cells, random);
    } else if (choice >= 2 || !flip(level, pick(level, inner, choice ? WB_FLOOR : ANYWHERE, cells,
                                                WB_ON_THE_ROUTE, random))) {
        flip(level, pick(level, inner, choice == 2 ? ANYWHERE : WB_WALL, NULL, ANYWHERE, random));
    }
}
