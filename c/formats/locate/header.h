/* The numbers above a grid. Which of them are a header, and of which shape, the grid decides. */
#ifndef WB_FORMATS_LOCATE_HEADER_H
#define WB_FORMATS_LOCATE_HEADER_H

#include "formats/locate/gather.h"

/* How a problem's record sets out the numbers of its header. */
typedef struct {
    int32_t count;
    int32_t first_side; /* the place of the first side among them */
    uint32_t line_ends; /* bit i is set if number i ends a line */
    bool one_side, has_ends, cols_first;
} WbHeaderShape;

/* `count` is 0 if the header is not made of numbers alone. */
WbHeaderShape wb_header_shape(const WbProblem *problem);

enum { WB_MAX_SHAPES = 8 };

typedef struct {
    WbHeaderShape all[WB_MAX_SHAPES]; /* distinct, but for the order of the sides */
    int32_t count;
    WbFormat expected; /* whose shape is tried first, or none */
} WbHeaderShapes;

WbHeaderShapes wb_header_shapes(void);

/* Reads the header at the cursor into `facts`, and goes past its numbers. Tries grids in `store`.
 */
bool wb_read_header(WbCursor *cursor, WbFacts *facts, const WbHeaderShapes *shapes,
                    WbGridStore *store, WbPosition position);

/* Whether the line above a grid that has no header is a damaged one, such as "6 l". */
bool wb_is_damaged_header(WbCursor line, const WbGrid *grid);

#endif
