/* Finding the maps in a text. One pass offers each word to three readers: of labels, of headers and
 * of grids. Whatever none of them takes is prose. Each grid is ranked, and only those of the best
 * rank count as maps. */
#ifndef WB_FORMATS_FIND_H
#define WB_FORMATS_FIND_H

#include "formats/settle.h"

/* Weighing a number or a scrap of a grid costs as much as scanning a thousand cells, so the pass
 * ends after this many. A whole grid counts as one. */
enum { WB_MAX_SCRAPS = 500000 };

typedef struct {
    int32_t count;  /* maps in the text */
    WbFoundMap map; /* the one that the options ask for, if there are so many */
    WbMessage note; /* about a line elsewhere that could be a map too */
    WbSize unused;  /* a header that no grid followed */
} WbFindings;

/* The findings point into `text` and `arena`. False if memory runs out. */
bool wb_find(WbFindings *findings, WbSpan text, const WbReadOptions *options, WbArena *arena);

#endif
