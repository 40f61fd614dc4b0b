#ifndef WB_FORMATS_SCAN_NUMBER_H
#define WB_FORMATS_SCAN_NUMBER_H

#include "formats/scan/cursor.h"

typedef struct {
    WbSpan text;   /* the whole token, or up to a word that is stuck to it */
    int32_t line;  /* 0 for no number at all */
    int32_t value; /* -1 unless it is a whole number from 0 to INT32_MAX */
    bool numeric;  /* it is a number of some kind, such as -1 or 2.5 */
    bool padded;   /* a 0 leads other digits, so it is hardly meant as a number */
    bool cells;    /* each of its characters could be a cell */
} WbNumber;

/* The token at the cursor, as a number. The x of "3x5" ends it. */
WbNumber wb_scan_number(const WbCursor *cursor);

/* Skips the "." or ".0" or ".000e+00" with which some programs write a whole number. */
const uint8_t *wb_skip_zero_fraction(const WbScanner *scanner, const uint8_t *at);

#endif
