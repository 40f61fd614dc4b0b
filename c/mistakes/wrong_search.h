/* The textbook breadth-first search, with a switch for each mistake that is made inside it. */
#ifndef WB_MISTAKES_WRONG_SEARCH_H
#define WB_MISTAKES_WRONG_SEARCH_H

#include "core/deadline.h"
#include "mistakes/mistakes.h"

enum { WB_GAVE_UP = -2 };

/* Returns the ticks that the program finds, -1 for no route, or WB_GAVE_UP at a limit. If
 * `evidence` is not NULL, fills it from `arena` by comparison with `right`, a proved result. */
int32_t wb_wrong_search(const WbLevel *puzzle, WbWrongProgram program, const WbResult *right,
                        WbEvidence *evidence, WbDeadline *deadline, WbArena *arena);

#endif
