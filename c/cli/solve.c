/* `wallbreaker solve`: standard output is the answer alone, as a judge wants it. */
#include <stdio.h>

#include "cli/clock.h"
#include "cli/commands.h"
#include "cli/input.h"
#include "cli/options.h"
#include "cli/output.h"
#include "core/arena.h"
#include "formats/messages.h"
#include "problems/digits.h"

static const char HELP[] =
    "Usage: wallbreaker [solve] [FILE] [OPTION]...\n"
    "\n"
    "Prints the length of the shortest route through a map, or -1 if there is none.\n"
    "With no FILE, or with -, reads standard input. Titles, comment marks and other\n"
    "text around the map are fine.\n"
    "\n"
    "  --format NAME          read the text in this format, rather than detecting it\n"
    "  --map N                solve the Nth of several maps in the text\n"
    "  --breaks K             break at most K walls\n"
    "  --day-night            walls break only by day; --no-day-night at any time\n"
    "  --walls stay|close     whether a broken wall stays open\n"
    "  --count steps|cells    count the moves, or the cells with the start\n"
    "  --start R,C            start at row R, column C, counted from 1\n"
    "  --exit R,C             end there\n"
    "  --time-limit SECONDS   give up on a proof after this long (default 10)\n"
    "  --json                 print the status, the bounds and the route as JSON\n"
    "  --quiet                leave out the notes on how the text was read\n"
    "  -h, --help             print this help; --version prints the version\n"
    "\n"
    "Rules given as options replace those of the text and its format.\n"
    "Exit status: 0 for a proved answer, -1 included; 2 for bad input or usage;\n"
    "3 if time or memory ran out before a proof.\n";

typedef struct {
    WbReadOptions read;
    double seconds;
    bool json, quiet;
} Request;

static void say_message(const WbMessage *message) {
    char sentence[WB_MAX_SENTENCE];
    wb_message_sentence(message, sentence);
    cli_say("%s%s", sentence, message->code == WB_SAY_SEVERAL_MAPS ? " (choose with --map N)" : "");
}

static void explain_error(const WbReading *reading) {
    int32_t code = reading->error.code;
    say_message(&reading->error);
    if (reading->detected && reading->format &&
        (code == WB_SAY_START_ON_WALL || code == WB_SAY_EXIT_ON_WALL)) {
        const WbFormatInfo *info = wb_format_info(reading->format);
        cli_say("read as %s (%s); --format, --start and --exit change that", info->name,
                info->summary);
    }
    if (reading->map_count > 1 && code != WB_SAY_NO_SUCH_MAP) {
        say_message(&(WbMessage){
            .code = WB_SAY_SEVERAL_MAPS, .found = reading->map, .expected = reading->map_count});
    } else if (code == WB_SAY_BLANK_LINE) {
        cli_say("--map N chooses a map");
    }
}

static void explain_detection(const WbReading *reading) {
    const WbFormatInfo *info = wb_format_info(reading->format);
    const WbLevel *puzzle = &reading->puzzle;
    const WbRuleSet *rules = &puzzle->rules;
    bool evident = info->layout == WB_LAYOUT_KEYS || info->layout == WB_LAYOUT_MOVINGAI;
    if (evident && !reading->also_fit) {
        return;
    }
    fprintf(stderr, "wallbreaker: read as %s (%d by %d, %c is a wall, K=%d%s, counting %s)",
            info->name, puzzle->rows, puzzle->cols, *info->wall, rules->breaks,
            rules->day_night ? ", day and night" : "",
            rules->count == WB_COUNT_CELLS ? "cells" : "steps");
    const char *before = "; also fits --format ";
    for (WbFormat format = WB_FORMAT_NONE + 1; format < WB_FORMAT_END; format++) {
        if (reading->also_fit & 1U << format) {
            fprintf(stderr, "%s%s", before, wb_format_info(format)->name);
            before = ", ";
        }
    }
    fputc('\n', stderr);
}

static void explain_reading(const WbReading *reading, const Request *request) {
    if (reading->detected) {
        explain_detection(reading);
    }
    for (int32_t index = 0; index < reading->note_count; index++) {
        if (reading->notes[index].code != WB_SAY_SEVERAL_MAPS || request->read.map == 0) {
            say_message(&reading->notes[index]);
        }
    }
}

