// The one piece of geometry that the textbook searches need.
#pragma once

#include "gridcheck/grid.hpp"

namespace gridcheck::solvers::textbook {

/// Calls `visit(next, index, direction)` for each cell that shares a side with `cell`, with its index in the values.
///
/// Spelled out, because a loop over the directions is half again as slow, and a baseline must not be a straw man.
template <class Visit>
[[gnu::always_inline]] inline void each_neighbour(Shape shape, Cell cell, Visit visit) {
  const auto [row, col] = cell;
  const int index = row * shape.cols + col;
  if (col + 1 < shape.cols) visit(Cell{row, col + 1}, index + 1, Direction::right);
  if (col > 0) visit(Cell{row, col - 1}, index - 1, Direction::left);
  if (row + 1 < shape.rows) visit(Cell{row + 1, col}, index + shape.cols, Direction::down);
  if (row > 0) visit(Cell{row - 1, col}, index - shape.cols, Direction::up);
}

}  // namespace gridcheck::solvers::textbook
