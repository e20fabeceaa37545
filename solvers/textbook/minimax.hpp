// Dijkstra's algorithm with the maximum in place of the sum. O(cells log cells).
#pragma once

#include <algorithm>
#include <limits>
#include <queue>
#include <vector>

#include "solvers/textbook/neighbours.hpp"
#include "solvers/textbook/parents.hpp"

namespace gridcheck::solvers::textbook {

/// The least, over all routes, of the largest of `start_cost` and each step's `cost(left, entered)`.
///
/// The heap is keyed by the running maximum. That never falls along a route, which is all that Dijkstra's proof needs.
template <class StepCost>
Cost minimax(const Instance& in, Cost start_cost, StepCost cost, Route* route) {
  struct Entry {
    Cost worst;
    Cell cell;
  };
  const auto later = [](const Entry& a, const Entry& b) { return a.worst > b.worst; };
  const Grid& grid = in.grid;
  std::vector<Cost> best(grid.values().size(), std::numeric_limits<Cost>::max());
  Parents parents(grid, route);
  std::priority_queue<Entry, std::vector<Entry>, decltype(later)> heap(later);
  best[grid.index(in.from)] = start_cost;
  heap.push({start_cost, in.from});
  while (heap.top().cell != in.to) {  // Every step is allowed, so the goal comes before the heap runs dry.
    const Cost worst = heap.top().worst;
    const Cell cell = heap.top().cell;
    heap.pop();
    if (worst > best[grid.index(cell)]) continue;  // A better way in was found after this one was pushed.
    const Value left = grid[cell];
    each_neighbour(grid.shape(), cell, [&](Cell next, int index, Direction) {
      const Cost offer = std::max(worst, cost(left, grid.values()[index]));
      if (offer >= best[index]) return;
      best[index] = offer;
      parents.link(next, cell);
      heap.push({offer, next});
    });
  }
  parents.finish(in.from, in.to);
  return heap.top().worst;
}

}  // namespace gridcheck::solvers::textbook
