/* The symbols of a grid: which there are, and the cells that they become. */
#ifndef WB_FORMATS_CELLS_H
#define WB_FORMATS_CELLS_H

#include "formats/locate/grid.h"

typedef struct {
    int32_t count;
    WbSymbolUse uses[WB_MAX_SYMBOLS]; /* in reading order, without meanings */
    uint8_t stored[WB_MAX_SYMBOLS];   /* each as the grid stores it */
    WbCell first[WB_MAX_SYMBOLS];
    uint8_t places[256]; /* of a stored symbol in these lists; any surplus ones share the last */
} WbCensus;

/* The grid has no fault. */
void wb_take_census(WbCensus *census, const WbGrid *grid);

/* Replaces each symbol of the grid with its tile, in place. `tiles` is in the census's order. */
void wb_translate_cells(const WbGrid *grid, const WbCensus *census, const uint8_t *tiles);

#endif
