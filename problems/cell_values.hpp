// What the values in the built-in problems' cells stand for.
#pragma once

#include "gridcheck/grid.hpp"

namespace gridcheck {

inline constexpr Value open_cell = 0;
inline constexpr Value wall_cell = 1;

inline constexpr Value terrain_wall = -1;
inline constexpr Value heaviest_terrain = 1'000'000;

inline constexpr Value hill_foot = 0;     ///< `a`, and the height of `S`.
inline constexpr Value hill_summit = 25;  ///< `z`, and the height of `E`.

/// The arrow that points in `direction`.
constexpr Value arrow(Direction direction) { return static_cast<Value>(direction) + 1; }

/// The most cells that gridcheck reads or generates in one grid. Twice as many still fit an `int`.
inline constexpr std::int64_t cell_limit = 128'000'000;

}  // namespace gridcheck
