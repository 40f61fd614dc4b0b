#include "slip.h"

typedef struct {
    int row, col, breaks, cells;
} State;

enum { RING = 1 << 20 };

static bool seen[1000][1000][11];
static State queue[RING];
static unsigned head, tail;

static void visit(State state, int layer) {
    if (!seen[state.row][state.col][layer]) {
        seen[state.row][state.col][layer] = true;
        queue[tail++ % RING] = state;
    }
}

int main(int argc, char **argv) {
    bool plus_two = SLIP("plus-two");
    bool waits_in_walls = !SLIP("no-wait-in-wall");
    int wait_cost = SLIP("wait-costs-break");
    int top_layer = SLIP("eight-layers") ? 7 : 10;
    int rows = read_number();
    int cols = read_number();
    int limit = read_number();
    limit = SLIP("nine-breaks") && limit > 9 ? 9 : limit;
    read_grid(rows);
    visit((State){0, 0, 0, 1}, 0);
    while (head < tail) {
        State at = queue[head++ % RING];
        if (at.row == rows - 1 && at.col == cols - 1) {
            printf("%d\n", at.cells);
            return 0;
        }
        bool day = at.cells % 2 == 1;
        bool blocked = false;
        for (int d = 0; d < 4; d++) {
            State to = {at.row + DR[d], at.col + DC[d], at.breaks, at.cells + 1};
            if (to.row < 0 || to.row >= rows || to.col < 0 || to.col >= cols) {
                continue;
            }
            bool wall = grid[to.row][to.col] == '1';
            to.breaks += wall;
            to.cells += wall && !day;
            if (to.breaks <= limit && (!wall || day || plus_two)) {
                visit(to, to.breaks < top_layer ? to.breaks : top_layer);
            } else {
                blocked |= to.breaks <= limit;
            }
        }
        if (blocked && (waits_in_walls || grid[at.row][at.col] == '0')) {
            queue[tail++ % RING] = (State){at.row, at.col, at.breaks + wait_cost, at.cells + 1};
        }
    }
    printf("-1\n");
    return 0;
}
