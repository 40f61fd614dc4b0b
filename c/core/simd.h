/* Sixteen bytes at a time, for the loops that pass over every cell. These are the vector types of
 * GCC and Clang, which become SIMD instructions where the target has them. Left to itself, the
 * compiler does such loops for WebAssembly several times more slowly. */
#ifndef WB_CORE_SIMD_H
#define WB_CORE_SIMD_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

enum { WB_VECTOR_BYTES = 16 };

typedef uint8_t WbBytes __attribute__((vector_size(WB_VECTOR_BYTES)));
typedef int32_t WbInts __attribute__((vector_size(WB_VECTOR_BYTES)));

#define WB_ALWAYS_INLINE static inline __attribute__((always_inline))

WB_ALWAYS_INLINE WbBytes wb_bytes_at(const uint8_t *at) {
    WbBytes bytes;
    memcpy(&bytes, at, sizeof bytes);
    return bytes;
}

WB_ALWAYS_INLINE void wb_put_bytes(uint8_t *at, WbBytes bytes) {
    memcpy(at, &bytes, sizeof bytes);
}

/* 0xFF in each place that holds `byte`, and 0 in the others. */
WB_ALWAYS_INLINE WbBytes wb_equal(WbBytes bytes, uint8_t byte) {
    return (WbBytes)(bytes == byte);
}

WB_ALWAYS_INLINE bool wb_any(WbBytes bytes) {
    uint64_t halves[2];
    memcpy(halves, &bytes, sizeof halves);
    return (halves[0] | halves[1]) != 0;
}

#endif
