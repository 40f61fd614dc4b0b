#include "search/stay/corridors.h"

#include <string.h>

enum { HISTOGRAM_BINS = 1024 };

typedef struct {
    const int32_t *from, *to;
    int32_t length;
    bool free_end;
} Leg;

typedef struct {
    const WbSearch *search;
    const WbDistanceTables *tables;
    const WbOutline *outline;
    WbCorridors *corridors;
    int32_t *latest;                   /* for each square, its node in the last leg that had one */
    int32_t outline_leg[WB_MAX_STOPS]; /* by leg, the one of the outline that it is a part of */
} Builder;

static Leg leg_of(const Builder *builder, int32_t leg) {
    const uint8_t *stops = &builder->corridors->order.stops[leg];
    const WbDistanceTables *tables = builder->tables;
    return (Leg){tables->cost[stops[0]], tables->cost[stops[1]],
                 tables->legs.cost[stops[0]][stops[1]], wb_is_free_end(builder->search, stops[1])};
}

static inline int32_t detour_by(const Builder *builder, Leg leg, WbSquare square) {
    int32_t kind = builder->search->board.kind[square];
    int32_t detour = leg.from[square] + (leg.free_end ? 0 : leg.to[square]) +
                     kind * builder->tables->price - leg.length;
    return kind == WB_FRAME ? WB_NEVER : wb_max(detour, 0);
}

/* Lowers `most_detour` until about `most_nodes` are within it. Returns how many are. */
static int32_t fit(const Builder *builder, int32_t *most_detour, int32_t most_nodes) {
    int32_t histogram[HISTOGRAM_BINS] = {0};
    int32_t size = builder->search->board.size;
    int32_t count = 0;
    for (int32_t index = 0; index < builder->corridors->order.legs; index++) {
        Leg leg = leg_of(builder, index);
        for (WbSquare square = 0; square < size; square++) {
            int32_t detour = detour_by(builder, leg, square);
            count += detour <= *most_detour;
            if (detour < HISTOGRAM_BINS) {
                histogram[detour]++;
            }
        }
    }
    if (count <= most_nodes) {
        return count;
    }
    count = histogram[0];
    int32_t detour = 0;
    while (detour + 1 < HISTOGRAM_BINS && count + histogram[detour + 1] <= most_nodes) {
        count += histogram[++detour];
    }
    *most_detour = detour;
    builder->corridors->whole = false;
    return count;
}

/* Legs that pass nearer to a wall start with more of its price. */
static float first_share(int32_t detour) {
    float far = 1 + (float)detour / 20;
    return 1 / (far * far * far * far);
}

static void add_node(const Builder *builder, int32_t leg, WbSquare square, float share) {
    WbCorridors *corridors = builder->corridors;
    const WbBoard *board = &builder->search->board;
    int32_t *latest = builder->latest;
    int32_t node = corridors->count++;
    bool wall = board->kind[square] == WB_WALL;
    corridors->nodes[node] = (WbNode){.square = square,
                                      .leg = (uint8_t)leg,
                                      .wall = wall,
                                      .first = wall && latest[square] == WB_NO_NODE,
                                      .share = share};
    if (wall && latest[square] != WB_NO_NODE) {
        corridors->nodes[latest[square]].twin = node;
    }
    latest[square] = node;
    memset(corridors->next[node], WB_NO_NODE, sizeof corridors->next[node]);
    for (int32_t direction = WB_LEFT; direction <= WB_UP; direction++) {
        int32_t neighbour = latest[square + board->step[direction]];
        if (neighbour >= corridors->begin[leg]) {
            corridors->next[node][direction] = neighbour;
            corridors->next[neighbour][direction ^ 2] = node;
        }
    }
}

static void add_leg(const Builder *builder, int32_t index, int32_t most_detour) {
    WbCorridors *corridors = builder->corridors;
    const WbOutline *outline = builder->outline;
    const int32_t *part_of = &builder->outline_leg[index];
    const uint8_t *stops = &corridors->order.stops[index];
    const Leg leg = leg_of(builder, index);
    const bool same = outline && memcmp(stops, &outline->order.stops[*part_of], 2) == 0;
    const int32_t end = outline ? outline->begin[*part_of + 1] : builder->search->board.size;
    corridors->begin[index] = corridors->count;
    for (int32_t at = outline ? outline->begin[*part_of] : 0; at < end; at++) {
        WbSquare square = outline ? outline->nodes[at].square : at;
        int32_t detour = detour_by(builder, leg, square);
        if (detour <= most_detour) {
            float known = outline ? outline->nodes[at].share : 1;
            add_node(builder, index, square, same ? known : first_share(detour) * (known + 0.02F));
        }
    }
    corridors->begin[index + 1] = corridors->count;
    corridors->source[index] = wb_node_at(corridors, index, builder->search->stops[stops[0]]);
    corridors->target[index] =
        wb_node_at(corridors, index, builder->search->stops[stops[!leg.free_end]]);
}

