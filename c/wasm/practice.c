/* The export behind the page's generated maps. */
#include "generate/generate.h"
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
