#include "core/simd.h"
#define WB_LANE_BYTES WB_VECTOR_BYTES
