/* A lower bound under `stay` that holds whatever the order of the items. */
#ifndef WB_SEARCH_STAY_CLOSE_BOUND_H
#define WB_SEARCH_STAY_CLOSE_BOUND_H

#include "search/grid/search.h"

/* A climb to the price that gives the best bound. */
typedef struct {
    WbSearch *search;
    float price;  /* of a hole, in ticks: the best so far */
    float factor; /* the next to try is this many times that */
    int32_t tries;
    int64_t best;
} WbCloseBound;

/* For a search with items. `price` is a guess at what a hole is worth. */
static inline WbCloseBound wb_close_bound(WbSearch *search, int32_t price) {
    return (WbCloseBound){.search = search, .price = (float)price, .factor = 0.5F};
}

/* Raises the bound by trying one price. False once no other is worth trying. */
bool wb_close_bound_step(WbCloseBound *climb);

#endif
