// From a call that went wrong to a counterexample that can be trusted: repeat it, shrink it, and repeat it again.
#pragma once

#include "harness/run/failure.hpp"
#include "harness/run/subject.hpp"

namespace gridcheck {

struct ShrunkFailure {
  Failure shrunk;
  bool minimal = false;
  bool flaky = false;
  ShrinkLimit stopped_by = ShrinkLimit::none;
  bool gradual = false;  ///< As in Hang.
  std::int64_t calls = 0;
  Seconds time{};

  /// Whether it is a time-out that no fresh solver repeated.
  bool is_a_pause() const { return flaky && shrunk.outcome.verdict == Verdict::timeout; }
};

/// Told the best shape so far and the calls that it took, after each call.
using ShrinkProgress = std::function<void(Shape best, std::int64_t calls)>;

/// Heeds the `timeout`, `jobs` and `shrink_seconds` of `options`. Gives nothing if the solver is only slow.
std::optional<ShrunkFailure> confirm_and_shrink(const Generator& generator, const Subject& subject,
                                                const Failure& failure, const Options& options,
                                                const ShrinkProgress& progress);

}  // namespace gridcheck
