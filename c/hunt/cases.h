/* Test cases for someone's solution. Each function makes one, in `arena`, and returns WB_ILLEGAL
 * if that one does not suit the judge: go on to the next. */
#ifndef WB_HUNT_CASES_H
#define WB_HUNT_CASES_H

#include "core/random.h"
#include "problems/judges.h"

typedef struct {
    WbLevel puzzle;
    int32_t answer;
    const char *kind; /* a few English words */
} WbCase;

/* Edge cases, and maps that defeat each known mistake under every neighbour order. All come once
 * before any comes again in another orientation. `index` is below the count. */
int32_t wb_fixed_case_count(void);
WbLegality wb_fixed_case(const WbJudge *judge, int32_t index, WbCase *made, WbArena *arena);

/* Maps of one row or column with just enough breaks, or one too few, by rising K. */
int32_t wb_corridor_case_count(int32_t most_breaks);
WbLegality wb_corridor_case(const WbJudge *judge, int32_t index, WbCase *made, WbArena *arena);

/* A map of any family and shape, with at most about `area` cells inside any frame. Most are picked
 * for being hard: K is near the least that works, a known mistake fails, or the route winds. */
WbLegality wb_random_case(const WbJudge *judge, int32_t area, WbRandom *random, WbCase *made,
                          WbArena *arena);

/* How much work a large case is for a textbook search, at the largest judge's sizes. */
typedef enum {
    WB_LOAD_LIGHT,  /* some 100,000 states */
    WB_LOAD_MEDIUM, /* some 1,000,000 */
    WB_LOAD_HEAVY,  /* all that the judge allows */
} WbLoad;

/* Maps at the judge's limits of size, distance, K and queue length, by rising load. */
int32_t wb_large_case_count(void);
WbLoad wb_large_case_load(int32_t index);
WbLegality wb_large_case(const WbJudge *judge, int32_t index, WbRandom *random, WbCase *made,
                         WbArena *arena);

/* A hash of all that a judge's input says, never 0: for skipping a case that has come before. */
uint64_t wb_fingerprint(const WbLevel *puzzle);

#endif
