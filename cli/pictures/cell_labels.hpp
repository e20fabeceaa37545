// What both kinds of picture put on a cell.
#pragma once

#include <algorithm>
#include <array>
#include <string>

#include "problems/legend.hpp"

namespace gridcheck::cli {

/// The ends to show. A route may choose its own, as in `hill-any`.
inline std::array<Cell, 2> ends_of(const Instance& instance, const Route& route) {
  return {route.empty() ? instance.from : route.front(), route.empty() ? instance.to : route.back()};
}

inline std::string label(const Legend& legend, Value value) {
  return legend.is_numeric() ? std::to_string(value) : std::string(1, legend.drawn_symbols[value - legend.values.low]);
}

/// The length of the longest label in `grid`.
inline std::size_t label_width(const Legend& legend, const Grid& grid) {
  const auto [low, high] = std::ranges::minmax(grid.values());
  return std::max(label(legend, low).size(), label(legend, high).size());
}

}  // namespace gridcheck::cli
