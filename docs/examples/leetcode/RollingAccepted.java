// LeetCode 505, by relaxing every stop again until nothing improves.
class Solution {
  public int shortestDistance(int[][] maze, int[] start, int[] destination) {
    int[][] best = new int[maze.length][maze[0].length];
    for (int[] row : best) Arrays.fill(row, -1);
    best[start[0]][start[1]] = 0;
    Deque<int[]> queue = new ArrayDeque<>(List.of(start));
    while (!queue.isEmpty()) {
      int[] stop = queue.poll();
      for (int[] step : new int[][] {{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
        int row = stop[0], col = stop[1], rolled = best[row][col];
        for (; isOpen(maze, row + step[0], col + step[1]); rolled++) {
          row += step[0];
          col += step[1];
        }
        if (best[row][col] >= 0 && best[row][col] <= rolled) continue;
        best[row][col] = rolled;
        queue.add(new int[] {row, col});
      }
    }
    return best[destination[0]][destination[1]];
  }

  private boolean isOpen(int[][] maze, int row, int col) {
    return row >= 0 && row < maze.length && col >= 0 && col < maze[0].length && maze[row][col] == 0;
  }
}
