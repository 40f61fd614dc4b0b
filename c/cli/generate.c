/* `wallbreaker generate`: a seeded map as text. */
#include "generate/generate.h"

#include <stdio.h>
#include <string.h>
#include <time.h>

#include "cli/clock.h"
#include "cli/commands.h"
#include "cli/options.h"
#include "cli/output.h"
#include "core/random.h"

static const char HELP[] =
    "Usage: wallbreaker generate [KIND] [OPTION]...\n"
    "\n"
    "Prints a map. The same options and seed give the same map on every machine.\n"
    "\n"
    "  --kind KIND            random (the default), maze, rooms or caves\n"
    "  --size ROWSxCOLS       or one number for a square (default 20x30, at most 4096)\n"
    "  --density D            walls in a random map, as 30, 30% or 0.3 (the default)\n"
    "  --items N              from 0 (the default) to 20\n"
    "  --scatter              put start and exit anywhere, rather than in the corners\n"
    "  --seed N               from 0 to 4294967295; without it, one is picked and shown\n"
    "  --format NAME          any that 'wallbreaker --help' lists (default map)\n"
    "  --breaks K             break at most K walls\n"
    "  --day-night            walls break only by day; --no-day-night at any time\n"
    "  --walls stay|close     whether a broken wall stays open\n"
    "  --count steps|cells    count the moves, or the cells with the start\n"
    "\n"
    "The rules default to those of the format. A random map may have no route.\n";

enum { DEFAULT_ROWS = 20, DEFAULT_COLS = 30, NOT_GIVEN = -1 };

typedef struct {
    WbRecipe recipe;
    int64_t seed;
    WbFormat format;
    WbOverrides overrides;
} Request;

static bool parse_kind(const char *text, void *value) {
    for (int family = 0; family < WB_FAMILY_COUNT; family++) {
        if (strcmp(text, wb_family_name((WbFamily)family)) == 0) {
            *(WbFamily *)value = (WbFamily)family;
            return true;
        }
    }
    return false;
}

static bool parse_size(const char *text, void *value) {
    WbRecipe *recipe = value;
    uint64_t rows = 0;
    const char *rest = cli_whole_number(text, WB_MAX_SIDE, &rows);
    uint64_t cols = rows;
    if (rest && (*rest == 'x' || *rest == 'X' || *rest == ',')) {
        rest = cli_whole_number(rest + 1, WB_MAX_SIDE, &cols);
    }
    recipe->rows = (int32_t)rows;
    recipe->cols = (int32_t)cols;
    return rest && *rest == '\0' && rows > 0 && cols > 0;
}

static bool parse_density(const char *text, void *value) {
    double share = 0;
    uint64_t percent = 0;
    const char *rest = cli_whole_number(text, 100, &percent);
    if (rest && (*rest == '\0' || strcmp(rest, "%") == 0)) {
        *(int32_t *)value = (int32_t)percent;
        return true;
    }
    if (!cli_decimal(text, &share) || share > 1) {
        return false;
    }
    *(int32_t *)value = (int32_t)(share * 1000 + 5) / 10;
    return true;
}

static bool parse_items(const char *text, void *value) {
    uint64_t count = 0;
    const char *rest = cli_whole_number(text, WB_MAX_ITEMS, &count);
    *(int32_t *)value = (int32_t)count;
    return rest && *rest == '\0';
}

static bool parse_seed(const char *text, void *value) {
    uint64_t seed = 0;
    const char *rest = cli_whole_number(text, UINT32_MAX, &seed);
    *(int64_t *)value = (int64_t)seed;
    return rest && *rest == '\0';
}

static const CliType KIND = {"random, maze, rooms or caves", parse_kind};
static const CliType SIZE = {"ROWSxCOLS, each from 1 to 4096", parse_size};
static const CliType DENSITY = {"a percentage from 0 to 100, or a share such as 0.3",
                                parse_density};
