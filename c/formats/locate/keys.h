/* Names with values: the keys of `map`, "K = 2", "N = 3, M = 5", and Moving AI's header. */
#ifndef WB_FORMATS_LOCATE_KEYS_H
#define WB_FORMATS_LOCATE_KEYS_H

#include "formats/locate/facts.h"

/* Reads the name and value at the cursor into `facts`, or into the scanner's legend, and goes past
 * them. Otherwise it stays, and keeps in `facts` what only looks like a key. */
bool wb_read_key(WbCursor *cursor, WbFacts *facts, bool in_prose);

/* The K at the cursor, which it goes past. */
WbNumber wb_read_k(WbCursor *cursor);

/* Copies a title or a note without its escapes. False if it has more than `most` characters. */
bool wb_copy_words(char *out, WbSpan text, int32_t most);

#endif
