/* A run of numbers that may hold a header. */
#ifndef WB_FORMATS_NUMBERS_H
#define WB_FORMATS_NUMBERS_H

#include "formats/cursor.h"

/* The longest header, after the number of a title. */
enum { WB_MAX_NUMBERS = 7 };

typedef struct {
    WbNumber number;
    int32_t line;
    bool ends_line;         /* but for a remark */
    bool followed_by_words; /* on its line */
    WbCursor next;
} WbEntry;

typedef struct {
    WbEntry entries[WB_MAX_NUMBERS];
    int count;
    int on_first_line;
} WbNumbers;

/* Collects the numbers from a cursor that is at a digit, over line breaks and remarks. */
void wb_collect_numbers(WbNumbers *numbers, WbCursor cursor);

#endif
