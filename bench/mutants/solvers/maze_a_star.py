"""A* with the Manhattan distance. Among equal estimates, the cell nearest to the goal comes first."""
from heapq import heappop, heappush


def solve(grid: list[list[int]]) -> int | None:
    bottom, right = len(grid) - 1, len(grid[0]) - 1
    heap = [(0, 0, 0, 0, 0)]
    while heap:
        _, _, steps, r, c = heappop(heap)
        if grid[r][c]:
            continue
        if r == bottom and c == right:
            return steps
        grid[r][c] = 1
        for y, x in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
            if y < 0 or x < 0 or y > bottom or x > right or grid[y][x]:
                continue
            ahead = bottom - y + right - x
            heappush(heap, (steps + ahead, ahead, steps + 1, y, x))
    return None
