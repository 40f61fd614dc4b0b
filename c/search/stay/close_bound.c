/* A route under `stay` is also a route under `close`, given one break for each time that it enters
 * a hole. So the `close` answer with enough breaks is a lower bound. Night only delays, and is left
 * out. How many are enough?
 *
 * Draw a shortest route as a graph with one edge a move, and join the exit back to the start. Keep
 * as nodes the start, the items, and the cells that are entered more than once. Take a spanning
 * tree that has the joining edge. The other edges hold no cycle, or the route could do without it.
 * So there are at most 2 * (nodes - 1) edges, and as each edge enters a node, the entries beyond
 * two a node add up to at most items - 1. That makes 2K + items - 1 entries into holes.
 *
 * For the same reason no step between two cells is taken more than twice, so 4K is enough too. */
#include "search/stay/close_bound.h"

#include "search/tour/heuristic.h"

void wb_bound_by_closing(WbSearch *search) {
    int32_t holes = wb_min(search->rules.breaks, search->board.size);
    int32_t entries = wb_min(2 * holes + search->item_count - 1, 4 * holes);
    WbSearch closing =
        wb_search_variant(search, (WbRuleSet){.breaks = entries, .walls = WB_WALLS_CLOSE});
    wb_approximate_tour(&closing);
    wb_raise_bound(search, closing.bound);
    wb_search_end(&closing);
}
