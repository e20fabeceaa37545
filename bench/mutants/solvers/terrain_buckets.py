"""Dial's algorithm: a ring of buckets, one for each cost. A cell becomes a wall once it is queued."""
WALL = -1


def solve(grid: list[list[int]]) -> int:
    if grid[0][0] == WALL:
        return -1
    goal = len(grid) - 1, len(grid[0]) - 1
    weights = [row + [WALL] for row in grid]
    weights.append([WALL] * len(grid[0]))
    size = max(max(row) for row in grid) + 1
    buckets: list[list[tuple[int, int]]] = [[] for _ in range(size)]
    buckets[0].append((0, 0))
    weights[0][0] = WALL
    cost = 0
    while any(buckets):
        bucket = buckets[cost % size]
        while bucket:
            r, c = bucket.pop()
            if (r, c) == goal:
                return cost
            for y, x in (r, c - 1), (r - 1, c), (r, c + 1), (r + 1, c):
                if weights[y][x] != WALL:
                    buckets[(cost + weights[y][x]) % size].append((y, x))
                    weights[y][x] = WALL
        cost += 1
    return -1
