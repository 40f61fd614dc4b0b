/* From a gathered grid to a puzzle, under one format's alphabet. */
#ifndef WB_FORMATS_CELLS_H
#define WB_FORMATS_CELLS_H

#include "formats/find.h"

/* Fills the puzzle's grid, which has room for it, and its start, exit and items. `overrides` may
 * move the start and the exit. Returns the first fault, or no message. */
WbMessage wb_place_cells(WbLevel *puzzle, const WbFoundMap *map, const WbFormatInfo *info,
                         const WbOverrides *overrides);

#endif
