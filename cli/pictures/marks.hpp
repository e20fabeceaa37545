// What both kinds of picture put on a cell.
#pragma once

#include <algorithm>
#include <array>
#include <string>

#include "gridcheck/problem.hpp"
#include "problems/cells.hpp"

namespace gridcheck::cli {

/// The ends to show. A route may choose its own, as in `hill-any`.
inline std::array<Cell, 2> ends_of(const Instance& instance, const Route& route) {
  return {route.empty() ? instance.from : route.front(), route.empty() ? instance.to : route.back()};
}

inline std::string label(Notation notation, Value value) {
  switch (notation) {
    case Notation::walls:
      return value == open_cell ? "." : "#";
    case Notation::arrows:
      return {"><v^"[value - arrow(Direction::right)]};
    case Notation::letters:
      return {static_cast<char>('a' + value)};
    case Notation::numbers:
      break;
  }
  return std::to_string(value);
}

/// The length of the longest label in `grid`.
inline std::size_t label_width(Notation notation, const Grid& grid) {
  const auto [low, high] = std::ranges::minmax(grid.values());
  return std::max(label(notation, low).size(), label(notation, high).size());
}

}  // namespace gridcheck::cli
