"""0-1 BFS with a deque: free steps go to the front, and the others to the back."""
from collections import deque
from math import inf


def solve(grid: list[list[int]]) -> float:
    rows, cols = len(grid), len(grid[0])
    if grid[0][0] == 1:
        return -1
    best = [[inf] * cols for _ in grid]
    best[0][0] = 0
    queue = deque([(0, 0)])
    while queue:
        r, c = queue.popleft()
        for y, x in (r, c + 1), (r, c - 1), (r + 1, c), (r - 1, c):
            if 0 <= y < rows and 0 <= x < cols and not grid[y][x]:
                cost = best[r][c] + abs(y - r)
                if cost < best[y][x]:
                    best[y][x] = cost
                    if y == r:
                        queue.appendleft((y, x))
                    else:
                        queue.append((y, x))
    return best[-1][-1]
