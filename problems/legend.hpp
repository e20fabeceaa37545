// What a problem's cells stand for, and how they are spelled. Nothing else looks at a Notation.
#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "gridcheck/text.hpp"

namespace gridcheck {

/// What the cells under the marks of the two ends hold.
struct EndValues {
  Value start;
  Value goal;
};

struct Legend {
  Range values;  ///< Those that it can spell.

  // One character for each of those values, in order.
  std::string_view symbols{};        ///< As they are written. None where cells are numbers.
  std::string_view other_symbols{};  ///< A second set that is read.
  std::string_view drawn_symbols{};  ///< As pictures show them.

  std::string_view end_marks{};            ///< Pairs of letters that may mark the start and the goal.
  std::optional<EndValues> marked_ends{};  ///< Set if the text always marks its ends. Otherwise they are the corners.
  std::string_view separator{};            ///< Between cells, unless another is asked for.
  Layout layout = Layout::rows_cols;       ///< Unless another is asked for.
  bool has_walls = false;                  ///< Each cell is open or a wall.
  std::optional<Value> wall{};             ///< What a wall holds, there or among numbers.
  bool has_arrows = false;                 ///< Each cell points in a direction.

  bool has_heights() const { return !has_walls && !has_arrows; }
  bool is_numeric() const { return symbols.empty(); }
  bool has_weights() const { return wall && is_numeric(); }

  /// What `value` becomes under a symmetry of the grid that takes right, left, down and up to `directions_after`.
  Value turned(Value value, const std::array<Direction, 4>& directions_after) const;
};

const Legend& legend_of(const Problem& problem);

/// What a picture puts on a cell.
std::string label(const Legend& legend, Value value);

/// The length of the longest label in `grid`.
std::size_t label_width(const Legend& legend, const Grid& grid);

inline bool marks_ends(const Problem& problem) { return legend_of(problem).marked_ends.has_value(); }

/// Throws an InputError if the problem has a value that its legend cannot spell, or lacks those of its marked ends.
void require_fitting_notation(const Problem& problem);

}  // namespace gridcheck
