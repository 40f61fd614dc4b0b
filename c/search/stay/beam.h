#ifndef WB_SEARCH_STAY_BEAM_H
#define WB_SEARCH_STAY_BEAM_H

#include "search/stay/lagrangian.h"
#include "search/stay/steiner.h"

/* Looks for a route in the corridors of `dual`, at its best prices, that beats the best, following
 * the `width` most promising walkers at each tick, and offers it if the order is complete. Returns
 * a lower bound on the ticks of any route in the corridors. */
int32_t wb_beam(const WbLagrangian *dual, const WbSteiner *steiner, int32_t width);

#endif