static const CliType ITEMS = {"a whole number from 0 to 20", parse_items};
static const CliType SEED = {"a whole number from 0 to 4294967295", parse_seed};

static uint32_t fresh_seed(void) {
    WbRandom random = {(uint64_t)time(NULL) ^ (uint64_t)(cli_now(NULL) * 1e9)};
    return (uint32_t)wb_random_bits(&random);
}

static void say_dropped(const char *format, uint32_t drops) {
    static const char *const options[] = {"--breaks", "--day-night", "--walls", "--count"};
    for (size_t part = 0; part < sizeof options / sizeof *options; part++) {
        if (drops & 1U << part) {
            cli_say("format %s has its own rule in place of %s, so the text leaves that out",
                    format, options[part]);
        }
    }
}

static int generate(const Request *request, WbArena *arena) {
    const WbFormatInfo *info = wb_format_info(request->format);
    WbLevel puzzle;
    WbGenerateStatus status = wb_generate(&puzzle, &request->recipe, arena);
    if (status != WB_GENERATED) {
        cli_say("%s", wb_generate_message(status));
        return CLI_BAD_INPUT;
    }
    WbOverrides settings = {.rules = info->rules};
    /* These judges allow no K of 0. */
    settings.rules.breaks += info->states_breaks && info->layout != WB_LAYOUT_KEYS;
    wb_override(&settings, &request->overrides);
    puzzle.rules = settings.rules;
    WbFit fit = wb_format_fit(request->format, &puzzle);
    if (fit.cannot_hold) {
        return cli_usage_error("generate", "format %s cannot hold %s; format map can", info->name,
                               fit.cannot_hold & WB_PART_ITEMS ? "items" : "this start and exit");
    }
    WbText text = wb_write(request->format, &puzzle, arena);
    if (!text.bytes) {
        cli_say("%s", wb_generate_message(WB_GENERATE_NO_MEMORY));
        return CLI_BAD_INPUT;
    }
    say_dropped(info->name, fit.drops);
    if (request->seed == NOT_GIVEN) {
        cli_say("--seed %lu gives this map again", (unsigned long)request->recipe.seed);
    }
    fwrite(text.bytes, 1, text.length, stdout);
    return CLI_SUCCESS;
}

static int run(char **args) {
    Request request = {.recipe = {.rows = DEFAULT_ROWS, .cols = DEFAULT_COLS, .density = NOT_GIVEN},
                       .seed = NOT_GIVEN,
                       .format = WB_FORMAT_MAP};
    WbRecipe *recipe = &request.recipe;
    const CliOption options[] = {
        {"--kind", &KIND, &recipe->family},
        {"--size", &SIZE, recipe},
        {"--density", &DENSITY, &recipe->density},
        {"--items", &ITEMS, &recipe->item_count},
        {"--scatter", &CLI_FLAG, &recipe->scattered},
        {"--seed", &SEED, &request.seed},
        {"--format", &CLI_FORMAT, &request.format},
        CLI_RULE_OPTIONS(&request.overrides),
        {0},
    };
    if (cli_parse("generate", args, options, 1) < 0) {
        return CLI_BAD_INPUT;
    }
    if (args[0] && !parse_kind(args[0], &recipe->family)) {
        return cli_usage_error("generate", "the kind must be %s, not '%s'", KIND.needs, args[0]);
    }
    if (recipe->density == NOT_GIVEN) {
        recipe->density = WB_DEFAULT_DENSITY;
    } else if (recipe->family != WB_FAMILY_RANDOM) {
        return cli_usage_error("generate", "--density applies only to the kind random");
    }
    recipe->seed = request.seed == NOT_GIVEN ? fresh_seed() : (uint32_t)request.seed;
    WbMemory memory = {.budget = WB_DEFAULT_MEMORY_BYTES};
    WbArena arena = wb_arena(&memory);
    int status = generate(&request, &arena);
    wb_arena_release(&arena);
    return status;
}

const CliCommand CLI_GENERATE = {"generate", "print a seeded map", HELP, run};
