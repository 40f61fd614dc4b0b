/* Telling the user of each choice in reading a text that could have gone another way. */
#ifndef WB_FORMATS_NOTES_H
#define WB_FORMATS_NOTES_H

#include "formats/find.h"

/* `reading` has its puzzle and its format. */
void wb_add_notes(WbReading *reading, const WbFindings *findings, const WbOverrides *overrides);

#endif
