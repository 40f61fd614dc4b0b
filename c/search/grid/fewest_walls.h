/* The fewest walls between cells, however long the way round. */
#ifndef WB_SEARCH_GRID_FEWEST_WALLS_H
#define WB_SEARCH_GRID_FEWEST_WALLS_H

#include "search/grid/search.h"

/* More walls than any tree on the largest map needs, and half of what 16 bits hold. */
enum { WB_WALLED_OFF = INT16_MAX };

typedef struct {
    uint16_t *walls; /* per square, itself included; WB_WALLED_OFF if not reached; 0 on the frame */
    uint8_t *came_by;     /* optional: the direction by which a square's count was last lowered */
    int32_t most_walls;   /* if not 0, squares this deep are reached but not left */
    int32_t most_squares; /* if not 0, gives up after visiting this many */
} WbWallCount;

/* Sets every square to WB_WALLED_OFF, and the frame to 0. */
void wb_walls_reset(uint16_t *walls, const WbBoard *board);

/* Lowers the counts outwards from `seeds`, which are sorted by their counts. False if it gave up
 * or the budget stopped it. */
bool wb_walls_spread(const WbWallCount *count, const WbBoard *board, const WbSquare *seeds,
                     int32_t seed_count, WbBudget *budget);

/* Resets the counts and spreads them from one floor cell. */
bool wb_walls_from(const WbWallCount *count, const WbBoard *board, WbSquare source,
                   WbBudget *budget);

/* Returns the counts from the exit, as far as K, and proves that there is no route if the start has
 * more. NULL when stopped, or past `most_squares` if that is not 0. */
const uint16_t *wb_walls_to_exit(WbSearch *search, int32_t most_squares, WbArena *arena);

#endif
