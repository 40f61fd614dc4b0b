"""Distances between the letters, then every order of the items. Right unless a slip is named."""
import sys
from itertools import permutations

slip = sys.argv[1:]
cols, rows = map(int, input().split())
grid = {(r, c): letter for r in range(rows) for c, letter in enumerate(input())}
start, end = (next(at for at in grid if grid[at] == letter) for letter in "SE")
items = [at for at in grid if grid[at] == "X"]


def flood(source):
    dist, queue = {source: 0}, [source]
    for r, c in queue:
        for at in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            if grid.get(at, "#") != "#" and at not in dist:
                dist[at] = dist[r, c] + 1
                if at != end or "exit-blocks" not in slip:
                    queue.append(at)
    return dist


dist = {source: flood(source) for source in [start, *items]}
orders = permutations(items)
if "nearest-first" in slip:
    order = [start]
    while items:
        order.append(min(items, key=dist[order[-1]].get))
        items.remove(order[-1])
    orders = [order[1:]]
if "needs-an-item" in slip:
    orders = [order for order in orders if order]
print(min(sum(dist[a].get(b, 9999) for a, b in zip([start, *o], [*o, end])) for o in orders))
