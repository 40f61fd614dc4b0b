/* For one order of stops, the cells that each leg may use, as one small graph. A node is a cell in
 * a leg. The graph shrinks as cells are ruled out. */
#ifndef WB_SEARCH_STAY_CORRIDORS_H
#define WB_SEARCH_STAY_CORRIDORS_H

#include "search/tour/distance_tables.h"

enum { WB_NO_NODE = 0 };

typedef struct {
    WbSquare square;
    int32_t twin; /* for a wall, its node in the next leg that has one */
    uint8_t leg;
    bool wall;
    bool first;         /* a wall that no earlier leg has */
    float share;        /* of the price of breaking this wall; a wall's shares sum to 1 */
    int32_t kept_price; /* the price with which the bound was best */
} WbNode;

typedef struct {
    WbOrder order; /* without a last leg that is free */
    bool whole;    /* it holds every route in this order that would beat the best */
    int32_t count;
    int32_t begin[WB_MAX_STOPS]; /* leg i has the nodes from begin[i] up to begin[i + 1] */
    int32_t source[WB_MAX_STOPS], target[WB_MAX_STOPS];
    WbNode *nodes;
    int32_t (*next)[WB_DIRECTIONS];
} WbCorridors;

/* Takes the cells that lengthen a leg, by the tables, by at most `most_detour`; fewer, if that
 * would be more than `most_nodes`. False if even the shortest ways are far more, or the budget
 * stops. */
bool wb_corridors_build(WbCorridors *corridors, const WbSearch *search, const WbOrder *order,
                        const WbDistanceTables *tables, int32_t most_detour, int32_t most_nodes,
                        WbArena *arena);

/* Keeps the nodes whose `slack` is at most `most_slack`, and overwrites `slack`. */
void wb_corridors_prune(WbCorridors *corridors, int32_t *slack, int32_t most_slack);

#endif
