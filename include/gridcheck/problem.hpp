// A problem is data: the oracles, the generators and the shrinker all work from this one description.
#pragma once

#include <functional>
#include <stdexcept>
#include <string>
#include <string_view>

#include "gridcheck/grid.hpp"

namespace gridcheck {

/// Bad input or a wrong call. The message names the place and the cause.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// The values from `low` to `high`, both included.
struct Range {
  Value low = 0;
  Value high = 0;

  constexpr bool contains(Value value) const { return low <= value && value <= high; }
  constexpr std::int64_t size() const { return std::int64_t{high} - low + 1; }

  friend constexpr bool operator==(const Range&, const Range&) = default;
};

/// A move between two cells that share a side, as a step rule sees it.
struct Step {
  Value from = 0;  ///< What the cell that it leaves holds.
  Value to = 0;    ///< What the cell that it enters holds.
  Direction direction = Direction::right;
};

/// How the costs along a route make its total.
enum class Total { sum, max };

/// How cells are written as text.
enum class Notation {
  numbers,  ///< As they are.
  walls,    ///< `.` for 0 and `#` for 1.
  arrows,   ///< 1 right, 2 left, 3 down, 4 up.
  letters,  ///< `a` to `z` for 0 to 25, with the ends marked `S` (an `a`) and `E` (a `z`).
};

/// What is asked of a solver. The rules must be pure functions, and costs that are summed must not be negative.
struct Problem {
  std::string name{};

  /// What a cell may hold.
  Range values{};

  /// What it costs to start on a cell, or nothing if no route may start there.
  std::function<Answer(const Instance&, Cell)> start = [](const Instance& in, Cell cell) {
    return cell == in.from ? Answer{0} : std::nullopt;
  };

  /// Whether a route may end on a cell.
  std::function<bool(const Instance&, Cell)> goal = [](const Instance& in, Cell cell) { return cell == in.to; };

  /// What a step costs, or nothing if it is not allowed.
  std::function<Answer(Step)> step{};

  Total total = Total::sum;
  Notation notation = Notation::numbers;

  /// One line for people.
  std::string summary{};
};

/// One of the eight built-in problems. Throws an InputError that lists them if there is none of that name.
const Problem& problem(std::string_view name);

}  // namespace gridcheck
