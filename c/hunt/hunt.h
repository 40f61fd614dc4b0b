/* The hunt for an input on which a program fails, as a state machine with no I/O and no clock:
 *
 *     WbHunt hunt;
 *     wb_hunt_begin(&hunt, options);
 *     for (WbRequest request; wb_hunt_next(&hunt, seconds_so_far(), &request, &arena);) {
 *         wb_hunt_tell(&hunt, run(request), &arena);
 *     }
 *     WbVerdict verdict = wb_hunt_verdict(&hunt, arena.memory);
 *
 * It finds a failure, shrinks it, repeats it, and then confirms or clears the known mistakes.
 * docs/hunt.md tells what it tries and what it claims. */
#ifndef WB_HUNT_HUNT_H
#define WB_HUNT_HUNT_H

#include "hunt/state.h"

void wb_hunt_begin(WbHunt *hunt, WbHuntOptions options);

typedef struct {
    bool is_reference; /* run the reference solution, and not the program */
    const WbProblem *problem;
    const WbCase *input;   /* it lasts until the next call */
    double seconds, bytes; /* stop the run once it takes more */
} WbRequest;

/* False when the hunt is over. `now` is the seconds since it began, and infinity ends it. The hunt
 * keeps its cases in `arena`, which is the same for every call. */
bool wb_hunt_next(WbHunt *hunt, double now, WbRequest *request, WbArena *arena);

/* Makes these rooms the next input, if nothing has failed yet and they are surely legal. */
void wb_hunt_offer(WbHunt *hunt, WbCase offered, WbArena *arena);

/* Makes a copy of a hunt go for the longest runs first, which the hunt itself leaves to the last.
 * A host with a second core can then have them done by the time that they are asked for. */
void wb_hunt_go_ahead(WbHunt *copy);

typedef enum {
    WB_ENDING_EXIT,
    WB_ENDING_CRASH,
    WB_ENDING_TIME_OUT,
    WB_ENDING_OUTPUT_LIMIT,
    WB_ENDING_MEMORY_LIMIT,
    WB_ENDING_HOST_STACK, /* the host's stack, which is smaller than a judge's, was full */
    WB_ENDING_TOO_LARGE,  /* neither pass nor failure: the host cannot run a map of this size */
} WbEnding;

typedef struct {
    WbEnding ending;
    const char *output;
    size_t length;
    double seconds;
    double bytes, moved_entries; /* at its peak; by Python's pop(0). 0 where unknown. */
} WbOutcome;

/* Tells how the last request went. True if that run is now the failure to report, so that the host
 * can keep what else it knows of it. */
bool wb_hunt_tell(WbHunt *hunt, WbOutcome outcome, WbArena *arena);

typedef enum {
    WB_HUNT_PASSED,
    WB_HUNT_FAILED,
    WB_HUNT_TOO_FEW_RUNS, /* this and the next are undecided */
    WB_HUNT_TOO_SLOW,     /* it seems to be, but the hunt ended before that was proved */
} WbVerdictKind;

typedef struct {
    WbVerdictKind kind;
    bool tried_all_large;
    WbAllowance allowance;
    /* On a pass: what the judge's largest map would take, if that is near the limit, or else 0. */
    double near_seconds, near_megabytes;
    /* Part of the hunt. On a pass it is NULL, or on an input that the statement leaves open. */
    const WbFailure *failure;
    bool worked_round_text; /* it also prints more than the answer, which was overlooked */
    bool minimal;
    WbWrongProgram cause; /* its mistake is WB_NO_MISTAKE if none was confirmed */
    int32_t agreed;       /* the further maps on which it was */
    int32_t threshold;    /* the least answer, number of states or side that failed, or 0 */
} WbVerdict;

WbVerdict wb_hunt_verdict(const WbHunt *hunt, WbMemory *memory);

/* "wrong-answer", "crash", "time-out", "endless-output" or "memory". */
const char *wb_fault_name(WbFault fault);

/* "inner-exit", "walled-end" or "no-items"; NULL for a case that is surely legal. */
const char *wb_open_name(const WbCase *failing);

/* A hunt as bytes, for a host that cannot keep it between calls. They suit only the same build.
 * `bytes` is NULL, or the result false, if memory runs out. */
WbText wb_hunt_save(const WbHunt *hunt, WbArena *arena);
bool wb_hunt_load(WbHunt *hunt, const char *bytes, WbArena *arena);

#endif
