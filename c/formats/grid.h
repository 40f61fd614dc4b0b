/* A grid as it stands in the text, before its characters have a meaning. */
#ifndef WB_FORMATS_GRID_H
#define WB_FORMATS_GRID_H

#include "formats/formats.h"
#include "formats/row.h"

typedef struct {
    WbRow *pieces; /* one a row, or just one for a grid that is cut into rows by its size */
    int32_t piece_count;
    int32_t rows, cols;
    uint32_t alphabet, seen; /* WB_CELL_ bits */
    int32_t least_gap;       /* the fewest line breaks between two rows; 0 if all share a line */
    bool sized;              /* a stated size told where it ends */
    bool swapped;            /* that size has its sides in the unusual order */
    bool bracketed;          /* it stands in brackets */
    bool nested;             /* and so does each row */
    bool slight;             /* every row could be something else */
    bool followed;           /* words follow it on its last line */
    bool more_rows;          /* lines like rows follow the faulty one */
    bool hash_comments;      /* a # before its first row was taken for a comment mark */
    WbMessage fault;
    WbMessage doubt; /* a fault unless the user has chosen among several maps */
    WbMessage note;
} WbGrid;

static inline bool wb_grid_has_letters(const WbGrid *grid) {
    return grid->alphabet != WB_DIGIT_CELLS;
}

static inline bool wb_grid_is_spaced(const WbGrid *grid) {
    return grid->pieces->stride != 1;
}

static inline bool wb_grid_has_both_ends(const WbGrid *grid) {
    return (grid->seen & WB_END_CELLS) == WB_END_CELLS;
}

static inline const WbRow *wb_last_piece(const WbGrid *grid) {
    return &grid->pieces[grid->piece_count - 1];
}

/* The cell that follows the one at `at` in a piece. */
static inline const uint8_t *wb_next_cell(const WbGrid *grid, const WbRow *piece,
                                          const uint8_t *at) {
    if (piece->stride > 0) {
        return at + piece->stride;
    }
    at = wb_is_digit(*at) ? wb_skip_zero_fraction(at + 1, piece->text.end) - 1 : at;
    do {
        at++;
    } while (!(WB_CELL_BITS[*at] & grid->alphabet) ||
             (piece->quoted && wb_mark(at[-1]) != WB_MARK_QUOTE));
    return at;
}

/* The WB_CELL_ bits of the character at a place, or 0 if the place is outside the grid. */
uint32_t wb_cell_at(const WbGrid *grid, WbPlace place);

/* Whether a number could be the length of the shortest route between the grid's corners. */
bool wb_could_be_answer(const WbGrid *grid, int32_t number);

/* Notes that `text`, which could be a row, was left out. */
void wb_note_ignored(WbGrid *grid, int32_t line, WbSpan text);

#endif
