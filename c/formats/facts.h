/* What a text says about a map outside its grid. */
#ifndef WB_FORMATS_FACTS_H
#define WB_FORMATS_FACTS_H

#include "formats/cursor.h"
#include "formats/formats.h"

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
    bool confirmed; /* the row at `next_word` fits it */
    bool has_ends;  /* start and exit follow, as in 14923 */
} WbSize;

/* From the weakest to the strongest. */
typedef enum {
    WB_BREAKS_NONE,
    WB_BREAKS_IN_PROSE,   /* "with K = 2 it takes longer" */
    WB_BREAKS_AFTER_LIST, /* a bare number after JSON rows */
    WB_BREAKS_LABELLED,   /* "k = 2" on its own */
    WB_BREAKS_KEY,        /* "breaks: 2" */
    WB_BREAKS_HEADER,
} WbBreaksSource;

typedef struct {
    WbBreaksSource source;
    int32_t value; /* -1 if not a whole number within the limit */
    int32_t line;
    WbSpan text;
} WbBreaks;

/* A line to complain about if the grid turns out to be of the `map` format. */
typedef struct {
    int32_t code; /* a WbMessageCode */
    int32_t line;
    WbSpan text;
} WbComplaint;

typedef struct {
    WbSize size;
    WbBreaks breaks;
    WbBreaks other_breaks; /* one that lost to `breaks` */
    WbOverrides keys;      /* all but `breaks`; also the start and exit of 14923 */
    int32_t key_line;      /* of the latest key; 0 if there is none */
    int32_t end_lines[2];  /* that give the start and the exit */
    WbComplaint bad_key;
    WbComplaint caption; /* "Name: value", which is an unknown key only beside known ones */
    WbComplaint passed;  /* numbers that looked like a header until a later one came */
} WbFacts;

/* Keeps the stronger of `breaks` and what the facts have, or the later of two equals. */
void wb_state_breaks(WbFacts *facts, WbBreaks breaks);

/* Reads K from the number at the cursor, and goes past it. */
WbBreaks wb_read_breaks(WbCursor *cursor, WbBreaksSource source);

/* If a label that we know ("k = 2", "walls: close", "height 3") is at the cursor, takes it into the
 * facts and goes past its value. `in_prose` says that other words came before it on its line. */
bool wb_read_label(WbCursor *cursor, WbFacts *facts, bool in_prose);

#endif
