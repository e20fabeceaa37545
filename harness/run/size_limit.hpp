// Keeps a slow solver to grids that it can answer in time. The limit is a guess, so larger grids are still sent.
#pragma once

#include <atomic>

#include "gridcheck/check.hpp"
#include "problems/cell_values.hpp"

namespace gridcheck {

/// All the workers of a search share one, in shared memory.
class SizeLimit {
 public:
  /// Grids of up to this many cells should be answered well within the time-out. Larger ones are trials.
  std::int64_t safe_cells() const { return safe_; }

  /// The largest grid that has been answered well within the time-out.
  std::int64_t proven_cells() const { return proven_; }

  /// What a case of `cells` must be cut to. Trials follow each other for as long as they are answered quickly, each at
  /// most twice as large as has been proven. A slow one brings a rest from them, which is twice as long each time.
  std::int64_t most_cells_for(std::int64_t cells);

  /// What a call that needed `work` says is safe, even if time grows with the square of the cells.
  /// A call that was not noticeably slow says nothing, so that noise does not change the cases of a quick solver.
  static std::int64_t safe_cells_after(std::int64_t cells, Seconds work, Seconds timeout);

  void record(std::int64_t cells, Seconds work, Seconds timeout);

 private:
  std::atomic<std::int64_t> safe_{cell_limit};
  std::atomic<std::int64_t> proven_{16};
  std::atomic<std::int64_t> last_rest_{2};
  std::atomic<std::int64_t> rest_{0};  // In cases that are cut.
};

}  // namespace gridcheck
