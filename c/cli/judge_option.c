#include "cli/judge_option.h"

#include "problems/judges.h"

static bool parse_judge(const char *text, void *value) {
    const WbJudge **judge = value;
    *judge = wb_judge(wb_format_named(text));
    return *judge != NULL;
}

const CliType CLI_JUDGE = {"one of " CLI_JUDGE_NAMES, parse_judge};
