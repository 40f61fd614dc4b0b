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
    /* A last leg with a free end is left out once no item is missing. Till then its target is its
     * source. */
    WbOrder order;
    bool whole; /* it holds every route in this order that would beat the best */
    int32_t count;
    int32_t begin[WB_MAX_STOPS]; /* leg i has the nodes from begin[i] up to begin[i + 1] */
    int32_t source[WB_MAX_STOPS], target[WB_MAX_STOPS];
    WbNode *nodes;
    int32_t (*next)[WB_DIRECTIONS];
} WbCorridors;

/* What is left of some corridors, from which those of orders with more items can start. */
typedef struct {
    WbOrder order;
    int32_t users; /* for its owner to count */
    int32_t begin[WB_MAX_STOPS];
    struct {
        WbSquare square;
        float share;
    } nodes[];
} WbOutline;

/* NULL when memory runs out. */
WbOutline *wb_corridors_outline(const WbCorridors *corridors, WbBudget *budget, WbArena *arena);

/* The cells that a leg may use. */
typedef struct {
    const WbDistanceTables *tables;
    int32_t most_detour;      /* by how much one may lengthen the leg, by the tables */
    int32_t most_nodes;       /* without an outline, the detour is cut to keep to about this many */
    const WbOutline *outline; /* optional; its order is a part of the new one */
} WbCorridorLimits;

/* False if even the shortest ways are far too many nodes, or the budget stops. A leg's source or
 * target is WB_NO_NODE if the outline lacks it. */
bool wb_corridors_build(WbCorridors *corridors, const WbSearch *search, const WbOrder *order,
                        WbCorridorLimits limits, WbArena *arena);

/* The node of `square` in `leg`, or WB_NO_NODE. */
int32_t wb_node_at(const WbCorridors *corridors, int32_t leg, WbSquare square);

/* Keeps the nodes whose `slack` is at most `most_slack`, and overwrites `slack`. */
void wb_corridors_prune(WbCorridors *corridors, int32_t *slack, int32_t most_slack);

#endif
