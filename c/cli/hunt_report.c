#define _XOPEN_SOURCE 700 // NOLINT(bugprone-reserved-identifier)

#include <ctype.h>
#include <inttypes.h>
#include <math.h>
#include <string.h>
#include <unistd.h>

#include "cli/clock.h"
#include "cli/hunt.h"
#include "cli/mistake_text.h"
#include "cli/options.h"
#include "cli/output.h"
#include "cli/temporary.h"
#include "core/arena.h"

enum { MAX_TERMINAL_INPUT = 4000, MAX_SHOWN_OUTPUT = 200 };

typedef struct {
    const Hunt *hunt;
    const HuntFailure *failure;
    WbText input;
    const char *link;
    char verdict[200];
    WbDiagnosis diagnosis;
} Report;

/* ---- What happened ---- */

static void describe(Report *report) {
    const ProcessRun *run = &report->failure->run;
    char what[120] = "Wrong answer";
    if (run->end == PROCESS_SIGNALLED) {
        snprintf(what, sizeof what, "Crash: killed by signal %d (%s)", run->code,
                 strsignal(run->code));
    } else if (run->end == PROCESS_TIMED_OUT) {
        snprintf(what, sizeof what, "Time-out: still running after %g s",
                 report->hunt->options.run_limit);
    } else if (run->end == PROCESS_FLOODED) {
        snprintf(what, sizeof what, "Endless output: stopped after %d MiB",
                 PROCESS_MAX_OUTPUT >> 20);
    } else if (run->code != 0) {
        snprintf(what, sizeof what, "Crash: exit status %d", run->code);
    }
    snprintf(report->verdict, sizeof report->verdict, "%s.%s", what,
             report->hunt->ignores_input ? " The program never read its input." : "");
}

static WbDiagnosis diagnose(const Hunt *hunt) {
    const HuntFailure *failure = &hunt->smallest;
    char got[16] = "";
    if (failure->fault == HUNT_WRONG_ANSWER && !hunt->ignores_input &&
        failure->run.output.length < sizeof got) {
        memcpy(got, failure->run.output.bytes, failure->run.output.length);
    }
    uint64_t number = 0;
    const char *rest = cli_whole_number(got, INT32_MAX, &number);
    bool is_number = rest && *rest == '\0';
    if (!is_number && strcmp(got, "-1") != 0) {
        return (WbDiagnosis){0};
    }
    WbLimits limits = {.now = cli_now, .seconds = fmin(fmax(hunt->end - cli_now(NULL), 0.1), 1)};
    return wb_diagnose(&failure->puzzle, is_number ? (int32_t)number : -1, &limits,
                       hunt->arena.memory);
}

static const char *make_link(const HuntOptions *options, WbText input, WbArena *arena) {
    const char *format = wb_format_info(options->judge->format)->name;
    int site_length = (int)strcspn(options->site, "#");
    size_t room = (size_t)site_length + 3 * input.length + strlen(format) + sizeof "#text=&format=";
    char *link = WB_NEW(arena, char, room);
    if (!link) {
        return NULL;
    }
    char *at = link + snprintf(link, room, "%.*s#text=", site_length, options->site);
    for (size_t i = 0; i < input.length; i++) {
        unsigned char byte = (unsigned char)input.bytes[i];
        at += snprintf(at, sizeof "%00", isalnum(byte) ? "%c" : "%%%02X", byte);
    }
    snprintf(at, room - (size_t)(at - link), "&format=%s", format);
    return link;
}

/* ---- JSON ---- */

static void print_field(const char *name, const char *text, size_t length) {
    printf(", \"%s\": ", name);
    cli_print_json_string(stdout, text, length);
}

static void print_json(const Report *report) {
    static const char *const FAULTS[] = {[HUNT_WRONG_ANSWER] = "wrong-answer",
                                         [HUNT_CRASH] = "crash",
                                         [HUNT_TIME_OUT] = "time-out",
                                         [HUNT_ENDLESS_OUTPUT] = "endless-output"};
    const Hunt *hunt = report->hunt;
    const ProcessRun *run = &report->failure->run;
    printf("{\"found\": true");
    print_field("input", report->input.bytes, report->input.length);
    printf(", \"expected\": %d", report->failure->expected);
    print_field("got", run->output.bytes, run->output.length);
    printf(", \"failure\": \"%s\"", FAULTS[report->failure->fault]);
    print_field("message", report->verdict, strlen(report->verdict));
    print_field("stderr", run->errors.bytes, run->errors.length);
    printf(", \"readInput\": %s, \"minimal\": %s, \"mistakes\": [",
           hunt->ignores_input ? "false" : "true", hunt->minimal ? "true" : "false");
    for (int32_t i = 0; i < report->diagnosis.count; i++) {
        printf("%s\"%s\"", i ? ", " : "", mistake_text(report->diagnosis.suspects[i].mistake)->id);
    }
    printf("]");
    print_field("link", report->link, strlen(report->link));
    printf(", \"tried\": %d, \"seed\": %" PRIu64 "}\n", hunt->tried, hunt->options.seed);
}

