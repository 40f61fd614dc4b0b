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

/* `findings` is all zero. The cells of the grids live in `arena`, and all else in `scratch`. False
 * if memory runs out. */
bool wb_find(WbFindings *findings, WbSpan text, const WbFindRequest *request, WbArena *arena,
             WbArena *scratch);

/* ---- For wb_find ---- */

/* Reads the header at the cursor into `facts`, and goes past its numbers. Grids are tried in
 * `store`. */
bool wb_read_header(WbCursor *cursor, WbFacts *facts, WbFormat expected, WbGridStore *store,
                    bool in_prose);

/* Whether the line above a grid that has no header is a damaged one, such as "6 4 l". */
bool wb_is_damaged_header(WbCursor line, const WbGrid *grid);

/* How much a grid looks like a map, rather than like something that prose or source code holds. */
typedef enum { WB_NO_MAP, WB_SCRAP, WB_LIKELY, WB_EVIDENT } WbRank;

/* `next` is at the token after the grid. */
WbRank wb_rank_grid(const WbFoundMap *map, WbPosition position, bool whole_text,
                    const WbCursor *next);

#endif
