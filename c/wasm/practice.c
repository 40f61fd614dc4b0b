/* The exports behind the page's generated maps and its search for known mistakes. Each puzzle
 * that they take is sound. */
#include "generate/generate.h"
#include "mistakes/mistakes.h"
#include "wasm/host.h"

/* NULL if memory runs out, or for a bad recipe, whose sentence then goes to `message`. */
WB_EXPORT const WbLevel *generate(WbFamily family, int32_t rows, int32_t cols, int32_t density,
                                  int32_t item_count, int32_t scattered, uint32_t seed,
                                  const char **message) {
    static WbLevel puzzle;
    WbRecipe recipe = {family, rows, cols, density, item_count, scattered != 0, seed};
    WbGenerateStatus status = wb_generate(&puzzle, &recipe, host_arena());
    if (status != WB_GENERATED && status != WB_GENERATE_NO_MEMORY) {
        *message = wb_generate_message(status);
    }
    return status == WB_GENERATED ? &puzzle : NULL;
}

WB_LAYOUT(WbDiagnosis, complete, 0);
WB_LAYOUT(WbDiagnosis, count, 4);
WB_LAYOUT(WbDiagnosis, suspects[1].mistake, 16);
WB_LAYOUT(WbDiagnosis, suspects[1].order, 20);

WB_EXPORT const WbDiagnosis *diagnose(const WbLevel *puzzle, int32_t printed, double seconds) {
    static WbDiagnosis diagnosis;
    WbLimits limits = host_limits(seconds);
    diagnosis = wb_diagnose(puzzle, printed, &limits, host_arena()->memory);
    return &diagnosis;
}

WB_LAYOUT(WbEvidence, taken.steps, 0);
WB_LAYOUT(WbEvidence, taken.route, 4);
WB_LAYOUT(WbEvidence, taken.events, 8);
WB_LAYOUT(WbEvidence, needed, 12);
WB_LAYOUT(WbEvidence, rival, 24);

/* NULL if time or memory runs out. */
WB_EXPORT const WbEvidence *mistake_evidence(const WbLevel *puzzle, WbMistake mistake,
                                             int32_t order, double seconds) {
    static WbEvidence evidence;
    WbLimits limits = host_limits(seconds);
    WbWrongProgram program = {mistake, order};
    return wb_run_mistake(puzzle, program, &evidence, &limits, host_arena()).finished ? &evidence
                                                                                      : NULL;
}

/* Changes the puzzle and the answer in place, and says whether the result is minimal. */
WB_EXPORT bool shrink_for_mistake(WbLevel *puzzle, WbMistake mistake, int32_t order,
                                  int32_t *answer, double seconds) {
    WbLimits limits = host_limits(seconds);
    WbWrongProgram program = {mistake, order};
    return wb_shrink_for_mistake(puzzle, &program, answer, &limits, host_arena()->memory);
}
