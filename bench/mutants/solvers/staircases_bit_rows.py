"""BFS over one big integer that holds every row, with a closed bit after each so that no step wraps."""


def fill_sideways(cells: int, free: int) -> int:
    while True:
        wider = cells | (cells << 1 | cells >> 1) & free
        if wider == cells:
            return cells
        cells = wider


def solve(grid: list[list[int]]) -> int:
    stride = len(grid[0]) + 1
    free = 0
    for r, row in enumerate(grid):
        free |= sum(1 << c for c, wall in enumerate(row) if not wall) << r * stride
    goal = 1 << len(grid) * stride - 2
    frontier = free & 1
    stairs = 0
    while frontier:
        frontier = fill_sideways(frontier, free)
        if frontier & goal:
            return stairs
        free ^= frontier
        frontier = (frontier << stride | frontier >> stride) & free
        stairs += 1
    return -1
