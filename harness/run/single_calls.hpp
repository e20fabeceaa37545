// Single calls to a solver, outside the search: for saved cases, for repeating a failure, and for shrinking.
#pragma once

#include "harness/run/subject.hpp"
#include "harness/run/timing.hpp"

namespace gridcheck {

class SingleCalls {
 public:
  SingleCalls(const Problem& problem, const Subject& subject, Seconds timeout, const Timing& timing = {});

  /// The judged outcome of a solver that has seen no grid but `earlier`, with the full time-out and all the oracles.
  /// After Ctrl-C it means nothing.
  Outcome afresh(const Instance& instance, const std::optional<Instance>& earlier = {});

  /// As `afresh`, but the solver keeps whatever state it has.
  Outcome next(const Instance& instance);

  /// Whether `instance` gives `verdict`, cheaply: Dijkstra alone is asked, and the wait follows the solver's speed.
  bool gives(Verdict verdict, const Instance& instance);

  /// Forgets the solver's state, and then gives it `earlier`.
  void restart(const std::optional<Instance>& earlier = {});

  /// The outcome of the last call for which `gives` was true.
  const Outcome& last_failure() const { return last_failure_; }

  const Timing& timing() const { return timing_; }

  /// How long the last call took.
  Seconds took() const { return took_; }

 private:
  Outcome call(const Instance& instance, Seconds allowed);

  const Problem& problem_;
  const Subject& subject_;
  Seconds timeout_;
  Timing timing_;
  Runner runner_;
  bool first_ = true;  // Whether the next call has to start the solver.
  Seconds took_{};
  Outcome last_failure_;
};

}  // namespace gridcheck
