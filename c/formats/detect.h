/* Chooses the format of a map when none is given. docs/formats.md has the rules. */
#ifndef WB_FORMATS_DETECT_H
#define WB_FORMATS_DETECT_H

#include "formats/interpret.h"

/* Interprets the map in the format that it most likely has, and sets `named` and `also_fit` in
 * `reading`, with a note if a problem is named in vain. */
void wb_detect(WbInterpretation *chosen, WbReading *reading, const WbSubject *subject,
               const WbReadOptions *options);

/* The problems that a file's name mentions. `path` may be NULL. */
WbNames wb_names_in_path(const char *path);

#endif
