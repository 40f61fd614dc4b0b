/* Turning what a search found into a WbResult. */
#ifndef WB_SEARCH_RESULT_H
#define WB_SEARCH_RESULT_H

#include "core/budget.h"
#include "rules/game.h"

static const WbResult WB_INVALID_RESULT = {.status = WB_INVALID, .steps = -1, .lower_bound = -1};
static const WbResult WB_NO_ROUTE_RESULT = {.status = WB_NO_ROUTE, .steps = -1, .lower_bound = -1};

/* For a search that has shown that no route has fewer than `steps` ticks. It takes over `route`,
 * which is in `arena` and ends with WB_NO_CELL if it leaves by the edge. If the rules refuse the
 * route or memory runs out, only the bound is kept. */
WbResult wb_shortest_result(const WbGame *game, WbCell *route, int32_t steps, WbBudget *budget,
                            WbArena *arena);

/* For a search that ended without a route: a proof, unless the budget stopped it at `bound`. */
WbResult wb_routeless_result(const WbBudget *budget, int32_t bound);

/* For a search that the budget stopped at `bound`, with the route of `found` if that has one. */
WbResult wb_unproved_result(WbResult found, int32_t bound, const WbBudget *budget);

/* Returns the result's arrays, if it has any, to `arena`. */
void wb_drop_route(const WbResult *result, WbArena *arena);

#endif
