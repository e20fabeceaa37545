// A solver with a bug for the fuzzer to find: it sweeps the grid once, so it misses the routes that go up or left.
#include <algorithm>

#include <gridcheck/fuzz.hpp>

gridcheck::Answer my_swim(const gridcheck::Instance& in) {
  gridcheck::Grid level = in.grid;
  for (int row = 0; row < level.rows(); ++row) {
    for (int col = row == 0 ? 1 : 0; col < level.cols(); ++col) {
      const int above = row > 0 ? level(row - 1, col) : level(row, col - 1);
      const int left = col > 0 ? level(row, col - 1) : above;
      level(row, col) = std::max(level(row, col), std::min(above, left));
    }
  }
  return level[in.to];
}

GRIDCHECK_FUZZ(gridcheck::problem("swim"), my_swim);
