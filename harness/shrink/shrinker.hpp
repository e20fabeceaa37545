// From a failing instance to the smallest one: fewest cells first, then the simplest cells.
#pragma once

#include <functional>

#include "harness/generate/generator.hpp"

namespace gridcheck {

/// Whether an instance shows the failure. It is only asked about instances that the space allows.
using Fails = std::function<bool(const Instance&)>;

/// How hard to try. All but the time limit is counted, so that the result depends on no clock.
struct ShrinkBudget {
  std::int64_t patience = 20'000;     ///< Calls in a row that find nothing smaller, before the search gives up.
  std::int64_t exhaustive = 250'000;  ///< The most instances that are tried one by one.
  std::int64_t work = 18'000'000;     ///< The cells of all calls together.
  std::optional<Seconds> time{};
  bool drift = true;   ///< Whether to try grids that are no smaller. Not worth it if each failure is a long wait.
  bool bisect = true;  ///< If not, since no answer will guide it, a value is tried at every halving of its distance.
};

struct ShrinkOptions {
  ShrinkBudget budget{};
  std::int64_t clean_below = 0;  ///< Every allowed instance with fewer cells than this is known not to fail.

  /// Told the best instance so far after each call. If it returns false, shrinking ends at once.
  std::function<bool(const Instance& best, std::int64_t calls)> proceed{};

  /// The clock for the time limit, which is ignored without one.
  std::function<Seconds()> elapsed{};
};

struct Shrunk {
  Instance instance;
  bool minimal = false;  ///< Every allowed instance with fewer cells was tried.
  std::int64_t calls = 0;
  bool out_of_time = false;
};

/// `failing` must be allowed by the generator's space, and must fail.
Shrunk shrink(const Generator& generator, const Instance& failing, const Fails& fails,
              const ShrinkOptions& options = {});

/// What the passes that need no search would try on `failing`, if none of it failed. RapidCheck shrinks with these.
std::vector<Instance> first_candidates(const Generator& generator, const Instance& failing);

}  // namespace gridcheck
