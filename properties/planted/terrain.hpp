// What the planted searches share, so that each can show its own idea and nothing else.
#pragma once

#include <limits>
#include <utility>
#include <vector>

#include "problems/rules.hpp"

namespace gridcheck::planted {

inline constexpr Cost unreached = std::numeric_limits<Cost>::max();

/// An instance as a graph whose vertices are the cells' indices.
class Terrain {
 public:
  Terrain(const Problem& problem, const Instance& instance) : problem_(problem), instance_(instance) {}

  const Grid& grid() const { return instance_.grid; }
  int size() const { return static_cast<int>(grid().cells()); }
  int from() const { return static_cast<int>(grid().index(instance_.from)); }
  int to() const { return static_cast<int>(grid().index(instance_.to)); }
  Answer start_cost(int vertex) const { return problem_.start(instance_, grid().cell(vertex)); }
  Cost extend(Cost so_far, Cost step) const { return gridcheck::extend(problem_.total, so_far, step); }

  /// Calls `visit(vertex, cost)` for each cell where a route may start.
  template <class Visit>
  void starts(const Visit& visit) const {
    for (int vertex = 0; vertex < size(); ++vertex) {
      if (const Answer cost = start_cost(vertex)) visit(vertex, *cost);
    }
  }

  /// Calls `visit(next, cost)` for each allowed step from `vertex`.
  template <class Visit>
  void steps(int vertex, const Visit& visit) const {
    const Cell cell = grid().cell(vertex);
    for (const Direction direction : directions) {
      if (const Answer cost = step_cost(problem_, grid(), cell, direction)) {
        visit(static_cast<int>(grid().index(neighbour(cell, direction))), *cost);
      }
    }
  }

  /// A cost for each vertex, with none reached yet.
  std::vector<Cost> costs() const { return std::vector<Cost>(size(), unreached); }

  Answer answer(const std::vector<Cost>& costs) const { return costs[to()] == unreached ? Answer{} : costs[to()]; }

 private:
  const Problem& problem_;
  const Instance& instance_;
};

}  // namespace gridcheck::planted
