"""Bisects the sorted heights for the lowest at which a depth-first flood joins the corners."""


def joins(grid: list[list[int]], level: int) -> bool:
    last_row, last_col = len(grid) - 1, len(grid[0]) - 1
    seen = set()
    stack = [(0, 0)]
    while stack:
        r, c = cell = stack.pop()
        if grid[r][c] > level or cell in seen:
            continue
        if cell == (last_row, last_col):
            return True
        seen.add(cell)
        if r > 0:
            stack.append((r - 1, c))
        if c > 0:
            stack.append((r, c - 1))
        if r < last_row:
            stack.append((r + 1, c))
        if c < last_col:
            stack.append((r, c + 1))
    return False


def solve(grid: list[list[int]]) -> int:
    lowest = max(grid[0][0], grid[-1][-1])
    levels = sorted({height for row in grid for height in row if height >= lowest})
    low, high = 0, len(levels) - 1
    while low < high:
        middle = (low + high) // 2
        if joins(grid, levels[middle]):
            high = middle
        else:
            low = middle + 1
    return levels[low]
