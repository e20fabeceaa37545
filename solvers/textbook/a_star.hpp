// A* with the octile distance, for mazes and terrain under any movement. O(cells log cells).
#pragma once

#include <algorithm>
#include <array>
#include <cstdlib>
#include <limits>
#include <queue>
#include <tuple>
#include <vector>

#include "solvers/movement.hpp"
#include "solvers/textbook/parents.hpp"

namespace gridcheck::solvers::textbook {

/// The least cost of a route, where `weight_of(value)` is negative for a wall and otherwise at least `lightest`.
///
/// The heuristic is the cost on an open grid of the lightest cells. No step lowers it by more than the step costs, so
/// the first time that a cell leaves the heap, its cost is final.
template <class WeightOf>
Answer a_star(const Instance& in, const Movement& movement, WeightOf weight_of, Cost lightest, Route* route) {
  const Grid& grid = in.grid;
  const auto weight = [&](Cell cell) -> Cost { return weight_of(grid[cell]); };
  if (weight(in.from) < 0 || weight(in.to) < 0) return std::nullopt;
  const Cost shortcut = movement.diagonal ? 2 * movement.straight_length - movement.diagonal_length : 0;
  const auto heuristic = [&](Cell cell) {
    const int down = std::abs(cell.row - in.to.row);
    const int across = std::abs(cell.col - in.to.col);
    return lightest * (movement.straight_length * (down + across) - shortcut * std::min(down, across));
  };
  constexpr std::array<Cell, 8> all_steps{{{0, 1}, {1, 0}, {0, -1}, {-1, 0}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}}};
  const std::span steps = std::span(all_steps).first(movement.diagonal ? 8 : movement.backward ? 4 : 2);

  struct Entry {
    Cost estimate;
    Cost so_far;
    Cell cell;

    // Among equal estimates the cell nearest the goal comes first, or all the ties of an open grid would be visited.
    bool operator<(const Entry& other) const {
      return std::tie(other.estimate, so_far) < std::tie(estimate, other.so_far);
    }
  };
  std::vector<Cost> best(grid.values().size(), std::numeric_limits<Cost>::max());
  Parents parents(grid, route);
  std::priority_queue<Entry> heap;
  const auto reach = [&](Cell cell, Cell parent, Cost cost) {
    if (cost >= best[grid.index(cell)]) return;
    best[grid.index(cell)] = cost;
    parents.link(cell, parent);
    heap.push({cost + heuristic(cell), cost, cell});
  };
  reach(in.from, in.from, movement.count_start ? weight(in.from) * movement.straight_length : 0);
  while (!heap.empty()) {
    const auto [estimate, so_far, cell] = heap.top();
    heap.pop();
    if (so_far > best[grid.index(cell)]) continue;
    if (cell == in.to) return parents.finish(in.from, cell), so_far;
    for (const Cell step : steps) {
      const Cell next{cell.row + step.row, cell.col + step.col};
      if (!grid.contains(next) || weight(next) < 0) continue;
      const bool diagonal = step.row != 0 && step.col != 0;
      if (diagonal && (weight({cell.row, next.col}) < 0) + (weight({next.row, cell.col}) < 0) > movement.walls_passed)
        continue;
      const Cost length = diagonal ? movement.diagonal_length : movement.straight_length;
      reach(next, cell, so_far + (movement.mean ? length / 2 * (weight(cell) + weight(next)) : length * weight(next)));
    }
  }
  return std::nullopt;
}

}  // namespace gridcheck::solvers::textbook
