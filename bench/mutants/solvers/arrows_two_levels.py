"""One list for this cost and one for the next. Each cell of a list is followed along its arrows."""
STEPS = {1: (0, 1), 2: (0, -1), 3: (1, 0), 4: (-1, 0)}


def solve(grid: list[list[int]]) -> int:
    arrows = {(r, c): arrow for r, row in enumerate(grid) for c, arrow in enumerate(row)}
    goal = max(arrows)
    level = [(0, 0)]
    cost = 0
    while True:
        reached = []
        for r, c in level:
            while (r, c) in arrows:
                reached.append((r, c))
                down, right = STEPS[arrows.pop((r, c))]
                r += down
                c += right
        if goal not in arrows:
            return cost
        level = [(r + down, c + right) for r, c in reached for down, right in STEPS.values()]
        cost += 1
