#include "slip.h"

static int dist[2][1000][1000];
static struct { short row, col, broke; } queue[2000001];

int main(int argc, char **argv) {
    int layers = SLIP("one-visited") ? 1 : 2;
    int directions = SLIP("three-directions") ? 3 : 4;
    int mask = SLIP("16-bit") ? 0xFFFF : -1;
    int capacity = SLIP("small-queue") ? 1000000 : 2000001;
    int rows = read_number();
    int cols = read_number();
    read_grid(rows);
    cols = SLIP("999-columns") && cols > 999 ? 999 : cols;
    int answer = -1;
    dist[0][0][0] = 1;
    for (int head = 0, tail = 1; head < tail && answer < 0; head++) {
        int row = queue[head].row, col = queue[head].col, broke = queue[head].broke;
        int here = dist[broke % layers][row][col];
        if (row == rows - 1 && col == cols - 1 && !(SLIP("checks-on-push") && head == 0)) {
            answer = here & mask;
        }
        for (int d = 0; d < directions; d++) {
            int r = row + DR[d], c = col + DC[d];
            if (r < 0 || r >= rows || c < 0 || c >= cols) {
                continue;
            }
            int b = broke + grid[r][c] - '0';
            if (b <= 1 && !dist[b % layers][r][c] && tail < capacity) {
                dist[b % layers][r][c] = here + 1;
                queue[tail].row = (short)r;
                queue[tail].col = (short)c;
                queue[tail++].broke = (short)b;
            }
        }
    }
    printf("%d\n", answer);
    return 0;
}
