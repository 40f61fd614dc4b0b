/* How much a grid looks like a map, rather than like something that prose or source code holds. */
#ifndef WB_FORMATS_LOCATE_RANK_H
#define WB_FORMATS_LOCATE_RANK_H

#include "formats/locate/find.h"
#include "formats/locate/gather.h"

typedef enum { WB_NO_MAP, WB_SCRAP, WB_LIKELY, WB_EVIDENT } WbRank;

/* `next` is at the token after the grid. */
WbRank wb_rank_grid(const WbFoundMap *map, WbPosition position, bool whole_text,
                    const WbCursor *next);

#endif
