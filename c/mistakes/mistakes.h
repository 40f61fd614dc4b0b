/* The mistakes that people make in these puzzles, each as a real search that goes wrong. */
#ifndef WB_MISTAKES_MISTAKES_H
#define WB_MISTAKES_MISTAKES_H

#include "hunt/shrink.h"
#include "wallbreaker.h"

/* Values are stable. docs/hunt.md describes each. */
typedef enum {
    WB_MISTAKE_ONE_VISITED,
    WB_MISTAKE_BROKE_FLAG,
    WB_MISTAKE_EXACT_LAYER,
    WB_MISTAKE_RIGHT_DOWN,
    WB_MISTAKE_NEVER_WAITS,
    WB_MISTAKE_PLUS_TWO,
    WB_MISTAKE_STARTS_AT_NIGHT,
    WB_MISTAKE_NEVER_REVISITS,
    WB_MISTAKE_ITEM_COUNT,
    WB_MISTAKE_NEAREST_ITEM,
    WB_MISTAKE_WRONG_COUNT,
    WB_MISTAKE_IGNORES_NIGHT,
    WB_MISTAKE_SWAPS_SIDES,
    WB_MISTAKE_STOPS_AT_EXIT,
    WB_MISTAKE_AVOIDS_EXIT,
    WB_MISTAKE_PAYS_TWICE,
} WbMistake;

/* A neighbour order is the number of a permutation of up, down, left and right. */
enum { WB_MISTAKE_COUNT = WB_MISTAKE_PAYS_TWICE + 1, WB_ORDER_COUNT = 24 };

/* A program with one mistake, which is otherwise the textbook search. */
typedef struct {
    WbMistake mistake;
    int32_t order;
} WbWrongProgram;

/* A walk from the start, laid out as in WbResult. `steps` is -1 if there is none. */
typedef struct {
    int32_t steps;
    const WbCell *route;
    const uint8_t *events;
} WbWalk;

/* How a wrong program came by its answer. */
typedef struct {
    WbWalk taken;  /* the route that it reports; for WB_MISTAKE_SWAPS_SIDES, on its own grid */
    WbWalk needed; /* a right route, as far as the state that the program dropped */
    WbWalk rival;  /* the walk that had marked that state visited, if that is why */
} WbEvidence;

typedef struct {
    bool finished; /* false if a limit came first; the rest is then unset */
    bool defeated; /* the mistake makes the answer wrong */
    int32_t answer;
} WbOutcome;

/* Whether the mistake can be made at all under the puzzle's rules, items and shape. */
bool wb_mistake_applies(WbMistake mistake, const WbLevel *puzzle);

/* Runs the program on a sound puzzle. `evidence` and `limits` may be NULL. The walks live in
 * `arena`, and all other memory is returned. */
WbOutcome wb_run_mistake(const WbLevel *puzzle, WbWrongProgram program, WbEvidence *evidence,
                         const WbLimits *limits, WbArena *arena);

typedef struct {
    bool complete; /* every mistake was tried under every order; false if a limit came first */
    int32_t count;
    WbWrongProgram suspects[WB_MISTAKE_COUNT]; /* one per mistake, in the order of WbMistake */
} WbDiagnosis;

/* Finds the mistakes that turn the right answer to a sound puzzle into `printed`. */
WbDiagnosis wb_diagnose(const WbLevel *puzzle, int32_t printed, const WbLimits *limits,
                        WbMemory *memory);

/* Shrinks, in place, a puzzle that defeats `program`, so that it still defeats the same mistake.
 * `program` and `answer` follow it. True if the result is minimal, as for wb_shrink. */
bool wb_shrink_for_mistake(WbLevel *puzzle, WbWrongProgram *program, int32_t *answer,
                           const WbLimits *limits, WbMemory *memory);

#endif
