// How one way of hunting fares against one bug.
#pragma once

#include <optional>

#include "properties/planted/catalogue.hpp"

namespace gridcheck::planted {

inline constexpr std::int64_t case_budget = 2000;

/// Short, since a planted hang lasts for ever and no planted solver is slow.
inline constexpr Seconds bug_timeout{1};

struct Catch {
  std::int64_t cases = 0;  ///< Up to and including the first failure.
  Instance shrunk;
  std::int64_t calls_to_size = 0;  ///< Until shrinking had reached its final number of cells.
  std::int64_t calls = 0;
  Seconds shrink_time{};
};

/// `gridcheck check`, with the default constraints.
std::optional<Catch> hunt_with_gridcheck(const Specimen& bug, std::uint64_t seed);

/// Uniform grids of up to 16×16 from RapidCheck's own generators, with its own shrinking.
std::optional<Catch> hunt_with_stock_rapidcheck(const Specimen& bug, std::uint64_t seed);

}  // namespace gridcheck::planted
