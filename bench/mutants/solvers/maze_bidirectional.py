"""BFS from both ends over sets of cells. The smaller frontier moves."""


def solve(grid: list[list[int]]) -> int:
    unseen = {(r, c) for r, row in enumerate(grid) for c, cell in enumerate(row) if cell == 0}
    start, goal = (0, 0), (len(grid) - 1, len(grid[0]) - 1)
    if start not in unseen or goal not in unseen:
        return -1
    near, far = {start}, {goal}
    steps = 0
    while near and far:
        if near & far:
            return steps
        if len(near) > len(far):
            near, far = far, near
        unseen -= near
        near = {cell for r, c in near for cell in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)) if cell in unseen}
        steps += 1
    return -1
