/* What a text says about a map outside its grid. */
#ifndef WB_FORMATS_FACTS_H
#define WB_FORMATS_FACTS_H

#include "formats/cursor.h"
#include "formats/size.h"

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
    WbSpan key_text;
    int32_t end_lines[2]; /* that give the start and the exit */
    WbComplaint bad_key;
    WbComplaint caption; /* "Name: value", which is an unknown key only beside known ones */
    WbComplaint passed;  /* a header or a key that seems to be about something else */
} WbFacts;

/* Keeps the stronger of `breaks` and what the facts have, or the later of two equals. */
void wb_state_breaks(WbFacts *facts, WbBreaks breaks);

/* Reads K from the number at the cursor, and goes past it. */
WbBreaks wb_read_breaks(WbCursor *cursor, WbBreaksSource source);

/* Forgets the size, and the K or the start and exit that came with it. */
void wb_forget_size(WbFacts *facts);

#endif
