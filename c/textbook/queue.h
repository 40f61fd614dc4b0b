/* The textbook search, with or without a known mistake, written down step by step: each state that
 * leaves the queue, and what became of each move from it. It is for looking at. */
#ifndef WB_TEXTBOOK_QUEUE_H
#define WB_TEXTBOOK_QUEUE_H

#include "textbook/wrong_search.h"

enum { WB_MAX_QUEUE_STEPS = 100000, WB_QUEUE_POP = WB_MOVE_COUNT };

typedef struct {
    WbState state; /* the one popped, or where the move leads; if refused, only its cell counts */
    int32_t move;  /* a WbMove, or WB_QUEUE_POP */
    WbFate fate;
    WbRefusal refusal;
    int32_t night; /* 1 if the tick after `state` is by night */
} WbQueueStep;

typedef struct {
    WB_LIST(WbQueueStep) steps; /* the first WB_MAX_QUEUE_STEPS */
    bool whole;                 /* they reach the end of the search */
    bool answered;              /* the search itself ended within the limits */
    int32_t answer;             /* as the rules count it; -1 for no route */
} WbQueueTrace;

/* Searches a sound puzzle to which the program's mistake applies. The steps live in `arena`. */
WbQueueTrace wb_trace_queue(const WbPuzzle *puzzle, WbWrongProgram program, const WbLimits *limits,
                            WbArena *arena);

/* What a mistake does to one puzzle. */
typedef struct {
    /* The first form and order that print a wrong answer, or else the first of all. */
    WbWrongProgram program;
    int32_t answer;
    bool wrong;  /* seen to differ from the search without a mistake */
    bool always; /* seen to be the same under every order */
} WbFlaw;

/* Writes a flaw for each of `count` mistakes that can be watched on the puzzle, and returns how
 * many. Each has the time limit, as has the search without a mistake. */
int32_t wb_find_flaws(const WbPuzzle *puzzle, const WbMistake *among, int32_t count,
                      const WbLimits *limits, WbFlaw *flaws, WbMemory *memory);

#endif
