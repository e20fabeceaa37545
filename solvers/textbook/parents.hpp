// How the textbook searches remember their routes.
#pragma once

#include <algorithm>
#include <vector>

#include "gridcheck/grid.hpp"

namespace gridcheck::solvers::textbook {

/// For each cell, the cell from which it was last entered. Keeps nothing unless a route is wanted.
class Parents {
 public:
  Parents(const Grid& grid, Route* route) : grid_(grid), route_(route), parents_(route ? grid.values().size() : 0) {}

  void link(Cell cell, Cell parent) {
    if (route_) parents_[grid_.index(cell)] = parent;
  }

  /// Follows the links back from `last` to `first`, and hands over the route between them.
  void finish(Cell first, Cell last) const {
    if (!route_) return;
    *route_ = {last};
    while (route_->back() != first) route_->push_back(parents_[grid_.index(route_->back())]);
    std::ranges::reverse(*route_);
  }

 private:
  const Grid& grid_;
  Route* route_;
  std::vector<Cell> parents_;
};

}  // namespace gridcheck::solvers::textbook
