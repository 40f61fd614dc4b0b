/* Settling which of the facts around a grid are about it. */
#ifndef WB_FORMATS_SETTLE_H
#define WB_FORMATS_SETTLE_H

#include "formats/facts.h"
#include "formats/grid.h"

typedef struct {
    WbGrid grid;
    WbFacts facts;
} WbFoundMap;

/* Whether the grid is a list of lists of digits, with no size header. */
bool wb_is_json_rows(const WbFoundMap *map);

/* Holds the grid that began at `first` to the facts before it, and drops those that are about
 * something else. */
void wb_settle_facts_above(WbFoundMap *map, const WbCursor *first);

/* Takes a K that directly follows the grid, and goes past it: "k = 2", or after JSON rows a bare
 * number. */
void wb_read_breaks_below(WbFoundMap *map, WbCursor *cursor);

/* Takes the keys and the K that are left below the last map, which can only be meant for it. */
void wb_adopt_leftovers(WbFoundMap *map, const WbFacts *left);

#endif
