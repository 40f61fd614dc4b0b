/* The ids of the known mistakes. */
#include "mistakes/mistakes.h"
#include "codegen/support/emit.h"

int main(void) {
    EMIT_ENUM("MISTAKES", "MistakeId", WB_MISTAKES);
    return 0;
}
