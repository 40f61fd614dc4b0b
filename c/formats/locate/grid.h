/* A grid as it stands in the text, before its symbols have a meaning. */
#ifndef WB_FORMATS_LOCATE_GRID_H
#define WB_FORMATS_LOCATE_GRID_H

#include "formats/locate/facts.h"
#include "formats/scan/row.h"

/* Room that one grid after another is gathered in. */
typedef struct {
    WbArena *arena;
    uint8_t *cells;
    size_t capacity;
    int32_t *lines, *widths; /* of each row */
    bool exhausted;          /* memory ran out */
} WbGridStore;

typedef struct {
    WbGridStore *store; /* holds rows * cols symbols, unless there is a fault */
    WbRowModel model;
    int32_t rows, cols;
    int32_t cell_count, stray_count;
    int32_t promised_rows; /* by a header that the first row fits; otherwise 0 */
    WbSpan first_row, last_row;
    bool sized;    /* the header is about this grid */
    bool listed;   /* its rows stand in brackets */
    bool slight;   /* every row could be something else */
    bool ragged;   /* its rows differ in length */
    bool on_lines; /* some row begins a new line */
    bool followed; /* words follow it on its last line */
    bool crowded;  /* more cells follow it, which it has no room for */
    WbMessage fault;
    WbMessage doubt; /* a fault unless the user has chosen among several maps */
    WbMessage note;
} WbGrid;

/* Scans a row into the room after the grid's cells, or `ahead` rows further on. */
WbRow wb_scan_next_row(WbGrid *grid, WbCursor *cursor, int32_t ahead);

/* Adds the row that was scanned last with `ahead` 0. False if the grid is past the limits. */
bool wb_add_row(WbGrid *grid, const WbRow *row);

/* Sets a fault, unless one is set. */
void wb_blame(WbGrid *grid, WbMessage fault);

/* How many rows a header promises if they have `width` cells; 0 if it does not fit. */
int32_t wb_promised_rows(const WbHeader *header, int32_t width);

/* Settles the width by a vote, and blames the first row or the header that disagrees. */
void wb_finish_grid(WbGrid *grid, const WbHeader *header);

/* The fault of a header that is damaged or past the limits, or no message. */
WbMessage wb_header_fault(const WbHeader *header);

/* Whether a number could be the length of a route between the corners of so many rows. */
bool wb_could_be_answer(const WbGrid *grid, int32_t rows, int32_t number);

static inline bool wb_grid_is_binary(const WbGrid *grid) {
    return (grid->model.seen & (WB_IS_BIT | WB_IS_GLYPH)) == WB_IS_BIT;
}

static inline bool wb_grid_has_both_ends(const WbGrid *grid) {
    return grid->model.seen & WB_IS_START && grid->model.seen & WB_IS_EXIT;
}

#endif
