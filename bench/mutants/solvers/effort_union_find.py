"""Kruskal's algorithm: joins cells by their gentlest steps first, until the corners are in one set."""


def find(parent: list[int], cell: int) -> int:
    while parent[cell] != cell:
        parent[cell] = parent[parent[cell]]
        cell = parent[cell]
    return cell


def solve(grid: list[list[int]]) -> int:
    cols = len(grid[0])
    heights = [height for row in grid for height in row]
    cells = len(heights)
    edges = [(abs(heights[i] - heights[i - 1]), i - 1, i) for i in range(cells) if i % cols != 0]
    edges += [(abs(heights[i] - heights[i + cols]), i, i + cols) for i in range(cells - cols)]
    edges.sort()
    parent = list(range(cells))
    for effort, a, b in edges:
        a, b = find(parent, a), find(parent, b)
        # The lowest cell of a set is its root, so the start stays one.
        parent[max(a, b)] = min(a, b)
        if find(parent, cells - 1) == 0:
            return effort
    return 0