static void explain_limit(const WbRuleSet *rules, const WbResult *result) {
    cli_say("%s, %s; none is shorter than %d",
            result->stopped_by == WB_LIMIT_MEMORY ? "memory ran out"
                                                  : "the time limit ended the search",
            result->status == WB_BEST_FOUND ? "so this is only the best route found"
                                            : "with no route found or ruled out",
            wb_level_answer(rules, result->lower_bound));
}

static void print_field(const char *name, bool known, int32_t value) {
    if (known) {
        printf(", \"%s\": %d", name, value);
    } else {
        printf(", \"%s\": null", name);
    }
}

/* Without printf, which would take longer than the search on a route of millions of cells. */
static void print_route(const WbResult *result, int32_t cols) {
    char buffer[4096];
    char *out = buffer;
    for (int32_t tick = 0; tick <= result->steps; tick++) {
        *out++ = '[';
        out = wb_put_digits(out, result->route[tick] / cols + 1);
        *out++ = ',';
        out = wb_put_digits(out, result->route[tick] % cols + 1);
        *out++ = ']';
        if (tick < result->steps) {
            *out++ = ',';
        }
        if (tick == result->steps || out + sizeof "[4096,4096]," > buffer + sizeof buffer) {
            fwrite(buffer, 1, (size_t)(out - buffer), stdout);
            out = buffer;
        }
    }
}

static void print_json(const WbReading *reading, const WbResult *result) {
    printf("{\"status\": \"%s\"", wb_status_name(result->status));
    print_field("answer", result->status != WB_UNKNOWN,
                wb_level_answer(&reading->puzzle.rules, result->steps));
    print_field("steps", result->steps >= 0, result->steps);
    print_field("lowerBound", result->lower_bound >= 0, result->lower_bound);
    printf(", \"format\": \"%s\", \"route\": [", wb_format_info(reading->format)->name);
    print_route(result, reading->puzzle.cols);
    puts("]}");
}

static int solve(const Request *request, const char *path, WbArena *arena) {
    CliInput input;
    WbReading reading;
    if (!cli_read_input(&input, path, arena)) {
        return CLI_BAD_INPUT;
    }
    if (!wb_read(&reading, input.bytes, input.length, &request->read, arena)) {
        explain_error(&reading);
        return CLI_BAD_INPUT;
    }
    wb_free(arena, input.bytes);
    if (!request->quiet) {
        explain_reading(&reading, request);
    }
    WbResult result = wb_solve_level(
        &reading.puzzle, &(WbLimits){.now = cli_now, .seconds = request->seconds}, arena);
    if (request->json) {
        print_json(&reading, &result);
    } else if (result.status != WB_UNKNOWN) {
        printf("%d\n", wb_level_answer(&reading.puzzle.rules, result.steps));
    }
    if (result.status == WB_SHORTEST || result.status == WB_NO_ROUTE) {
        return CLI_SUCCESS;
    }
    explain_limit(&reading.puzzle.rules, &result);
    return CLI_UNPROVED;
}

static int run(char **args) {
    Request request = {.seconds = WB_DEFAULT_SECONDS};
    WbOverrides *overrides = &request.read.overrides;
    const CliOption options[] = {
        {"--format", &CLI_FORMAT, &request.read.format},
        {"--map", &CLI_POSITIVE, &request.read.map},
        CLI_RULE_OPTIONS(overrides),
        {"--start", &CLI_START, overrides},
        {"--exit", &CLI_EXIT, overrides},
        {"--time-limit", &CLI_SECONDS, &request.seconds},
        {"--json", &CLI_FLAG, &request.json},
        {"--quiet", &CLI_FLAG, &request.quiet},
        {0},
    };
    if (cli_parse("solve", args, options, 1) < 0) {
        return CLI_BAD_INPUT;
    }
    WbMemory memory = {.budget = WB_DEFAULT_MEMORY_BYTES};
    WbArena arena = wb_arena(&memory);
    int status = solve(&request, args[0], &arena);
    wb_arena_release(&arena);
    return status;
}

const CliCommand CLI_SOLVE = {"solve", "find the shortest route (the default)", HELP, run};
