// Directions and distances between cells, whatever the problem.
#pragma once

#include <cstdlib>

#include "gridcheck/grid.hpp"

namespace gridcheck {

/// The directions come in pairs, so flipping the lowest bit turns one round.
constexpr Direction opposite(Direction direction) { return static_cast<Direction>(static_cast<int>(direction) ^ 1); }

inline int manhattan_distance(Cell a, Cell b) { return std::abs(a.row - b.row) + std::abs(a.col - b.col); }

/// The direction of the step from `from` to `to`, if they share a side.
constexpr std::optional<Direction> direction_between(Cell from, Cell to) {
  for (const Direction direction : directions) {
    if (neighbour(from, direction) == to) return direction;
  }
  return std::nullopt;
}

}  // namespace gridcheck
