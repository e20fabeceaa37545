// Whether a solver that gives no answer in time is wrong, or merely slow.
#pragma once

#include <span>

#include "harness/generate/input_space.hpp"
#include "harness/run/failure.hpp"
#include "harness/run/single_calls.hpp"

namespace gridcheck {

/// A time-out on more cells than this may be mere slowness.
inline constexpr std::int64_t small_grid_cells = 400;

struct Hang {
  Instance instance;
  Outcome outcome;       ///< A time-out, unless the solver was caught in another failure on the way.
  bool gradual = false;  ///< Somewhat smaller grids are answered, but slowly.
};

/// The largest of the last grids that were answered before `failure`, among those that cost the solver little.
std::optional<Instance> grid_to_warm_up_with(const Failure& failure);

/// Looks for a grid that takes the whole time-out, and whose time no slow but sound algorithm explains:
///
/// - a small grid, where the time has come all at once or grows faster than any such algorithm's;
/// - a cliff, where a grid that differs by a row, a column or a cell is as much work, and is answered at once.
///
/// `steps` are grids that outlasted a short wait, from the first to the smallest that shrinking found.
/// With `any_will_do`, since the user has set the time-out, it need not be explained.
std::optional<Hang> find_hang(const InputSpace& space, SingleCalls& calls, std::span<const Instance> steps,
                              bool any_will_do);

}  // namespace gridcheck
