# LeetCode 505: the shortest way for a ball that rolls until it meets a wall, and must stop on the destination.
class Solution:
    def shortestDistance(self, maze, start, destination):
        seen = set()
        waiting = [(0, *start)]
        while waiting:
            rolled, row, col = waiting.pop(0)  # The bug: the fewest rolls need not be the shortest way.
            if [row, col] == destination:
                return rolled
            if (row, col) in seen:
                continue
            seen.add((row, col))
            for down, across in (1, 0), (-1, 0), (0, 1), (0, -1):
                r, c, further = row, col, rolled
                while 0 <= r + down < len(maze) and 0 <= c + across < len(maze[0]) and not maze[r + down][c + across]:
                    r, c, further = r + down, c + across, further + 1
                waiting.append((further, r, c))
        return -1
