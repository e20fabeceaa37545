// Breadth-first search, for steps that all cost 1. O(cells).
#pragma once

#include <queue>
#include <vector>

#include "solvers/textbook/neighbours.hpp"
#include "solvers/textbook/parents.hpp"

namespace gridcheck::solvers::textbook {

/// The fewest steps from `start` to a cell that `is_goal`, where `allowed(left, entered)` judges a step by its values.
///
/// The queue holds cells in order of distance, so the first way into a cell is a shortest one.
template <class IsGoal, class Allowed>
Answer bfs(const Grid& grid, Cell start, IsGoal is_goal, Allowed allowed, Route* route) {
  constexpr int unseen = -1;
  std::vector<int> distance(grid.values().size(), unseen);
  Parents parents(grid, route);
  std::queue<Cell> queue;
  distance[grid.index(start)] = 0;
  queue.push(start);
  while (!queue.empty()) {
    const Cell cell = queue.front();
    queue.pop();
    const int so_far = distance[grid.index(cell)];
    if (is_goal(cell)) {
      parents.finish(start, cell);
      return so_far;
    }
    const Value left = grid[cell];
    each_neighbour(grid.shape(), cell, [&](Cell next, int index, Direction) {
      if (distance[index] != unseen || !allowed(left, grid.values()[index])) return;
      distance[index] = so_far + 1;
      parents.link(next, cell);
      queue.push(next);
    });
  }
  return std::nullopt;
}

}  // namespace gridcheck::solvers::textbook
