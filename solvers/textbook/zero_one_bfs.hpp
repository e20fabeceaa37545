// 0-1 BFS: Dijkstra's algorithm with a deque for a heap, for steps that cost 0 or 1. O(cells).
#pragma once

#include <deque>
#include <limits>
#include <vector>

#include "solvers/textbook/neighbours.hpp"
#include "solvers/textbook/parents.hpp"

namespace gridcheck::solvers::textbook {

enum class Price { free, paid, forbidden };

/// The fewest paid steps between the ends, where `price(left, entered, direction)` judges a step by its values.
///
/// Free steps go to the front of the deque and paid ones to the back, so it stays sorted by distance. A cell's
/// distance is final when it is popped, not when it is pushed: a free step may yet undercut a paid one.
template <class Pricing>
Answer zero_one_bfs(const Instance& in, Pricing price, Route* route) {
  const Grid& grid = in.grid;
  std::vector<int> distance(grid.values().size(), std::numeric_limits<int>::max());
  Parents parents(grid, route);
  std::deque<Cell> deque{in.from};
  distance[grid.index(in.from)] = 0;
  while (!deque.empty()) {
    const Cell cell = deque.front();
    deque.pop_front();
    const int so_far = distance[grid.index(cell)];
    if (cell == in.to) {
      parents.finish(in.from, cell);
      return so_far;
    }
    const Value left = grid[cell];
    each_neighbour(grid.shape(), cell, [&](Cell next, int index, Direction direction) {
      const Price step = price(left, grid.values()[index], direction);
      const int offer = so_far + (step == Price::paid ? 1 : 0);
      if (step == Price::forbidden || offer >= distance[index]) return;
      distance[index] = offer;
      parents.link(next, cell);
      if (step == Price::free) {
        deque.push_front(next);
      } else {
        deque.push_back(next);
      }
    });
  }
  return std::nullopt;
}

}  // namespace gridcheck::solvers::textbook
