/* Finds the maps in a text, in one pass that offers each token as a key, a header or a first row.
 * A line that touches a map, or looks like a key or a header, is used, refused or kept for a note.
 */
#ifndef WB_FORMATS_LOCATE_FIND_H
#define WB_FORMATS_LOCATE_FIND_H

#include "formats/locate/grid.h"

typedef struct {
    WbGrid grid;
    WbFacts facts;
    WbLegend legend; /* that of the options, and then that of the keys */
} WbFoundMap;

typedef struct {
    WbFormat expected; /* the format that was given or is preferred, or none */
    bool given;
    WbLegend legend;
    int32_t wanted; /* the number of the map to keep, from 1 */
    /* Optional. Hears of each evident map, which lasts for the call, and returns whether to go on.
     */
    bool (*visit)(void *context, WbFoundMap *map);
    void *context;
} WbFindRequest;

typedef struct {
    int32_t count;       /* only the grids that look most like a map are counted */
    bool evident;        /* they are more than scraps */
    WbFoundMap map;      /* the one that was wanted, if there are so many */
    WbHeader unused;     /* a header that no grid followed */
    WbMessage cut_short; /* the note that the search gave up before the end of the text */
    uint64_t work;
    WbGridStore stores[2];
} WbFindings;

/* The search gives up after this much work, and 8 more for each byte of the text. */
enum { WB_MAX_FIND_WORK = 1 << 26 };

/* The cells of the grids live in `arena`, and all else in `scratch`. False if memory runs out. */
bool wb_find(WbFindings *findings, WbSpan text, const WbFindRequest *request, WbArena *arena,
             WbArena *scratch);

#endif
