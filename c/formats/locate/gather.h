/* Gathers rows into a grid: up to its header's size, its closing bracket or the first other line.
 */
#ifndef WB_FORMATS_LOCATE_GATHER_H
#define WB_FORMATS_LOCATE_GATHER_H

#include "formats/locate/grid.h"

/* What stands before a grid on its line. */
typedef enum { WB_LINE_START, WB_AFTER_LABEL, WB_IN_PROSE } WbPosition;

/* Gathers the grid that begins at the cursor, sound or damaged, and goes past it. False if there is
 * none; the cursor then goes past whatever was scanned in vain on its line, if anything. */
bool wb_gather(WbGrid *grid, WbGridStore *store, WbCursor *cursor, const WbHeader *header,
               WbPosition position);

/* Whether a list of rows opens at the cursor, as in [[ or {". */
bool wb_opens_list(const WbCursor *cursor);

/* Goes to the next token or list on the line. False at the end of the line. */
bool wb_skip_punctuation(WbCursor *cursor);

/* The same, over any number of lines. */
void wb_skip_to_token(WbCursor *cursor);

/* For wb_gather, each with a grid that is empty but for its store and its model's style. */
void wb_gather_lines(WbGrid *grid, WbCursor *cursor, const WbHeader *header, WbPosition position);
void wb_gather_list(WbGrid *grid, WbCursor *cursor, const WbHeader *header);

#endif