/* ---- Text ---- */

/* A million cells would bury the report, so a terminal gets the name of a file instead. */
static bool print_input_as_file(WbText input) {
    char path[TEMPORARY_PATH_BYTES];
    int file = temporary_file(input, path);
    if (file < 0) {
        return false;
    }
    close(file);
    printf("Input: too long to show, so it is in ");
    cli_print_safely(stdout, path, strlen(path));
    printf("\n");
    return true;
}

static void print_got(const ProcessText *output) {
    size_t shown = output->length < MAX_SHOWN_OUTPUT ? output->length : MAX_SHOWN_OUTPUT;
    printf("Got:      %s", shown ? "" : "(no output)");
    cli_print_safely(stdout, output->bytes, shown);
    printf("%s\n", output->cut || shown < output->length ? "..." : "");
}

static void print_errors(const ProcessText *errors) {
    if (errors->length > 0) {
        printf("\n%s:\n", errors->cut ? "The end of its standard error" : "Its standard error");
    }
    for (size_t start = 0; start < errors->length;) {
        const char *newline = memchr(errors->bytes + start, '\n', errors->length - start);
        size_t end = newline ? (size_t)(newline - errors->bytes) : errors->length;
        printf("  ");
        cli_print_safely(stdout, errors->bytes + start, end - start);
        printf("\n");
        start = end + 1;
    }
}

static void print_origin(const Hunt *hunt) {
    const WbLevel *first = &hunt->first.puzzle;
    const WbLevel *last = &hunt->smallest.puzzle;
    printf("Found in run %d with seed %" PRIu64, hunt->tried, hunt->options.seed);
    if (first->rows != last->rows || first->cols != last->cols) {
        printf(", and shrunk from %dx%d to %dx%d", first->rows, first->cols, last->rows,
               last->cols);
    }
    bool unfinished = !hunt->minimal && hunt->smallest.fault != HUNT_TIME_OUT;
    printf(".%s\n\n", unfinished ? " With more time it may shrink further." : "");
}

static void print_text(const Report *report) {
    const Hunt *hunt = report->hunt;
    printf("%s ", report->verdict);
    print_origin(hunt);
    bool in_file = report->input.length > MAX_TERMINAL_INPUT && isatty(STDOUT_FILENO) &&
                   print_input_as_file(report->input);
    if (!in_file) {
        printf("Input:\n%s", report->input.bytes);
    }
    printf("\nExpected: %d\n", report->failure->expected);
    print_got(&report->failure->run.output);
    print_errors(&report->failure->run.errors);
    if (report->diagnosis.count > 0) {
        printf("\nKnown mistakes that give this answer:\n");
    }
    for (int32_t i = 0; i < report->diagnosis.count; i++) {
        const MistakeText *text = mistake_text(report->diagnosis.suspects[i].mistake);
        printf("- %s.\n  %s\n", text->title, text->cure);
    }
    if (in_file) {
        printf("\nTo see the map, open that file as %s at ",
               wb_format_info(hunt->options.judge->format)->name);
    } else {
        printf("\nSee the map: ");
    }
    cli_print_safely(stdout, report->link, strcspn(report->link, in_file ? "#" : ""));
    printf("\n");
}

static void print_clearance(const Hunt *hunt) {
    if (hunt->options.json) {
        printf("{\"found\": false, \"tried\": %d, \"triedAllLarge\": %s, \"seed\": %" PRIu64 "}\n",
               hunt->tried, hunt->covered ? "true" : "false", hunt->options.seed);
        return;
    }
    if (hunt->tried == 0) {
        printf("Nothing was tested: the hunt ended before the first run did.\n");
    } else {
        printf("No failure in %d run%s with seed %" PRIu64 ", on maps of up to %dx%d.\n",
               hunt->tried, hunt->tried == 1 ? "" : "s", hunt->options.seed, hunt->largest.rows,
               hunt->largest.cols);
    }
    if (hunt->cut_short_seconds >= 1) {
        printf("The time limit cut the last run short after %.1f s, on %dx%d with K=%d.\n",
               hunt->cut_short_seconds, hunt->cut_short.rows, hunt->cut_short.cols,
               hunt->cut_short.breaks);
    }
    if (!hunt->covered && !process_interruption()) {
        printf("Some maximum-size cases were not tried; a longer --time-limit will reach them.\n");
    }
}

bool hunt_report(Hunt *hunt) {
    if (!hunt->smallest.fault) {
        print_clearance(hunt);
        return true;
    }
    Report report = {.hunt = hunt, .failure = &hunt->smallest, .diagnosis = diagnose(hunt)};
    report.input = wb_write(hunt->options.judge->format, &hunt->smallest.puzzle, &hunt->arena);
    report.link = report.input.bytes ? make_link(&hunt->options, report.input, &hunt->arena) : NULL;
    if (!report.link) {
        return false;
    }
    describe(&report);
    (hunt->options.json ? print_json : print_text)(&report);
    return true;
}
