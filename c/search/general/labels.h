/* The states that a search has kept, and the test of whether another is worth keeping.
 *
 * A walker dominates another on the same cell with the same bag if it came no later and has used no
 * more breaks and no more jumps: it can follow the other's every move, waiting where it is early.
 * Waiting is safe, since the other stood there later and a flood never ebbs. Where walls stay open
 * its holes must be among the other's, and it needs a tick in hand for each one that it lacks, as
 * it may come to that wall by night. */
#ifndef WB_SEARCH_GENERAL_LABELS_H
#define WB_SEARCH_GENERAL_LABELS_H

#include "core/budget.h"
#include "rules/breaks.h"

/* Labels are numbered from 1, so that zeroed memory holds none. */
enum { WB_NO_LABEL = 0, WB_SUPERSEDED = -1 };

/* A state, and the way to it. */
typedef struct {
    WbState state;
    int32_t parent;
    /* The label kept before it for the same cell and bag; or WB_SUPERSEDED, if a better one came in
     * the same tick, so that this one need not be followed. */
    int32_t older;
    int32_t last_break; /* where walls stay open: the latest label on its way that broke one */
} WbLabel;

/* What makes one walker better than another, beside the dominance above. */
typedef enum {
    WB_KEEP_TRADE_OFFS,
    WB_KEEP_EARLIEST,      /* fewer ticks: exact if breaks and jumps never run out */
    WB_KEEP_FEWEST_BREAKS, /* fewer breaks: exact for that goal if time never runs out */
    WB_KEEP_TIES,          /* only a sure gain in ticks, so that every shortest route is kept */
} WbKeep;

typedef struct {
    WbBag bag;
    int32_t *newest; /* per cell, a label; NULL in an empty slot */
} WbBagTable;

/* Set the first four fields and zero the rest. */
typedef struct {
    const WbGame *game;
    WbBudget *budget;
    WbArena *arena;
    WbKeep keep;

    WB_LIST(WbLabel) list;
    WbHoleSet *holes; /* where walls stay open: those of `focus` */
    int32_t focus;
    WbBagTable *tables; /* a hash table, with linear probing */
    uint32_t table_slots, table_count;
} WbLabels;

/* False when memory runs out. */
bool wb_labels_begin(WbLabels *labels);

/* Makes `label` the focus, which is the parent of the labels to come. Lists the legal steps from
 * it, with a wait last if night refused one, and returns their number. */
int32_t wb_labels_focus(WbLabels *labels, int32_t label, WbStep steps[WB_MOVE_COUNT]);

/* Keeps a step from the focus and returns its label; WB_NO_LABEL if it is dominated or memory runs
 * out. A wait is always kept, as it is how a dominant walker follows the others. Under
 * WB_KEEP_TIES, a state that was kept before gives that label again. */
int32_t wb_labels_add(WbLabels *labels, const WbStep *step);

#endif
