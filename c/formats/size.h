/* The size that a text states for a grid. */
#ifndef WB_FORMATS_SIZE_H
#define WB_FORMATS_SIZE_H

#include "formats/decode.h"
#include "formats/formats.h"

/* From the weakest to the strongest. */
typedef enum {
    WB_SIZE_NONE,
    WB_SIZE_IN_PROSE, /* numbers among words, which may be about something else */
    WB_SIZE_N_M,      /* "N = 3, M = 5", in either order */
    WB_SIZE_HEADER,   /* a judge's header */
    WB_SIZE_MOVINGAI,
} WbSizeKind;

typedef struct {
    WbSizeKind kind;
    int32_t first, second; /* as written; -1 if not a whole number */
    int32_t line;
    WbSpan text;
    const uint8_t *next_word;
    int32_t next_line; /* of that word */
    bool confirmed;    /* the row at `next_word` fits it */
    bool has_ends;     /* start and exit follow, as in 14923 */
} WbSize;

/* Whether it is a judge's header, on a line of its own or not. */
static inline bool wb_size_is_header(const WbSize *size) {
    return size->kind == WB_SIZE_HEADER || size->kind == WB_SIZE_IN_PROSE;
}

/* A header over letters gives the columns first, as in 17244. */
static inline bool wb_size_has_cols_first(const WbSize *size, bool letters) {
    return letters && wb_size_is_header(size);
}

/* How many rows a size promises if the first has `width` cells: 0 if it does not fit, and 1 if that
 * row holds the whole grid. */
int32_t wb_promised_rows(const WbSize *size, int32_t width, bool letters);

/* The fault of a size that is past the limits, or no message. */
WbMessage wb_size_fault(const WbSize *size);

#endif
