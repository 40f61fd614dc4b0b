"""Floods from both corners, then joins the floods at a wall. Right unless a slip is named."""
import sys
from collections import deque

slip = sys.argv[1:]
with open("/dev/stdin") as text:
    rows, cols = map(int, text.readline().split())
    grid = text.read().split()
FAR = 10**9


def flood(row, col):
    """Cells on the way to each floor cell, and to each wall beside one."""
    dist = [[FAR] * cols for _ in range(rows)]
    dist[row][col] = 1
    queue = deque([(row, col)])
    while queue:
        row, col = queue.pop() if "stack" in slip else queue.popleft()
        for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
            inside = 0 <= r < rows and 0 <= c < cols
            if "wraps-round" in slip:
                inside = -1 <= r < rows and -1 <= c < cols
            if inside and dist[r][c] == FAR:
                dist[r][c] = dist[row][col] + 1
                if grid[r][c] == "0":
                    queue.append((r, c))
    return dist


there, back = flood(0, 0), flood(rows - 1, cols - 1)
best = FAR
for row in range(rows):
    for col in range(cols):
        if grid[row][col] == "1" or "must-break" not in slip:
            best = min(best, there[row][col] + back[row][col] - 1)
print(" ", best if best < FAR else -1, end=" \r\n\n")
