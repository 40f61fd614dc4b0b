/* Gathering rows into a grid, and deciding where it ends. */
#ifndef WB_FORMATS_GRID_H
#define WB_FORMATS_GRID_H

#include "formats/facts.h"
#include "formats/row.h"

typedef struct {
    WbRow *pieces;       /* room for WB_MAX_SIDE, which the caller provides */
    int32_t piece_count; /* one a row, or just one if a size header cut it into rows */
    int32_t rows, cols;
    uint32_t alphabet, seen; /* WB_CELL_ bits */
    int32_t least_gap;       /* the fewest line breaks between two rows; 0 if there is one row */
    bool sized;              /* the size in the facts told where it ends */
    bool swapped;            /* the size has its sides in the unusual order */
    bool bracketed;          /* it stands in brackets */
    bool nested;             /* and so does each row */
    bool slight;             /* every row could be something else */
    bool followed;           /* words follow it on its last line */
    bool hash_comments;      /* a # before its first row was taken for a comment mark */
    WbMessage fault;
    WbMessage doubt; /* a fault unless the user has chosen among several maps */
    WbMessage note;
} WbGrid;

/* How many rows a size promises if the first has `width` cells: 0 if it does not fit, and 1 if that
 * row holds the whole grid. */
int32_t wb_promised_rows(const WbSize *size, int32_t width, bool letters);

/* Whether a number could be the length of the shortest route between a grid's corners. */
bool wb_could_be_answer(const WbGrid *grid, int32_t number);

/* Reads the grid whose first row is at the cursor, and goes to the word after it. Rows that follow
 * a damaged one are passed too. False, with the cursor in place, if no row is there. `letters` is
 * the alphabet to try beside 0 and 1. */
bool wb_gather(WbGrid *grid, WbCursor *cursor, const WbSize *size, uint32_t letters);

#endif
