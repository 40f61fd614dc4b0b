/* How surely a grid is a map. Prose holds scraps that look like grids: "1", "...", "see". */
#ifndef WB_FORMATS_RANK_H
#define WB_FORMATS_RANK_H

#include "formats/facts.h"
#include "formats/grid.h"

typedef enum {
    WB_RANK_NONE,
    WB_RANK_SCRAP,    /* "####" on a line of its own */
    WB_RANK_IN_PROSE, /* "try S.#E" */
    WB_RANK_ALONE,    /* one row on a line of its own */
    WB_RANK_SURE,     /* several rows, a list, or a header that fits */
} WbRank;

/* Where a grid stands. */
typedef struct {
    bool below_size; /* directly after a stated size */
    bool starts_line;
    bool after_prose; /* on its first line */
    bool in_call;     /* it opens in round brackets */
    bool whole_text;
} WbSetting;

WbRank wb_rank(const WbGrid *grid, const WbFacts *facts, WbSetting setting);

#endif
