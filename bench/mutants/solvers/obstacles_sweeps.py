"""Bellman-Ford: sweeps that take from above and from the left, with the grid turned half round after each."""
from math import inf


def sweep(grid: list[list[int]], best: list[list[float]]) -> bool:
    changed = False
    above = [inf] * len(grid[0])
    for cells, row in zip(grid, best):
        left = inf
        for c, cell in enumerate(cells):
            cost = min(left, above[c]) + cell
            if cost < row[c]:
                row[c] = cost
                changed = True
            left = row[c]
        above = row
    return changed


def solve(grid: list[list[int]]) -> float:
    turned = [row[::-1] for row in reversed(grid)]
    best = [[inf] * len(row) for row in grid]
    best[0][0] = grid[0][0]
    while True:
        sweep(grid, best)
        back = [row[::-1] for row in reversed(best)]
        if not sweep(turned, back):
            break
        best = [row[::-1] for row in reversed(back)]
    return best[-1][-1]
