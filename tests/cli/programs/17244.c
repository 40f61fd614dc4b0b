#include "slip.h"

typedef struct {
    int row, col, items, steps;
} State;

static bool seen[32][50][50];
static int item_bit[50][50];
static State queue[32 * 50 * 50 + 1];

/* Puts the start into the queue, and returns the set of all items. */
static int survey(int rows, int cols, int most_items) {
    int count = 0;
    for (int row = 0; row < rows; row++) {
        for (int col = 0; col < cols; col++) {
            if (grid[row][col] == 'S') {
                queue[0] = (State){row, col, 0, 0};
            } else if (grid[row][col] == 'X' && count < most_items) {
                item_bit[row][col] = 1 << count++;
            }
        }
    }
    return (1 << count) - 1;
}

int main(int argc, char **argv) {
    bool by_count = SLIP("item-count");
    int margin = SLIP("never-enters-border");
    int mask = SLIP("8-bit") ? 0xFF : -1;
    int cols = read_number();
    int rows = read_number();
    read_grid(rows);
    int all = survey(rows, cols, SLIP("four-items") ? 4 : 5);
    for (int head = 0, tail = 1; head < tail; head++) {
        State at = queue[head];
        if (grid[at.row][at.col] == 'E' && at.items == all) {
            printf("%d\n", at.steps & mask);
            return 0;
        }
        for (int d = 0; d < 4; d++) {
            int r = at.row + DR[d], c = at.col + DC[d];
            if (r < margin || r >= rows - margin || c < margin || c >= cols - margin ||
                grid[r][c] == '#') {
                continue;
            }
            int items = at.items | item_bit[r][c];
            bool *mark = &seen[by_count ? __builtin_popcount((unsigned)items) : items][r][c];
            if (!*mark) {
                *mark = true;
                queue[tail++] = (State){r, c, items, at.steps + 1};
            }
        }
    }
    printf("-1\n");
    return 0;
}
