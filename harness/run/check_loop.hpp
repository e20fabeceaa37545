// The check loop: make a case, ask the oracles, ask each solver, compare. Each worker runs one.
#pragma once

#include <span>

#include "harness/run/subject.hpp"
#include "harness/run/timing.hpp"
#include "problems/cell_values.hpp"

namespace gridcheck {

struct SearchPlan {
  /// The case of a number, from 1, with no more than so many cells. Nothing if that number is to be passed over.
  std::function<std::optional<Instance>(std::int64_t number, std::int64_t most_cells)> case_at;
  std::int64_t last_case = 0;
  Shard shard{};
  std::optional<Seconds> time{};
  int jobs = 1;
  Seconds timeout = default_timeout;
  bool limits_sizes = true;  ///< Whether sizes grow only as the measured times allow.
  std::int64_t most_cells = cell_limit;
  std::function<void(std::int64_t cases)> progress{};
};

struct FailedCase {
  std::int64_t number = 0;
  std::size_t subject = 0;
  Instance instance;
  Outcome outcome;
  Timing timing;
};

struct SearchResult {
  std::int64_t cases = 0;  ///< Up to and including a failure.
  Coverage coverage{};
  std::optional<FailedCase> failure{};   ///< The one with the lowest number, however the workers were scheduled.
  std::int64_t most_cells = cell_limit;  ///< The limit that the solver's speed had set at the end.
};

/// The subjects must all have one kind of host. Isolated ones get processes as workers, and others get threads.
SearchResult search(const Problem& problem, std::span<const Subject> subjects, const SearchPlan& plan);

}  // namespace gridcheck
