#include "formats/size.h"

#include "core/puzzle.h"
#include "formats/messages.h"

int32_t wb_promised_rows(const WbSize *size, int32_t width, bool letters) {
    if (size->first <= 0 || size->second <= 0) {
        return 0;
    }
    bool either_order = size->kind == WB_SIZE_N_M || wb_size_has_cols_first(size, letters);
    if (either_order && width == size->first) {
        return size->second;
    }
    return width == size->second ? size->first : (int64_t)size->first * size->second == width;
}

WbMessage wb_size_fault(const WbSize *size) {
    /* Where the sides have labels, 0 stands for one that is not given. */
    int32_t least = wb_size_is_header(size) ? 1 : 0;
    if (wb_min(size->first, size->second) >= least &&
        wb_max(size->first, size->second) <= WB_MAX_SIDE) {
        return (WbMessage){0};
    }
    WbMessage fault = wb_message_quoting(WB_SAY_BAD_SIZE, size->line, size->text);
    fault.expected = WB_MAX_SIDE;
    return fault;
}
