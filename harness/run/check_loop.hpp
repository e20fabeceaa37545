// The check loop: make a case, ask the oracles, ask each solver, compare. Each worker runs one.
#pragma once

#include <span>

#include "harness/run/workers.hpp"

namespace gridcheck {

/// A pass on fewer cases than this is weak, if more were wanted.
inline constexpr std::int64_t enough_cases = 200;

struct SearchPlan {
  /// The case of a number, from 1, with no more than so many cells. Nothing if that number is to be passed over.
  std::function<std::optional<Instance>(std::int64_t number, std::int64_t most_cells)> case_at;
  std::int64_t last_case = 0;
  Shard shard{};
  std::optional<Seconds> time{};
  std::int64_t untimed_cases = 0;  ///< `time` begins once these have been taken.
  Seconds longest_time{};  ///< Past `time` and up to this, it goes on until it has enough cases and the full size.
  Shape full_size{};       ///< The largest that `case_at` gives.
  int jobs = 1;
  Seconds timeout = default_timeout;
  bool limits_sizes = true;  ///< Whether sizes grow only as the measured times allow.

  /// A small grid is a lead if it needs far more time for each cell than others have, and more than this.
  Seconds lead_work_for_a_cell = Seconds::max();

  /// Whether the case of that number comes with an answer, and it is not the oracles'.
  std::function<bool(std::int64_t number, const Answer& expected)> disputes{};

  std::function<void(std::int64_t cases, bool overtime)> progress{};
};

struct CheckLoop {
  /// Works until there is no case or no time left, or until some worker has a suspicion.
  void operator()(WorkerState& worker) const;

  const Problem& problem;
  std::span<const Subject> subjects;
  const SearchPlan& plan;
  WorkQueue& queue;
  std::span<const WorkerState> workers;
  std::function<void(Seconds took)> after_a_case;  ///< It may be empty.
};

void add(FlatCoverage& sum, const FlatCoverage& part);

}  // namespace gridcheck
