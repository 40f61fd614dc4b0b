/* Levels for tests, under any rules. */
#ifndef WB_TESTS_LEVELS_H
#define WB_TESTS_LEVELS_H

#include "core/random.h"
#include "wallbreaker.h"

/* From rows separated by `/`, of `.#SX`, `E` for each exit, `!` a sword, `~` a flood, keys `a` to
 * `d` and doors `A` to `D`. */
WbLevel drawn_level(const char *rows, WbRuleSet rules, WbArena *arena);

/* Gives a number from 0 to bound - 1. */
typedef int32_t (*Chooser)(void *source, int32_t bound);

/* A sound level under some mix of the rules. With sides up to 8, the oracle can search it. */
WbLevel chosen_level(Chooser choose, void *source, int32_t most_side, WbArena *arena);
WbLevel random_level(WbRandom *random, int32_t most_side, WbArena *arena);

/* Prints the level to standard error, to reproduce a failure. */
void print_level(const WbLevel *level);

#endif
