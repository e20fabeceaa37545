"""The fewest steps through each of several mazes. The first line says how many there are."""
import sys

words = iter(sys.stdin.read().split())
for _ in range(int(next(words))):
    rows, cols = int(next(words)), int(next(words))
    maze = [next(words) for _ in range(rows)]
    steps: dict[tuple[int, int], int] = {}
    queue = [(0, 0, 0)] if maze[0][0] == "." else []
    for row, col, so_far in queue:
        steps[row, col] = so_far
        for r, c in (row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1):
            if 0 <= r < rows and 0 <= c < cols and maze[r][c] == "." and (r, c) not in steps:
                steps[r, c] = so_far + 1
                queue.append((r, c, so_far + 1))
    print(steps.get((rows - 1, cols - 1), -1))
