/* What the text around a grid says about it. */
#ifndef WB_FORMATS_LOCATE_FACTS_H
#define WB_FORMATS_LOCATE_FACTS_H

#include "formats/scan/number.h"

typedef enum {
    WB_HEADER_NONE,
    WB_HEADER_N_M,      /* "N = 3, M = 5", in either order */
    WB_HEADER_NUMBERS,  /* a judge's */
    WB_HEADER_MOVINGAI, /* "height 3", "width 5" */
} WbHeaderKind;

typedef struct {
    WbHeaderKind kind;
    int32_t first, second; /* the sides as written; -1 if not whole, 0 if a label is missing */
    int32_t line;
    WbSpan text;
    const uint8_t *next; /* the token that follows it */
    bool one_side;       /* one number gives both */
    bool has_ends;       /* the start and exit follow, and are in the keys */
    bool shares_line;    /* with the first row */
    bool in_prose;       /* it stands in a sentence */
    bool confirmed;      /* the grid that follows it fits it, or begins to */
    bool damaged;        /* more stands in it than any header has */
    int8_t cols_first;   /* 1 or -1 if the format is known to have them so, or not; else 0 */
    WbNumber leading;    /* a number before the sides, as 1600 has */
} WbHeader;

/* Where a K stands, from the weakest claim to the strongest. */
typedef enum {
    WB_K_NONE,
    WB_K_IN_PROSE,   /* "it fails with K=2" */
    WB_K_AFTER_LIST, /* a bare number, which could also be the answer */
    WB_K_LABELLED,   /* "K = 2" by itself */
    WB_K_HEADER,     /* after the sides, where it may also be a T */
} WbKSource;

/* A piece of the text, kept for a message that may never be needed. */
typedef struct {
    WbMessageCode code;
    int32_t line, expected;
    WbSpan text;
} WbQuote;

/* The problems that a text mentions, each as 1 << its format. */
typedef struct {
    uint32_t by_number, by_title;
} WbNames;

enum { WB_MAX_IGNORED = 6 };

typedef struct {
    WbHeader header;
    WbKSource k_source;
    WbNumber k, other_k; /* the other differs from it, and has the weaker claim */
    WbOverrides keys;
    WbQuote last_key; /* its line is 0 if there are no keys */
    int32_t end_lines[2];
    WbFormat problem;
    WbSpan title, note;
    WbNames names;
    WbQuote bad_key;
    bool bad_key_like_code; /* it has =, and so may be a variable */
    bool bad_key_in_map;    /* it is no fault in a judge's input */
    int32_t ignored_count;
    WbQuote ignored[WB_MAX_IGNORED]; /* the latest lines that looked as if they mattered */
} WbFacts;

void wb_state_k(WbFacts *facts, WbNumber k, WbKSource source);

/* Forgets a header that no grid has, but for a note. */
void wb_drop_header(WbFacts *facts);

/* Keeps a piece of the text to name in a note. */
void wb_ignore(WbFacts *facts, int32_t line, WbSpan text);

WbMessage wb_quote_message(const WbQuote *quote);

#endif
