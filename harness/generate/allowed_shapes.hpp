// The shapes that the constraints allow.
#pragma once

#include <limits>
#include <optional>
#include <vector>

#include "gridcheck/grid.hpp"

namespace gridcheck {

struct AllowedShapes {
  int min_side = 1;
  int max_side = 1;
  std::int64_t min_cells = 1;
  std::int64_t max_cells = 1;
  bool square = false;
  int max_rows = std::numeric_limits<int>::max();

  bool contains(Shape shape) const;

  /// The same, with no more than `cells` cells. It may be empty.
  AllowedShapes up_to(std::int64_t cells) const;

  /// The same, with no fewer than `cells` cells. It may be empty.
  AllowedShapes from(std::int64_t cells) const;

  /// An allowed shape with rows, and then columns, as near to `wish` as can be. Nothing if no shape is allowed.
  std::optional<Shape> nearest(Shape wish) const;

  /// An allowed shape with the fewest cells.
  std::optional<Shape> smallest() const;

  /// An allowed shape that is about as large, and as square, as can be.
  std::optional<Shape> largest() const;

  /// Every allowed shape, fewest cells first, then fewest rows.
  std::vector<Shape> all() const;
};

/// The largest side whose square is at most `cells`.
int square_side(std::int64_t cells);

}  // namespace gridcheck
