#include <algorithm>
#include <random>

#include "bench/solvers/workloads.hpp"
#include "problems/cell_values.hpp"

namespace gridcheck::bench {

Grid city_blocks() {
  constexpr int side = 1024;
  std::mt19937 random(1);
  const auto below = [&](int limit) { return static_cast<int>(random() % limit); };
  Grid grid({side, side}, open_cell);
  for (int building = 0; building < 250; ++building) {
    const Shape size{10 + below(50), 10 + below(50)};
    const Cell corner{1 + below(side - size.rows - 1), 1 + below(side - size.cols - 1)};
    for (int row = 0; row < size.rows; ++row) std::fill_n(&grid(corner.row + row, corner.col), size.cols, wall_cell);
  }
  return grid;
}

// A random depth-first walk over the cells whose row and column are even, which knocks through the walls between them.
Grid perfect_maze() {
  std::mt19937 random(1);
  Grid grid({511, 511}, wall_cell);
  grid(0, 0) = open_cell;
  for (Route walk{{0, 0}}; !walk.empty();) {
    std::vector<std::pair<Cell, Cell>> choices;
    for (const Direction direction : directions) {
      const Cell door = neighbour(walk.back(), direction);
      const Cell room = neighbour(door, direction);
      if (grid.contains(room) && grid[room] == wall_cell) choices.emplace_back(door, room);
    }
    if (choices.empty()) {
      walk.pop_back();
    } else {
      const auto [door, room] = choices[random() % choices.size()];
      grid[door] = grid[room] = open_cell;
      walk.push_back(room);
    }
  }
  return grid;
}

// Waves that run in many directions, each shorter and lower than the last.
Grid rolling_hills() {
  Grid grid({144, 240});
  for (int row = 0; row < grid.rows(); ++row) {
    for (int col = 0; col < grid.cols(); ++col) {
      double height = 2500;
      for (int wave = 1; wave <= 16; ++wave) {
        height += 300.0 / wave * std::sin(wave * (0.03 * (row * std::cos(wave) + col * std::sin(wave)) + wave));
      }
      grid(row, col) = static_cast<Value>(height);
    }
  }
  return grid;
}

}  // namespace gridcheck::bench
