// The fewest staircases from corner to corner, as a contest would ask: standard input in, one number out.
#include <deque>
#include <iostream>
#include <string>
#include <vector>

int main() {
  int rows = 0;
  int cols = 0;
  std::cin >> rows >> cols;
  std::vector<std::string> floor(rows);
  for (std::string& line : floor) std::cin >> line;

  struct Visit {
    int row, col, stairs;
  };
  for (std::deque<Visit> queue{{0, 0, 0}}; !queue.empty();) {
    const auto [row, col, stairs] = queue.front();
    queue.pop_front();
    if (row < 0 || row >= rows || col < 0 || col >= cols || floor[row][col] == '#') continue;
    if (row == rows - 1 && col == cols - 1) {
      std::cout << stairs << '\n';
      return 0;
    }
    floor[row][col] = '#';
    for (const int side : {-1, 1}) {
      queue.push_front({row, col + side, stairs});
      queue.push_back({row + side, col, stairs + 1});
    }
  }
  std::cout << "-1\n";
}
