/* The operations on sixteen bytes that C's vector types cannot express. */
#ifndef WB_SEARCH_GRID_VECTOR_OPS_H
#define WB_SEARCH_GRID_VECTOR_OPS_H

#include "core/simd.h"

#if defined(__wasm_simd128__)
#include <wasm_simd128.h>
#elif defined(__SSE2__)
#include <emmintrin.h>
#endif

WB_ALWAYS_INLINE WbBytes wb_larger(WbBytes a, WbBytes b) {
#if defined(__wasm_simd128__)
    return (WbBytes)wasm_u8x16_max((v128_t)a, (v128_t)b);
#elif defined(__SSE2__)
    return (WbBytes)_mm_max_epu8((__m128i)a, (__m128i)b);
#else
    return b ^ ((a ^ b) & (WbBytes)(a > b));
#endif
}

/* a - b, or 0 where that would be less. */
WB_ALWAYS_INLINE WbBytes wb_excess(WbBytes a, WbBytes b) {
#if defined(__wasm_simd128__)
    return (WbBytes)wasm_u8x16_sub_sat((v128_t)a, (v128_t)b);
#elif defined(__SSE2__)
    return (WbBytes)_mm_subs_epu8((__m128i)a, (__m128i)b);
#else
    return wb_larger(a, b) - b;
#endif
}

/* The last four bytes of `a`, then the first twelve of `b`; and the last twelve, then four. */
WB_ALWAYS_INLINE WbBytes wb_join_4_12(WbBytes a, WbBytes b) {
#if defined(__wasm_simd128__)
    return (WbBytes)wasm_i32x4_shuffle((v128_t)a, (v128_t)b, 3, 4, 5, 6);
#elif defined(__SSE2__)
    return (WbBytes)(_mm_srli_si128((__m128i)a, 12) | _mm_slli_si128((__m128i)b, 4));
#else
    return (WbBytes)(WbInts){((WbInts)a)[3], ((WbInts)b)[0], ((WbInts)b)[1], ((WbInts)b)[2]};
#endif
}

WB_ALWAYS_INLINE WbBytes wb_join_12_4(WbBytes a, WbBytes b) {
#if defined(__wasm_simd128__)
    return (WbBytes)wasm_i32x4_shuffle((v128_t)a, (v128_t)b, 1, 2, 3, 4);
#elif defined(__SSE2__)
    return (WbBytes)(_mm_srli_si128((__m128i)a, 4) | _mm_slli_si128((__m128i)b, 12));
#else
    return (WbBytes)(WbInts){((WbInts)a)[1], ((WbInts)a)[2], ((WbInts)a)[3], ((WbInts)b)[0]};
#endif
}

/* A bit for each byte of a comparison's result, the first byte's lowest. */
WB_ALWAYS_INLINE uint16_t wb_bits(WbBytes equal) {
#if defined(__wasm_simd128__)
    return (uint16_t)wasm_i8x16_bitmask((v128_t)equal);
#elif defined(__SSE2__)
    return (uint16_t)_mm_movemask_epi8((__m128i)equal);
#else
    /* The product gathers a bit from each byte in its top byte. */
    const uint64_t gather = 0x0102040810204080U;
    uint64_t halves[2];
    equal &= 1;
    memcpy(halves, &equal, sizeof halves);
    return (uint16_t)(halves[0] * gather >> 56 | halves[1] * gather >> 56 << 8);
#endif
}

#endif
