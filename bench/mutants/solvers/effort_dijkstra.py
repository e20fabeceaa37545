"""Dijkstra's algorithm with a heap, keyed by the steepest step so far."""
import heapq
import math


def solve(heights: list[list[int]]) -> int:
    m, n = len(heights), len(heights[0])
    dist = [[math.inf] * n for _ in range(m)]
    dist[0][0] = 0
    heap = [(0, 0, 0)]
    while True:
        d, i, j = heapq.heappop(heap)
        if d > dist[i][j]:
            continue
        if i == m - 1 and j == n - 1:
            return d
        for di, dj in (0, 1), (1, 0), (0, -1), (-1, 0):
            x, y = i + di, j + dj
            if m > x >= 0 and n > y >= 0:
                effort = max(d, abs(heights[x][y] - heights[i][j]))
                if effort < dist[x][y]:
                    dist[x][y] = effort
                    heapq.heappush(heap, (effort, x, y))
