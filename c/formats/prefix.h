/* Words that stand before every row, as "row 1:" or "a[0] =" do. */
#ifndef WB_FORMATS_PREFIX_H
#define WB_FORMATS_PREFIX_H

#include "formats/cursor.h"

/* What stands before the cursor on its line, if it could be such a prefix. Bare digits cannot, as
 * they may be cells. */
WbSpan wb_prefix_before(const WbCursor *cursor);

/* If the cursor's line starts with `prefix`, digits and spaces aside, goes past it. */
bool wb_skip_prefix(WbCursor *cursor, WbSpan prefix);

#endif
