/* The rules searched as they are written, sharing no code with the library. */
#ifndef WB_TESTS_BRUTE_FORCE_H
#define WB_TESTS_BRUTE_FORCE_H

#include "wallbreaker.h"

/* Under `stay` a state holds the set of holes, so the map may have at most this many walls. */
enum { BRUTE_FORCE_MAX_WALLS = 64 };

typedef struct {
    int32_t steps;  /* -1 without a route */
    int32_t breaks; /* the fewest among the shortest routes */
} Truth;

Truth brute_force(const WbPuzzle *puzzle);

/* What is wrong with the result's route, counts or events, or NULL. */
const char *route_fault(const WbPuzzle *puzzle, const WbResult *result);

/* What the result claims that is not so, or NULL. An unproved result may know less. */
const char *result_fault(const WbPuzzle *puzzle, const WbResult *result, int32_t true_steps);

#endif
