// What both kinds of picture put on a cell.
#pragma once

#include <array>

#include "problems/legend.hpp"

namespace gridcheck::cli {

/// The ends to show. A route may choose its own, as in `hill-any`.
inline std::array<Cell, 2> ends_of(const Instance& instance, const Route& route) {
  return {route.empty() ? instance.from : route.front(), route.empty() ? instance.to : route.back()};
}

}  // namespace gridcheck::cli
