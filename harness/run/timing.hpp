// How long a solver has needed so far, by size of grid. It holds no pointers, so it can lie in shared memory.
#pragma once

#include <array>

#include "gridcheck/check.hpp"

namespace gridcheck {

class Timing {
 public:
  /// Notes a call that ended by itself. The `first` call of a runner may include starting the solver.
  void record(std::int64_t cells, Seconds took, bool first);

  /// A wait after which a call has most likely hung.
  Seconds patience(std::int64_t cells, bool first) const;

  /// How long the solver has needed to start and answer a tiny grid. Nothing if that is not known.
  Seconds start() const { return starts_.count > 0 ? starts_.mean() : Seconds{}; }

  /// The most cells that should stay well within `timeout`, even if the time grows with their square.
  /// There is no limit until some call has been slow, so that noise does not change the cases of a quick solver.
  std::int64_t affordable_cells(Seconds timeout) const;

 private:
  struct Calls {
    std::int64_t count = 0;
    Seconds total{};
    Seconds slowest{};

    void add(Seconds took);
    Seconds mean() const { return total / static_cast<double>(count); }
  };

  /// What a call costs before the grid matters.
  Seconds overhead() const;

  Calls starts_;
  std::array<Calls, 32> by_size_;  // By the number of bits in the number of cells.
};

}  // namespace gridcheck
