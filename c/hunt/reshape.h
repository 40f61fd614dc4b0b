/* Changes of shape for test cases. Each gives the puzzle a new grid from `arena`, and returns false
 * if memory runs out. */
#ifndef WB_HUNT_RESHAPE_H
#define WB_HUNT_RESHAPE_H

#include "wallbreaker.h"

/* An orientation is any sum of these. */
enum { WB_TRANSPOSE = 1, WB_FLIP_ROWS = 2, WB_FLIP_COLS = 4, WB_ORIENTATION_COUNT = 8 };

bool wb_orient(WbLevel *puzzle, int32_t orientation, WbArena *arena);

/* Puts walls all round. */
bool wb_frame(WbLevel *puzzle, WbArena *arena);

#endif
