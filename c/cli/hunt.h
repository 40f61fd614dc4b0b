/* The state of one `wallbreaker hunt`, and its three parts: trying an input, choosing what to try,
 * and reporting. */
#ifndef WB_CLI_HUNT_H
#define WB_CLI_HUNT_H

#include "cli/process.h"
#include "hunt/shrink.h"
#include "problems/judges.h"

typedef struct {
    const WbJudge *judge;
    uint64_t seed;
    double time_limit, run_limit;
    const char *site;
    bool json;
    char **command;
} HuntOptions;

typedef enum {
    HUNT_NO_FAULT,
    HUNT_WRONG_ANSWER,
    HUNT_CRASH,
    HUNT_TIME_OUT,
    HUNT_ENDLESS_OUTPUT,
} HuntFault;

typedef struct {
    HuntFault fault;
    WbLevel puzzle;
    int32_t expected;
    ProcessRun run;
} HuntFailure;

typedef struct {
    int32_t rows, cols, breaks;
} HuntSize;

enum { HUNT_MEMO_SLOTS = 1 << 16 };

typedef struct {
    HuntOptions options;
    WbArena arena;
    double began;
    double end;      /* runs are cut short here */
    double pause;    /* no run starts after this, in the current stage */
    double patience; /* the time limit of one run, in the current stage */

    int32_t tried;          /* runs that came to a verdict, up to the first failure */
    double passing_seconds; /* of those that passed, together */
    HuntSize largest;       /* that passed */
    HuntSize cut_short;     /* the input of a run that `end` cut short, or zeros */
    double cut_short_seconds;
    bool covered; /* every large case was tried */

    HuntFailure first, smallest; /* `fault` is HUNT_NO_FAULT until something fails */
    bool minimal;
    bool ignores_input;

    int error; /* an errno that ended the hunt, or 0 */
    double next_progress;
    uint64_t *passed; /* HUNT_MEMO_SLOTS fingerprints of inputs not worth another run */
} Hunt;

/* Runs the program on a legal puzzle whose answer is `expected`. A failure becomes `smallest`.
 * Says stop once the stage's time is up, on an error, and on Ctrl-C. */
WbProbe hunt_try(Hunt *hunt, const WbLevel *puzzle, int32_t expected);

/* Sets `ignores_input` for the smallest failure. */
void hunt_check_reading(Hunt *hunt);

/* Takes the line of progress off the terminal. */
void hunt_clear_progress(const Hunt *hunt);

/* Looks for a failure and shrinks it, within the time limit. */
void hunt_search(Hunt *hunt);

/* Prints the result. False if memory runs out. */
bool hunt_report(Hunt *hunt);

#endif
