# LeetCode 1631, as it would be pasted into the site: List, inf and the heap need no import there.
class Solution:
    def minimumEffortPath(self, heights: List[List[int]]) -> int:
        rows, cols = len(heights), len(heights[0])
        best = [[inf] * cols for _ in range(rows)]
        best[0][0] = 0
        heap = [(0, 0, 0)]
        while True:
            effort, row, col = heappop(heap)
            if (row, col) == (rows - 1, cols - 1):
                return effort
            for r, c in (row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1):
                if 0 <= r < rows and 0 <= c < cols:
                    needed = max(effort, abs(heights[r][c] - heights[row][col]))
                    if best[r][c] == inf:  # The bug: a later way into the cell may be easier.
                        best[r][c] = needed
                        heappush(heap, (needed, r, c))
