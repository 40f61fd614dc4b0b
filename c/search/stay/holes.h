/* What the holes that a walker has made can still be worth to it. */
#ifndef WB_SEARCH_STAY_HOLES_H
#define WB_SEARCH_STAY_HOLES_H

#include "search/stay/lagrangian.h"

/* One hole in one leg that could pass through it. */
typedef struct {
    int32_t extra; /* the least that going there adds to the leg's cost */
    int32_t gain;
    int32_t node;
    int32_t hole;
} WbReuse;

/* Working memory for wb_weigh_holes: room for `per_leg` in each leg. */
typedef struct {
    WbReuse *at;
    int32_t per_leg;
} WbReuses;

/* A hole is named by its node in the first leg that may yet pass through it; lists of them are
 * sorted by square. For a walker on `node`, `estimate` is its bound as if it had no holes. Returns
 * the bound with them. If that is at most `most`, it also forgets every use of a hole that would
 * take the walker past `most`, changing `holes` and `*count`. */
int32_t wb_weigh_holes(const WbLagrangian *dual, int32_t node, int32_t estimate, int32_t most,
                       int32_t *holes, int32_t *count, const WbReuses *reuses);

#endif