/* Finds where each leg lies in the outline, and returns how many nodes that allows. */
static int32_t match_outline(Builder *builder) {
    const WbOrder *order = &builder->corridors->order;
    const WbOutline *outline = builder->outline;
    int32_t count = 0;
    for (int32_t leg = 0, part_of = 0; leg < order->legs; leg++) {
        builder->outline_leg[leg] = part_of;
        count += outline->begin[part_of + 1] - outline->begin[part_of];
        part_of += order->stops[leg + 1] == outline->order.stops[part_of + 1];
    }
    return count;
}

bool wb_corridors_build(WbCorridors *corridors, const WbSearch *search, const WbOrder *order,
                        WbCorridorLimits limits, WbArena *arena) {
    WbBudget *budget = search->budget;
    const int32_t size = search->board.size;
    *corridors = (WbCorridors){.order = *order, .whole = true, .count = WB_NO_NODE + 1};
    corridors->order.legs = (uint8_t)wb_min(order->legs, wb_leg_count(search));
    Builder builder = {search, limits.tables, limits.outline, .corridors = corridors};
    int32_t count =
        corridors->count + (limits.outline ? match_outline(&builder)
                                           : fit(&builder, &limits.most_detour, limits.most_nodes));
    const int32_t work_a_leg = (limits.outline ? count / order->legs : size) / 4;
    if (!wb_spend(budget, work_a_leg * order->legs) || count / 8 > limits.most_nodes) {
        return false;
    }
    corridors->nodes = WB_CLAIM(budget, arena, WbNode, count);
    corridors->next = wb_claim(budget, arena, NULL, (size_t)count, sizeof *corridors->next);
    builder.latest = WB_CLAIM(budget, arena, int32_t, size);
    if (!corridors->nodes || !corridors->next || !builder.latest) {
        return false;
    }
    corridors->nodes[WB_NO_NODE] = (WbNode){0};
    wb_board_fill(&search->board, builder.latest, WB_NO_NODE);
    for (int32_t leg = 0; leg < corridors->order.legs && wb_spend(budget, work_a_leg); leg++) {
        add_leg(&builder, leg, limits.most_detour);
    }
    wb_free(arena, builder.latest);
    return wb_spend(budget, count);
}

int32_t wb_node_at(const WbCorridors *corridors, int32_t leg, WbSquare square) {
    for (int32_t low = corridors->begin[leg], high = corridors->begin[leg + 1]; low < high;) {
        int32_t middle = (low + high) / 2;
        if (corridors->nodes[middle].square == square) {
            return middle;
        }
        *(corridors->nodes[middle].square < square ? &low : &high) =
            middle + (corridors->nodes[middle].square < square);
    }
    return WB_NO_NODE;
}

WbOutline *wb_corridors_outline(const WbCorridors *corridors, WbBudget *budget, WbArena *arena) {
    size_t bytes = sizeof(WbOutline) + (size_t)corridors->count * sizeof((WbOutline *)0)->nodes[0];
    WbOutline *outline = wb_claim(budget, arena, NULL, 1, bytes);
    if (outline) {
        *outline = (WbOutline){.order = corridors->order};
        memcpy(outline->begin, corridors->begin, sizeof outline->begin);
        for (int32_t node = 0; node < corridors->count; node++) {
            outline->nodes[node].square = corridors->nodes[node].square;
            outline->nodes[node].share = corridors->nodes[node].share;
        }
    }
    return outline;
}

void wb_corridors_prune(WbCorridors *corridors, int32_t *slack, int32_t most_slack) {
    WbNode *nodes = corridors->nodes;
    int32_t *renamed = slack;
    int32_t kept = WB_NO_NODE + 1;
    renamed[WB_NO_NODE] = WB_NO_NODE;
    for (int32_t leg = 0, node = kept; leg < corridors->order.legs; leg++) {
        for (; node < corridors->begin[leg + 1]; node++) {
            renamed[node] = slack[node] <= most_slack ? kept++ : WB_NO_NODE;
        }
        corridors->begin[leg + 1] = kept;
        corridors->source[leg] = renamed[corridors->source[leg]];
        corridors->target[leg] = renamed[corridors->target[leg]];
    }
    for (int32_t node = WB_NO_NODE + 1; node < corridors->count; node++) {
        WbNode moved = nodes[node];
        if (renamed[node] == WB_NO_NODE) {
            nodes[moved.twin].first |= moved.first && moved.twin != WB_NO_NODE;
            continue;
        }
        while (moved.twin != WB_NO_NODE && renamed[moved.twin] == WB_NO_NODE) {
            moved.twin = nodes[moved.twin].twin;
        }
        moved.twin = renamed[moved.twin];
        nodes[renamed[node]] = moved;
        for (int32_t direction = 0; direction < WB_DIRECTIONS; direction++) {
            corridors->next[renamed[node]][direction] = renamed[corridors->next[node][direction]];
        }
    }
    corridors->count = kept;
}
