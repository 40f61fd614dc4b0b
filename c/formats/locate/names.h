/* What prose says of the map beside it: which problem it is for, and that it is only a caption. */
#ifndef WB_FORMATS_LOCATE_NAMES_H
#define WB_FORMATS_LOCATE_NAMES_H

#include "formats/locate/facts.h"

/* Adds the problems whose number or title stands in `text`, as in a heading, a comment, an address
 * or a file's name. Returns whether there were any. */
bool wb_find_names(WbNames *names, WbSpan text);

typedef enum { WB_NO_CAPTION, WB_INPUT_CAPTION, WB_ANSWER_CAPTION } WbCaption;

/* Whether a line begins as "Input:", "예제 입력 1" and "answer 7" do. */
WbCaption wb_caption(WbSpan line);

#endif
