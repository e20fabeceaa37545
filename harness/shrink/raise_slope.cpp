#include <vector>

#include "harness/shrink/passes.hpp"

namespace gridcheck {
namespace {

bool allows(const Problem& problem, Value from, Value to) { return problem.step({from, to}).has_value(); }

/// Raises `first` by one, and with it every cell that could otherwise no longer step to a raised one.
void raise(const Problem& problem, Grid& grid, Cell first) {
  std::vector<char> raised(grid.cells());
  for (Route waiting{first}; !waiting.empty();) {
    const Cell cell = waiting.back();
    waiting.pop_back();
    if (raised[grid.index(cell)] != 0 || grid[cell] == problem.values.high) continue;
    raised[grid.index(cell)] = 1;
    const Value was = grid[cell]++;
    for (const Direction direction : directions) {
      const Cell below = neighbour(cell, direction);
      if (grid.contains(below) && allows(problem, grid[below], was) && !allows(problem, grid[below], grid[cell])) {
        waiting.push_back(below);
      }
    }
  }
}

}  // namespace

Instance with_gap_closed(const Problem& problem, Instance instance, int col) {
  Grid& grid = instance.grid;
  if (col == 0 || col == grid.cols() - 1) return instance;
  for (int row = 0; row < grid.rows(); ++row) {
    for (const int side : {-1, 1}) {
      const Value from = grid(row, col - side);
      const Value via = grid(row, col);
      const Value to = grid(row, col + side);
      if (allows(problem, from, via) && allows(problem, via, to) && !allows(problem, from, to))
        raise(problem, grid, {row, col - side});
    }
  }
  return instance;
}

}  // namespace gridcheck
