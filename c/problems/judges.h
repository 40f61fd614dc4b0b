/* The inputs that each online judge promises to keep to. A solution may do anything on others. */
#ifndef WB_PROBLEMS_JUDGES_H
#define WB_PROBLEMS_JUDGES_H

#include "formats/formats.h"

typedef struct {
    WbFormat format;
    int32_t min_side, max_side;
    int32_t min_breaks, max_breaks;
    int32_t max_items;
    bool breaks_within_cells; /* K is also at most rows * cols */
    /* Walls all round, but for the exit, and the start and exit on any two cells. Without a frame
     * they are the top-left and bottom-right cells. */
    bool framed;
    bool solvable;
} WbJudge;

/* NULL if no limits are known for the format. */
const WbJudge *wb_judge(WbFormat format);

/* Gives a puzzle the judge's rules, with the legal K that is nearest to `breaks`. */
void wb_judge_set_rules(const WbJudge *judge, WbLevel *puzzle, int32_t breaks);

typedef enum { WB_LEGAL, WB_ILLEGAL, WB_JUDGE_NO_MEMORY } WbLegality;

/* Checks a puzzle under the judge's rules against its limits. If it is legal, sets `answer`. */
WbLegality wb_judge_answer(const WbJudge *judge, const WbLevel *puzzle, int32_t *answer,
                           WbMemory *memory);

#endif
