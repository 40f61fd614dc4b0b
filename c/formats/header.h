/* A judge's header: "rows cols", "rows cols K", or the six numbers of 14923. */
#ifndef WB_FORMATS_HEADER_H
#define WB_FORMATS_HEADER_H

#include "formats/facts.h"
#include "formats/grid.h"

/* If a header is at the cursor, takes it into the facts and goes past it. Numbers such as "1 1" or
 * "10 10" could be rows themselves, so the grid that follows decides; `trial` is room to gather it.
 * `in_prose` says that words came before on this line. */
bool wb_read_header(WbCursor *cursor, WbFacts *facts, WbGrid *trial, bool in_prose);

#endif
