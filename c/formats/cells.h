/* From a gathered grid to a puzzle, under one format's alphabet. */
#ifndef WB_FORMATS_CELLS_H
#define WB_FORMATS_CELLS_H

#include "formats/find.h"

/* Fills the puzzle's grid, which has room for it, and its start, exit and items. `overrides` may
 * move the start and the exit. Returns the first fault, or no message. */
WbMessage wb_place_cells(WbPuzzle *puzzle, const WbFoundMap *map, const WbFormatInfo *info,
                         const WbOverrides *overrides);

/* The WB_CELL_ bit of the character at a place in the grid, or 0 if the place is outside it. */
uint32_t wb_cell_at(const WbGrid *grid, WbPlace place);

#endif
