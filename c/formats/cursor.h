/* Walking decoded text word by word. Punctuation is never listed as decoration: whatever lies
 * between two words is summed up as a gap, and later stages ask what the gap could mean. */
#ifndef WB_FORMATS_CURSOR_H
#define WB_FORMATS_CURSOR_H

#include "formats/characters.h"
#include "formats/decode.h"

typedef struct {
    uint32_t marks;      /* WB_MARK_ bits */
    uint32_t line_marks; /* those after its last line break */
    int32_t lines;       /* line breaks: real, or written as \n or <br> */
    int32_t closes;      /* brackets closed that were open before it */
    int32_t opens;       /* brackets that it leaves open */
    bool has_pair;       /* it holds an empty pair of brackets */
    bool has_rule;       /* it holds a whole line of punctuation, such as a code fence */
} WbGap;

/* How a # starts a line as a comment mark. */
typedef enum { WB_HASH_NONE, WB_HASH_JOINED, WB_HASH_SPACED } WbHashMark;

/* A value: copy it to look ahead. */
typedef struct {
    const uint8_t *at; /* the start of a word, or `end` */
    const uint8_t *end;
    const uint8_t *line_start;
    WbGap gap; /* before the word */
    int32_t line;
    int32_t words;        /* before this one on its line */
    WbHashMark hash;      /* that this line starts with */
    WbHashMark sure_hash; /* skipped from now on even where it could be a wall */
} WbCursor;

/* At the first word. */
WbCursor wb_cursor(WbSpan text);

/* Goes to the first word at or after `to`, counting what it passes as one word. */
void wb_move(WbCursor *cursor, const uint8_t *to);

/* Goes to the next word. */
void wb_step(WbCursor *cursor);

/* Goes to the first word of the next line. */
void wb_next_line(WbCursor *cursor);

const uint8_t *wb_word_end(const uint8_t *at, const uint8_t *end);

static inline bool wb_at_end(const WbCursor *cursor) {
    return cursor->at == cursor->end;
}

/* Whether nothing more stands on the line of the previous word. */
static inline bool wb_line_ended(const WbCursor *cursor) {
    return cursor->words == 0 || wb_at_end(cursor);
}

/* Scans to the end of a line begin only among its first words. That keeps the time linear on one
 * endless line. */
static inline bool wb_in_line_head(const WbCursor *cursor) {
    return cursor->words < 12;
}

static inline bool wb_at_digit(const WbCursor *cursor) {
    return !wb_at_end(cursor) && wb_is_digit(*cursor->at);
}

/* Skips the ".0" or ".000e+00" with which some programs write a whole number, if it is at `at`. */
const uint8_t *wb_skip_zero_fraction(const uint8_t *at, const uint8_t *end);

typedef struct {
    WbSpan text;   /* with its sign and fraction */
    int32_t value; /* -1 if it is negative, has a fraction or exceeds INT32_MAX */
    bool binary;   /* of 0 and 1 alone, so it could be cells */
    bool padded;   /* a 0 leads other digits, so it is hardly meant as a number */
} WbNumber;

/* The number at a cursor that is at a digit. */
WbNumber wb_number(const WbCursor *cursor);

#endif
