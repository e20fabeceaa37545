// From a call that went wrong to a counterexample that can be trusted: repeat it, shrink it, and repeat it again.
#pragma once

#include <vector>

#include "harness/run/subject.hpp"
#include "harness/run/timing.hpp"

namespace gridcheck {

/// A time-out on more cells than this may be mere slowness.
inline constexpr std::int64_t small_grid_cells = 400;

struct Failure {
  Instance instance;
  Outcome outcome;
  std::string origin;                 ///< `case 14 (seed 7)`, or a file.
  std::optional<Instance> earlier{};  ///< What the solver was given first, if it is known to matter.
  bool from_fresh_solver = false;     ///< If not, `history` may explain why the failure does not repeat.
  std::function<std::vector<Instance>()> history{};
  Timing timing{};
  std::int64_t clean_below = 0;  ///< As in ShrinkOptions.
};

struct ShrunkFailure {
  Failure shrunk;
  bool minimal = false;
  bool flaky = false;
  bool out_of_time = false;
  std::int64_t calls = 0;
};

/// Told the best shape so far and the calls that it took, after each call.
using ShrinkProgress = std::function<void(Shape best, std::int64_t calls)>;

/// Heeds the `timeout` and `shrink_seconds` of `options`. Gives nothing if the solver is only slow.
std::optional<ShrunkFailure> confirm_and_shrink(const Generator& generator, const Subject& subject,
                                                const Failure& failure, const Options& options,
                                                const ShrinkProgress& progress);

}  // namespace gridcheck
