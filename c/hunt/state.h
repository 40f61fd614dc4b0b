/* All that a hunt knows. A host may read it, and changes it only through hunt.h. */
#ifndef WB_HUNT_STATE_H
#define WB_HUNT_STATE_H

#include "hunt/cases/placement.h"
#include "hunt/cases/small.h"
#include "hunt/diagnose/thresholds.h"
#include "hunt/judge/growth.h"
#include "hunt/judge/output.h"
#include "hunt/shrink/shrink.h"

typedef struct {
    WbFormat format; /* one with a judge */
    uint64_t seed;
    double time_limit, run_limit; /* seconds, for the whole hunt and for one run */
    bool strict;                  /* the run limit stands in place of the judge's limit of time */
    bool quick;                   /* it leaves out what seldom shows anything, time or no time */
    WbLanguage language;          /* of the program */
    WbLanguage reference;         /* of the solution that the host times for comparison */
    int32_t infinity; /* what the program may take for one. A quick hunt too tries to pass it. */
} WbHuntOptions;

typedef enum {
    WB_STAGE_FIND,
    WB_STAGE_BISECT, /* a large failure, in case it lies at a threshold */
    WB_STAGE_SHRINK,
    WB_STAGE_AFRESH, /* other shapes, smaller than the one that shrinking has stuck on */
    WB_STAGE_REPEAT,
    WB_STAGE_CONFIRM,
    WB_STAGE_OVER,
} WbStage;

typedef enum {
    WB_NO_FAULT,
    WB_FAULT_WRONG_ANSWER,
    WB_FAULT_CRASH,
    WB_FAULT_TIME_OUT,
    WB_FAULT_ENDLESS_OUTPUT,
    WB_FAULT_MEMORY,
} WbFault;

enum { WB_KEPT_OUTPUT = 1000, WB_MEMO_SLOTS = 2048 };

typedef struct {
    WbFault fault;
    WbCase input;
    WbOutput output;
    char got[WB_KEPT_OUTPUT]; /* the start of `output.text` */
    int32_t got_length;
    double seconds;
    double fair_seconds; /* the judge's, for this map */
    bool proved;         /* a time-out is not, until the reference has been timed beside it */
} WbFailure;

/* What has been tried up to the first failure. */
typedef struct {
    WbSmallCases small, open;
    WbGrowth growth;
    WbGrowthStep step; /* of the current run, if `growing` */
    bool growing;
    bool past_small;    /* every small case that comes before the large ones has passed */
    bool calibrated;    /* the reference has been asked for, since the limit may be near */
    int32_t most_cells; /* that the host can run */

    int32_t tried;  /* runs that came to a verdict */
    double seconds; /* of those that passed, together */
    WbSize largest;
    int32_t longest_answer;
    bool overdue; /* the time limit ended a run that should have ended long before */
} WbFinding;

typedef struct {
    WbHuntOptions options;
    WbStage stage;
    double now;
    double stage_began;
    double stage_end; /* no run of this stage starts later */

    WbCase current;
    bool offered;      /* it is yet to be handed out */
    bool is_reference; /* it is for the reference solution */
    double patience;   /* the time limit of its run */
    double allowed;    /* the same, unless the hunt's own limit has cut it */

    WbFailure first, smallest;
    WbFailure extra_text;  /* the smallest run that printed more than an answer */
    WbAnswerPlace answers; /* where in such output the answer has been */
    bool moves_too_much;   /* the first failure is of entries counted, and not of time measured */

    WbFinding finding;
    WbCalibration calibration;
    WbRandom random; /* for the stages after finding */
    WbSuspects suspects;
    bool explained; /* the suspects have heard of `smallest` */
    WbThresholds thresholds;
    WbShrink shrink;
    int32_t turns;      /* taken in this stage; in shrinking, since the last good cut */
    double progress_at; /* the time of that cut */
    int32_t progress_cells;
    int32_t restarts;
    bool minimal, flaky;

    /* Parts of the fingerprints of inputs that have been run, with the lowest bit set if it was to
     * the failure's fault. */
    uint32_t memo[WB_MEMO_SLOTS];
} WbHunt;

#endif
