/* The exports behind Check my code: the hunt and its cases. web/src/solver/hunt-operations.ts calls
 * them, and hunt-types.ts gives their replies. */
#include "hosts/wasm/hunt.h"

#include <math.h>

#include "hunt/cases/pack.h"
#include "hunt/hunt.h"

static const char NO_JUDGE[] = "That is not a judge's format.";

const WbProblem *host_judge(const char *name) {
    WbFormat format = name ? wb_format_named(name) : WB_FORMAT_NONE;
    return format && wb_problem(format)->site ? wb_problem(format) : NULL;
}

void json_wrong_program(Json *reply, WbWrongProgram program) {
    json_string(reply, "mistake", wb_mistake_id(program.mistake));
    json_int(reply, "form", program.form);
    json_int(reply, "order", program.order);
}

/* These write fields into an open object. False if memory runs out. */
static bool write_texts(Json *reply, const WbProblem *problem, const WbCase *made) {
    WbText input = wb_case_input(problem, made, host_arena());
    WbText output = wb_case_output(problem, made, host_arena());
    json_long_text(reply, "input", input.bytes, input.length);
    json_text(reply, "expected", output.bytes, output.length - 1);
    json_int(reply, "rows", made->rooms[0].rows);
    json_int(reply, "cols", made->rooms[0].cols);
    return input.bytes && output.bytes;
}

static bool write_case(Json *reply, const WbProblem *problem, const WbCase *made) {
    json_array(reply, "puzzles");
    for (int32_t room = 0; room < made->count; room++) {
        json_puzzle(reply, NULL, &made->rooms[room]);
    }
    json_end(reply);
    return write_texts(reply, problem, made);
}

/* ---- The hunt ---- */

static WbHunt hunt;

static bool write_state(Json *reply, const char *key) {
    WbText saved = wb_hunt_save(&hunt, host_arena());
    json_uint8_array(reply, key, saved.bytes, (int32_t)saved.length);
    return saved.bytes != NULL;
}

WB_EXPORT const char *hunt_start(const char *name, const char *language, uint32_t seed,
                                 double time_limit, int32_t infinity) {
    const WbProblem *problem = host_judge(name);
    if (!problem) {
        return host_refuse(NO_JUDGE);
    }
    WbLanguage known = wb_language_named(language);
    wb_hunt_begin(&hunt, (WbHuntOptions){wb_format_of(problem), seed, time_limit, time_limit,
                                         .quick = true, .language = known, .reference = known,
                                         .infinity = infinity});
    Json *reply = host_reply();
    return write_state(reply, NULL) ? host_send(reply) : NULL;
}

static bool write_failure(Json *reply, const WbVerdict *verdict) {
    const WbFailure *failure = verdict->failure;
    json_object(reply, "failure");
    bool written = write_case(reply, wb_problem(hunt.options.format), &failure->input);
    json_int(reply, "room", failure->output.room);
    json_string(reply, "kind", wb_fault_name(failure->fault));
    json_text(reply, "got", failure->got, (size_t)failure->got_length);
    json_number(reply, "seconds", failure->seconds);
    json_bool(reply, "extraText", failure->output.extra_text);
    json_bool(reply, "flaky", hunt.flaky);
    json_bool(reply, "minimal", verdict->minimal);
    json_string(reply, "open", wb_open_name(&failure->input));
    if (verdict->cause.mistake != WB_NO_MISTAKE) {
        json_object(reply, "cause");
        json_wrong_program(reply, verdict->cause);
        json_int(reply, "agreed", verdict->agreed);
        json_int(reply, "threshold", verdict->threshold);
    }
    return written;
}

