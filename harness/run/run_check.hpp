// A whole check of one problem: the saved cases, the search, and what follows a failure.
#pragma once

#include <span>

#include "harness/generate/map_cases.hpp"
#include "harness/report/case_file.hpp"
#include "harness/run/confirm_and_shrink.hpp"

namespace gridcheck {

inline constexpr Seconds default_search_time{10};

struct Progress {
  std::function<void(std::int64_t cases, bool overtime)>
      searching{};  ///< In overtime, it goes on to avoid a weak pass.
  ShrinkProgress shrinking{};
};

std::uint64_t random_seed();

/// Throws an InputError if `options` are out of range or contradict each other.
void require_valid(const Options& options);

/// Checks every one of `subjects` on each case. They must share one host; `options.isolate` is not looked at.
/// The cases come from `maps`, if it is given. A judge's rules must be in `problem` already: see `posed`.
Report run_check(const Problem& problem, std::span<const Subject> subjects, const Options& options,
                 const Progress& progress = {}, const MapCases* maps = nullptr);

/// Runs each of `subjects` on a saved case, and reports the first that fails. The expected answer is worked out anew.
Report run_replay(const Problem& problem, std::span<const Subject> subjects, const CaseFile& saved,
                  const std::filesystem::path& file, Seconds timeout);

/// Adds a later report to `sum`: its cases, its notes, and its failure if `sum` has none.
void merge(Report& sum, Report later);

}  // namespace gridcheck
