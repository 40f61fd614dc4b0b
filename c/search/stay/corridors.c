#include "search/stay/corridors.h"

#include <string.h>

enum { HISTOGRAM_BINS = 1024 };

typedef struct {
    const int32_t *from, *to;
    int32_t length;
} Leg;

typedef struct {
    const WbSearch *search;
    const WbDistanceTables *tables;
    WbCorridors *corridors;
} Builder;

static Leg leg_of(const Builder *builder, int32_t leg) {
    const uint8_t *stops = &builder->corridors->order.stops[leg];
    const WbDistanceTables *tables = builder->tables;
    return (Leg){tables->cost[stops[0]], tables->cost[stops[1]],
                 tables->legs.cost[stops[0]][stops[1]]};
}

static inline int32_t detour_by(const Builder *builder, Leg leg, WbSquare square) {
    int32_t kind = builder->search->board.kind[square];
    int32_t detour = leg.from[square] + leg.to[square] + kind * builder->tables->price - leg.length;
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
    float far = 1 + (float)detour / 80;
    return 1 / (far * far * far * far);
}

/* `latest` has, for each square, its node in the last leg that had one. */
static void add_leg(const Builder *builder, int32_t index, int32_t most_detour, int32_t *latest) {
    WbCorridors *corridors = builder->corridors;
    const WbBoard *board = &builder->search->board;
    const Leg leg = leg_of(builder, index);
    const int32_t begin = corridors->begin[index] = corridors->count;
    for (WbSquare square = board->stride; square < board->size; square++) {
        int32_t detour = detour_by(builder, leg, square);
        if (detour > most_detour) {
            continue;
        }
        int32_t node = corridors->count++;
        bool wall = board->kind[square] == WB_WALL;
        corridors->nodes[node] = (WbNode){.square = square,
                                          .leg = (uint8_t)index,
                                          .wall = wall,
                                          .first = wall && latest[square] == WB_NO_NODE,
                                          .share = first_share(detour)};
        if (wall && latest[square] != WB_NO_NODE) {
            corridors->nodes[latest[square]].twin = node;
        }
        latest[square] = node;
        memset(corridors->next[node], WB_NO_NODE, sizeof corridors->next[node]);
        for (int32_t direction = WB_LEFT; direction <= WB_UP; direction++) {
            int32_t neighbour = latest[square + board->step[direction]];
            if (neighbour >= begin) {
                corridors->next[node][direction] = neighbour;
                corridors->next[neighbour][direction ^ 2] = node;
            }
        }
    }
    const WbSquare *stops = builder->search->stops;
    corridors->source[index] = latest[stops[corridors->order.stops[index]]];
    corridors->target[index] = latest[stops[corridors->order.stops[index + 1]]];
    corridors->begin[index + 1] = corridors->count;
}

bool wb_corridors_build(WbCorridors *corridors, const WbSearch *search, const WbOrder *order,
                        const WbDistanceTables *tables, int32_t most_detour, int32_t most_nodes,
                        WbArena *arena) {
    WbBudget *budget = search->budget;
    int32_t size = search->board.size;
    *corridors = (WbCorridors){.order = *order, .whole = true, .count = WB_NO_NODE + 1};
    corridors->order.legs -= !wb_has_exit(search);
    Builder builder = {search, tables, corridors};
    int32_t count = corridors->count + fit(&builder, &most_detour, most_nodes);
    if (!wb_spend(budget, size * order->legs / 4) || count / 8 > most_nodes) {
        return false;
    }
    corridors->nodes = WB_CLAIM(budget, arena, WbNode, count);
    corridors->next = wb_claim(budget, arena, NULL, (size_t)count, sizeof *corridors->next);
    int32_t *latest = WB_CLAIM(budget, arena, int32_t, size);
    if (!corridors->nodes || !corridors->next || !latest) {
        return false;
    }
    corridors->nodes[WB_NO_NODE] = (WbNode){0};
    memset(latest, WB_NO_NODE, (size_t)size * sizeof *latest);
    for (int32_t leg = 0; leg < corridors->order.legs && wb_spend(budget, size / 4); leg++) {
        add_leg(&builder, leg, most_detour, latest);
    }
    wb_free(arena, latest);
    return wb_spend(budget, count);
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