static bool write_verdict(Json *reply) {
    static const char *const KINDS[] = {"passed", "failed", "too-few-runs", "seems-slow"};
    WbVerdict verdict = wb_hunt_verdict(&hunt, host_arena()->memory);
    json_object(reply, "verdict");
    json_string(reply, "kind", KINDS[verdict.kind]);
    json_int(reply, "tried", hunt.finding.tried);
    json_object(reply, "largest");
    json_int(reply, "rows", hunt.finding.largest.rows);
    json_int(reply, "cols", hunt.finding.largest.cols);
    json_end(reply);
    json_object(reply, "limits");
    json_number(reply, "seconds", verdict.allowance.seconds);
    json_number(reply, "megabytes", verdict.allowance.megabytes);
    json_bool(reply, "stated", verdict.allowance.stated);
    json_bool(reply, "quickerRuntime", verdict.allowance.speedup > 1);
    json_end(reply);
    json_number(reply, "nearSeconds", verdict.near_seconds);
    json_number(reply, "nearMegabytes", verdict.near_megabytes);
    json_int(reply, "longestAnswer", hunt.finding.longest_answer);
    json_bool(reply, "triedAllLarge", verdict.tried_all_large);
    json_bool(reply, "workedRoundText", verdict.worked_round_text);
    return !verdict.failure || write_failure(reply, &verdict);
}

static bool write_request(Json *reply, WbRequest request) {
    static const char *const STAGES[] = {"small",  "shrink", "shrink",
                                         "shrink", "repeat", "confirm"};
    bool finds = hunt.stage == WB_STAGE_FIND;
    bool times = hunt.stage == WB_STAGE_REPEAT && hunt.smallest.fault == WB_FAULT_TIME_OUT;
    bool written = write_state(reply, "state");
    json_object(reply, "request");
    json_string(reply, "stage",
                request.is_reference || times      ? "time"
                : finds && hunt.finding.past_small ? "large"
                                                   : STAGES[hunt.stage]);
    json_bool(reply, "reference", request.is_reference);
    json_number(reply, "seconds", fmin(request.seconds, 1e6));
    json_number(reply, "maxBytes", request.bytes);
    json_int(reply, "passed", hunt.finding.tried - !finds);
    return write_texts(reply, request.problem, request.input) && written;
}

/* Tells how the last run ended, if there was one, and replies with the next or with the verdict. */
WB_EXPORT const char *hunt_step(const char *saved, const WbPuzzle *offered, bool helps, double now,
                                WbEnding ending, const char *output, double seconds, double bytes,
                                double moved_entries) {
    if (!wb_hunt_load(&hunt, saved, host_arena())) {
        return NULL;
    }
    if (output) {
        size_t length = (size_t)host_length(output);
        wb_hunt_tell(&hunt, (WbOutcome){ending, output, length, seconds, bytes, moved_entries},
                     host_arena());
    }
    WbCase offer = {.count = host_length(offered)};
    if (offer.count > 0 && offer.count <= WB_MAX_ROOMS) {
        for (int32_t room = 0; room < offer.count; room++) {
            offer.rooms[room] = offered[room];
        }
        wb_hunt_offer(&hunt, offer, host_arena());
    }
    if (helps) {
        wb_hunt_go_ahead(&hunt);
    }
    WbRequest request;
    bool goes_on = wb_hunt_next(&hunt, now, &request, host_arena());
    Json *reply = host_reply();
    json_object(reply, NULL);
    return (goes_on ? write_request(reply, request) : write_verdict(reply)) ? host_send(reply)
                                                                            : NULL;
}

/* ---- Cases ---- */

static WbPack make_pack(const WbProblem *problem) {
    WbLimits limits = host_limits(INFINITY);
    return wb_make_pack(problem, 1, &limits, host_arena());
}

WB_EXPORT const char *list_cases(const char *name, bool core) {
    const WbProblem *problem = host_judge(name);
    if (!problem) {
        return host_refuse(NO_JUDGE);
    }
    WbPack pack = core ? wb_make_core(problem, host_arena()) : make_pack(problem);
    bool written = pack.cases != NULL;
    Json *reply = host_reply();
    json_array(reply, NULL);
    for (int32_t index = 0; written && index < pack.count; index++) {
        json_object(reply, NULL);
        written = write_texts(reply, problem, &pack.cases[index].input);
        json_end(reply);
    }
    return written ? host_send(reply) : NULL;
}

WB_EXPORT const char *linked_case(const char *name, int32_t number) {
    const WbProblem *problem = host_judge(name);
    if (!problem) {
        return host_refuse(NO_JUDGE);
    }
    WbPack pack = make_pack(problem);
    const WbCase *found = wb_linked_case(pack, number);
    Json *reply = host_reply();
    (found ? json_object : json_null)(reply, NULL);
    return pack.cases && (!found || write_case(reply, problem, found)) ? host_send(reply) : NULL;
}
