/* Exports that write map text. */
#include "formats/formats.h"
#include "wasm/host.h"

static bool is_format(WbFormat format) {
    return format > WB_FORMAT_NONE && format < WB_FORMAT_END;
}

/* `puzzle` is sound. NULL for a value that is no format. */
WB_EXPORT const WbFit *format_fit(WbFormat format, const WbLevel *puzzle) {
    static WbFit fit;
    if (!is_format(format)) {
        return NULL;
    }
    fit = wb_format_fit(format, puzzle);
    return &fit;
}

/* The text ends with a zero. NULL if the format cannot hold the puzzle or memory runs out. */
WB_EXPORT const char *write_text(WbFormat format, const WbLevel *puzzle) {
    return format_fit(format, puzzle) ? wb_write(format, puzzle, host_arena()).bytes : NULL;
}
