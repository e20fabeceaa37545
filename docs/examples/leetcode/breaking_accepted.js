// LeetCode 1293, by a search over every cell with every count of broken walls.
var shortestPath = function (grid, k) {
  const [rows, cols] = [grid.length, grid[0].length];
  const seen = new Uint8Array(rows * cols * (k + 1));
  const queue = [[0, 0, 0, 0]];
  for (const [row, col, broken, steps] of queue) {
    if (row === rows - 1 && col === cols - 1) return steps;
    for (const [r, c] of [[row + 1, col], [row - 1, col], [row, col + 1], [row, col - 1]]) {
      const now = broken + (grid[r]?.[c] ?? Infinity);
      if (now > k || seen[(now * rows + r) * cols + c]) continue;
      seen[(now * rows + r) * cols + c] = 1;
      queue.push([r, c, now, steps + 1]);
    }
  }
  return -1;
};
