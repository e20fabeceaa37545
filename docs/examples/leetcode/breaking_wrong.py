# LeetCode 1293: the fewest steps from corner to corner, breaking up to k walls.
class Solution:
    def shortestPath(self, grid: List[List[int]], k: int) -> int:
        rows, cols = len(grid), len(grid[0])
        most_left = {(0, 0): k}
        queue = [(0, 0, k, 0)]
        for row, col, left, steps in queue:
            if (row, col) == (rows - 1, cols - 1):
                return steps
            for r, c in (row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1):
                if 0 <= r < rows and 0 <= c < cols and left >= grid[r][c]:
                    if (r, c) not in most_left:  # The bug: a later visit may have more walls left to break.
                        most_left[r, c] = left - grid[r][c]
                        queue.append((r, c, left - grid[r][c], steps + 1))
        return -1
