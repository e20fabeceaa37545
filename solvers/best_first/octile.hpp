// Steps in eight directions, and how far it is by them.
#pragma once

#include <algorithm>
#include <cstdlib>

#include "solvers/movement.hpp"

namespace gridcheck::solvers::best_first {

/// From a cell to one that touches it.
struct Offset {
  int down = 0;
  int across = 0;

  constexpr bool is_diagonal() const { return down != 0 && across != 0; }
};

constexpr Cell operator+(Cell cell, Offset step) { return {cell.row + step.down, cell.col + step.across}; }
constexpr Cell operator-(Cell cell, Offset step) { return {cell.row - step.down, cell.col - step.across}; }

/// The length of a shortest route on open ground, with diagonals or without.
inline Cost open_distance(const Movement& movement, Cell from, Cell to) {
  const int down = std::abs(from.row - to.row);
  const int across = std::abs(from.col - to.col);
  const Cost saved = movement.diagonal ? 2 * movement.straight_length - movement.diagonal_length : 0;
  return movement.straight_length * (down + across) - saved * std::min(down, across);
}

}  // namespace gridcheck::solvers::best_first
