/* Bytes of any common encoding to the text that the scanner reads. */
#ifndef WB_FORMATS_DECODE_H
#define WB_FORMATS_DECODE_H

#include "wallbreaker.h"

typedef struct {
    const uint8_t *begin, *end;
} WbSpan;

static inline int32_t wb_length(WbSpan text) {
    return (int32_t)(text.end - text.begin);
}

/* Gives UTF-8 in which look-alikes of ASCII (full-width forms, other spaces, curly quotes) are
 * ASCII and invisible characters are gone. A character of a legacy code page becomes one byte above
 * 127. Lines keep their numbers. ASCII is left where it is; anything else is copied to `arena`.
 * False if memory runs out. */
bool wb_decode(WbSpan *text, WbArena *arena);

#endif
