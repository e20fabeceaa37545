// LeetCode 778, as it would be pasted into the site: it needs no includes there.
class Solution {
 public:
  int swimInWater(vector<vector<int>>& grid) {
    const int n = grid.size();
    priority_queue<array<int, 3>, vector<array<int, 3>>, greater<>> shore;
    const auto reach = [&](int row, int col) {
      if (row < 0 || row >= n || col < 0 || col >= n || grid[row][col] < 0) return;
      shore.push({exchange(grid[row][col], -1), row, col});
    };
    reach(0, 0);
    for (int level = 0;;) {
      const auto [height, row, col] = shore.top();
      shore.pop();
      level = max(level, height);
      if (row == n - 1 && col == n - 1) return level;
      reach(row + 1, col);
      reach(row, col + 1);
      reach(row, col - 1);
      // The bug: it never swims up.
    }
  }
};
