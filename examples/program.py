"""Dijkstra's algorithm as a contender. docs/contenders.md has the protocol.

maze-bench run --program "python3 examples/program.py" --sizes 128 --pairs 20
"""

import heapq
import math
import sys
import time

rows, cols, _, weighted = map(int, input().split()[1:])
moves = b"".join(bytes.fromhex(input()) for _ in range(rows))
weights = [float(word) for _ in range(rows * weighted) for word in input().split()]
# North, east, south and west, then the diagonals clockwise from northeast.
STEPS = [-cols, 1, cols, -1, 1 - cols, cols + 1, cols - 1, -cols - 1]
LENGTHS = [1] * 4 + [math.sqrt(2)] * 4


def search(start, goal):
    """The headings of a cheapest path, or None."""
    costs, arrival, heap = {start: 0}, {}, [(0, start)]
    while heap:
        cost, cell = heapq.heappop(heap)
        if cell == goal:
            path = []
            while cell != start:
                path.append(arrival[cell])
                cell -= STEPS[arrival[cell]]
            return path[::-1]
        if cost > costs[cell]:
            continue
        for heading, step in enumerate(STEPS):
            if moves[cell] >> heading & 1:
                there = cell + step
                offer = cost + LENGTHS[heading] * (weights[there] if weighted else 1)
                if offer < costs.get(there, math.inf):
                    costs[there], arrival[there] = offer, heading
                    heapq.heappush(heap, (offer, there))
    return None


print("ready 0", flush=True)
for line in sys.stdin:
    row, col, goal_row, goal_col = map(int, line.split()[1:])
    began = time.perf_counter_ns()
    path = search(row * cols + col, goal_row * cols + goal_col)
    ns = time.perf_counter_ns() - began
    print(f"none {ns}" if path is None else f"path {ns} {''.join(map(str, path))}", flush=True)
