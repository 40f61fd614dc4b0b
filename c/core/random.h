/* Seeded random numbers (SplitMix64): the same sequence on every platform. */
#ifndef WB_CORE_RANDOM_H
#define WB_CORE_RANDOM_H

#include <stdint.h>

/* Start one as `WbRandom random = {seed};`. */
typedef struct {
    uint64_t state;
} WbRandom;

static inline uint64_t wb_random_bits(WbRandom *random) {
    uint64_t bits = random->state += 0x9E3779B97F4A7C15U;
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EBU;
    return bits ^ (bits >> 31);
}

/* From 0 to bound - 1; `bound` is positive. */
static inline int32_t wb_random_below(WbRandom *random, int32_t bound) {
    return (int32_t)(((wb_random_bits(random) >> 32) * (uint64_t)bound) >> 32);
}

/* From `low` to `high`, or `low` if that is the greater. */
static inline int32_t wb_random_between(WbRandom *random, int32_t low, int32_t high) {
    return low + wb_random_below(random, high > low ? high - low + 1 : 1);
}

#endif
