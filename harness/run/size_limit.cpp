#include "harness/run/size_limit.hpp"

#include <algorithm>
#include <cmath>

namespace gridcheck {
namespace {

Seconds well_within(Seconds timeout) { return timeout / 8; }

}  // namespace

std::int64_t SizeLimit::most_cells_for(std::int64_t cells) {
  if (cells <= safe_) return cell_limit;
  if (rest_ <= 0) return std::max<std::int64_t>(safe_, 2 * proven_);
  --rest_;
  return safe_;
}

std::int64_t SizeLimit::safe_cells_after(std::int64_t cells, Seconds work, Seconds timeout) {
  constexpr Seconds noticeably_slow{0.25};
  if (work < noticeably_slow) return cell_limit;
  return static_cast<std::int64_t>(static_cast<double>(cells) * std::sqrt(well_within(timeout) / work));
}

// Two workers may overwrite each other here. The next call makes up for it.
void SizeLimit::record(std::int64_t cells, Seconds work, Seconds timeout) {
  if (const std::int64_t safe = safe_cells_after(cells, work, timeout); safe < safe_) safe_ = safe;
  if (work <= well_within(timeout)) {
    if (cells > proven_) proven_ = cells;
  } else if (4 * cells > proven_) {  // If far larger grids have been quick, then cutting them would not help.
    rest_ = last_rest_ = std::min<std::int64_t>(2 * last_rest_, 1 << 20);
  }
}

}  // namespace gridcheck
