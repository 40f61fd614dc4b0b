/* Single characters of UTF-8. */
#ifndef WB_FORMATS_UNICODE_H
#define WB_FORMATS_UNICODE_H

#include <stdbool.h>
#include <stdint.h>

enum { WB_REPLACEMENT_CHARACTER = 0xFFFD };

typedef struct {
    uint32_t code;
    int bytes;
} WbCharacter;

/* The character at `at`, which is before `end`. A byte that starts none gives the replacement
 * character. */
WbCharacter wb_utf8_next(const uint8_t *at, const uint8_t *end);

/* Writes up to 4 bytes and returns the end of them. */
uint8_t *wb_utf8_put(uint8_t *out, uint32_t code);

/* False for what could steer a terminal or reorder a line, and for the replacement character. */
bool wb_is_printable(uint32_t code);

#endif
