/* Reading one grid, from its first row to its last. */
#ifndef WB_FORMATS_GATHER_H
#define WB_FORMATS_GATHER_H

#include "formats/grid.h"
#include "formats/size.h"

/* Reads the grid whose first row is at the cursor into `grid`, whose `pieces` have room for its
 * rows, and goes to the word after it. Rows that follow a damaged one are passed too. False, with
 * the cursor in place, if no row is there. `letters` is the alphabet to try beside 0 and 1. */
bool wb_gather(WbGrid *grid, WbCursor *cursor, const WbSize *size, uint32_t letters);

#endif
