/* Named values: the keys of the `map` format, K, and sides. */
#ifndef WB_FORMATS_LABELS_H
#define WB_FORMATS_LABELS_H

#include "formats/facts.h"

/* If a label that we know ("k = 2", "walls: close", "height 3") is at the cursor, takes it into the
 * facts and goes past its value. `in_prose` says that other words came before it on its line. */
bool wb_read_label(WbCursor *cursor, WbFacts *facts, bool in_prose);

#endif
