"""A tick at a time, keeping the fewest breaks per cell. Right unless a slip is named."""
import os
import sys

slip = sys.argv[1:]
words = os.read(0, os.fstat(0).st_size).decode().split()
rows, cols, limit = map(int, words[:3])
grid = words[3:]


def solve():
    fewest = [[limit + 1] * cols for _ in range(rows)]
    fewest[0][0] = 0
    front, cells, day = [(0, 0, 0)], 1, "starts-at-night" not in slip
    while front:
        later = []
        for row, col, breaks in front:
            if (row, col) == (rows - 1, cols - 1):
                return cells
            waits = False
            for r, c in (row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1):
                if 0 <= r < rows and 0 <= c < cols:
                    used = breaks + (grid[r][c] == "1")
                    if used >= fewest[r][c]:
                        continue
                    if used == breaks or day:
                        fewest[r][c] = 0 if "one-visited" in slip else used
                        later.append((r, c, used))
                    else:
                        waits = True
            if waits and not ("one-wait" in slip and cells > 4):
                later.append((row, col, breaks))
        front, cells, day = later, cells + 1, not day
    return -1


print(solve())
