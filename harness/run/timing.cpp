#include "harness/run/timing.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "problems/cell_values.hpp"

namespace gridcheck {
namespace {

constexpr Seconds unknown_start{1.5};  // Right programs can take a second to start.
constexpr Seconds scheduling_noise{0.025};
constexpr Seconds noticeably_slow{0.25};

int size_class(std::int64_t cells) { return static_cast<int>(std::bit_width(static_cast<std::uint64_t>(cells))); }

}  // namespace

void Timing::Calls::add(Seconds took) {
  ++count;
  total += took;
  slowest = std::max(slowest, took);
}

void Timing::record(std::int64_t cells, Seconds took, bool first) {
  constexpr std::int64_t negligible_cells = 256;
  if (first && cells <= negligible_cells) {
    starts_.add(took);
  } else {
    by_size_[size_class(cells)].add(took);
  }
}

Seconds Timing::overhead() const {
  Seconds least = starts_.count > 0 ? starts_.mean() : unknown_start;
  for (const Calls& calls : by_size_) {
    if (calls.count > 0) least = std::min(least, calls.mean());
  }
  return least;
}

Seconds Timing::patience(std::int64_t cells, bool first) const {
  const Seconds base = overhead();
  Seconds work{};  // From the nearest size at or below this one that has been seen, in proportion.
  for (int size = size_class(cells); size > 0; --size) {
    if (by_size_[size].count == 0) continue;
    work = (by_size_[size].mean() - base) * std::exp2(size_class(cells) - size);
    break;
  }
  const Seconds start = !first ? base : starts_.count > 0 ? starts_.mean() : unknown_start;
  return scheduling_noise + 2 * start + 6 * work;
}

std::int64_t Timing::affordable_cells(Seconds timeout) const {
  for (int size = static_cast<int>(by_size_.size()) - 1; size > 0; --size) {
    const Seconds slowest = by_size_[size].slowest;
    if (slowest < noticeably_slow) continue;
    const Seconds work = slowest - 1.5 * overhead();
    if (work < noticeably_slow) continue;
    // A slow call among quick ones at twice its size or more was a hiccup, unless there are hardly any of those.
    std::int64_t quick_and_larger = 0;
    for (std::size_t larger = size + 1; larger < by_size_.size(); ++larger) quick_and_larger += by_size_[larger].count;
    if (quick_and_larger >= 8) break;
    return static_cast<std::int64_t>(std::exp2(size - 0.5) * std::sqrt(timeout / 8 / work));
  }
  return cell_limit;
}

}  // namespace gridcheck
