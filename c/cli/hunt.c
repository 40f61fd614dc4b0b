/* wallbreaker hunt */
#include "cli/hunt.h"

#include <errno.h>
#include <limits.h>
#include <string.h>

#include "cli/clock.h"
#include "cli/commands.h"
#include "cli/judge_option.h"
#include "cli/output.h"
#include "core/arena.h"

#define DEFAULT_SITE "http://localhost:4173/"

static bool read_options(HuntOptions *options, char **args) {
    *options = (HuntOptions){
        .seed = 1, .time_limit = 30, .run_limit = 10, .site = DEFAULT_SITE, .command = args};
    const CliOption table[] = {
        {"--format", &CLI_JUDGE, &options->judge},
        {"--seed", &CLI_SEED, &options->seed},
        {"--time-limit", &CLI_SECONDS, &options->time_limit},
        {"--run-limit", &CLI_SECONDS, &options->run_limit},
        {"--site", &CLI_TEXT, &options->site},
        {"--json", &CLI_FLAG, &options->json},
        {0},
    };
    int words = cli_parse("hunt", args, table, INT_MAX);
    const char *complaint = !options->judge           ? "hunt needs --format " CLI_JUDGE_NAMES
                            : words == 0              ? "hunt needs a command to run, after --"
                            : options->run_limit == 0 ? "--run-limit needs more than 0 seconds"
                                                      : NULL;
    if (words >= 0 && complaint) {
        cli_usage_error("hunt", "%s", complaint);
    }
    return words >= 0 && !complaint;
}

static int refuse(const char *program, int error) {
    const char *hint = "";
    if (error == ENOENT && strchr(program, ' ')) {
        hint = "; it runs without a shell, so give each word as an argument of its own";
    } else if (error == ENOENT && !strchr(program, '/')) {
        hint = "; a program in this folder needs ./ before its name";
    } else if (error == EACCES || error == ENOEXEC) {
        hint = "; compile it first, or put its interpreter before it";
    }
    cli_say("cannot start '%s': %s%s", program, strerror(error), hint);
    return CLI_BAD_INPUT;
}

static int conclude(Hunt *hunt) {
    if (hunt->error && !hunt->smallest.fault) {
        return refuse(hunt->options.command[0], hunt->error);
    }
    if (!hunt_report(hunt)) {
        cli_say("not enough memory for the report");
        return CLI_BAD_INPUT;
    }
    return hunt->smallest.fault ? CLI_COUNTEREXAMPLE : CLI_SUCCESS;
}

static int run(char **args) {
    WbMemory memory = {.budget = WB_DEFAULT_MEMORY_BYTES};
    Hunt hunt = {.arena = wb_arena(&memory), .began = cli_now(NULL)};
    if (!read_options(&hunt.options, args)) {
        return CLI_BAD_INPUT;
    }
    hunt.passed = WB_NEW_ZEROED(&hunt.arena, uint64_t, HUNT_MEMO_SLOTS);
    if (hunt.passed && process_prepare()) {
        hunt_search(&hunt);
    } else {
        hunt.error = hunt.passed ? errno : ENOMEM;
    }
    hunt_clear_progress(&hunt);
    int status = conclude(&hunt);
    wb_arena_release(&hunt.arena);
    process_obey_interruption();
    return status;
}

const CliCommand CLI_HUNT = {
    "hunt",
    "find a small input on which your program fails",
    "Usage: wallbreaker hunt --format NAME [OPTION...] -- COMMAND [ARG...]\n"
    "\n"
    "Runs COMMAND, without a shell, on inputs that the judge allows. Shrinks the first\n"
    "one on which it fails, and prints it with both answers, any known mistake that\n"
    "matches, and a link to the map.\n"
    "\n"
    "  --format NAME         " CLI_JUDGE_NAMES "\n"
    "  --seed N              the same seed gives the same inputs (default 1)\n"
    "  --time-limit SECONDS  for the whole hunt (default 30)\n"
    "  --run-limit SECONDS   for one run; a longer one is a failure (default 10)\n"
    "  --site URL            the page for the link (default " DEFAULT_SITE ")\n"
    "  --json                print one JSON object\n"
    "\n"
    "Exit status: 1 with a failing input, 0 with none, 2 for bad usage or a command\n"
    "that cannot start.\n"
    "\n"
    "Example: wallbreaker hunt --format 2206 -- python3 solution.py\n",
    run,
};
