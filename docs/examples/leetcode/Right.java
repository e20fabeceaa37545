// LeetCode 1091, as it would be pasted into the site: the collections need no import there.
class Solution {
  public int shortestPathBinaryMatrix(int[][] grid) {
    int last = grid.length - 1;
    Queue<int[]> queue = new ArrayDeque<>();
    if (grid[0][0] == 0) queue.add(new int[] {0, 0, 1});
    while (!queue.isEmpty()) {
      int[] at = queue.poll();
      if (at[0] == last && at[1] == last) return at[2];
      for (int row = Math.max(at[0] - 1, 0); row <= Math.min(at[0] + 1, last); row++) {
        for (int col = Math.max(at[1] - 1, 0); col <= Math.min(at[1] + 1, last); col++) {
          if (grid[row][col] == 1) continue;
          grid[row][col] = 1;
          queue.add(new int[] {row, col, at[2] + 1});
        }
      }
    }
    return -1;
  }
}
