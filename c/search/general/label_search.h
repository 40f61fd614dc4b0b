#ifndef WB_SEARCH_GENERAL_LABEL_SEARCH_H
#define WB_SEARCH_GENERAL_LABEL_SEARCH_H

#include "search/general/labels.h"

typedef struct {
    WbKeep keep;
    /* Forgets all other walkers whenever one picks something up. Quick, and proves nothing. */
    bool greedy;
    /* If not NULL, the search ignores the goal and sets a 1 here for each cell that it reaches. */
    uint8_t *reached;
} WbLabelOptions;

/* Searches a game whose flood has been spread. Without a route, the status is WB_NO_ROUTE if no
 * walker is left and WB_UNKNOWN if the budget stopped it. The result's arrays live in `arena`. */
WbResult wb_label_search(const WbGame *game, WbLabelOptions options, WbBudget *budget,
                         WbArena *arena);

#endif
