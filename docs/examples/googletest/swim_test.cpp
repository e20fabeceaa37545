#include <algorithm>
#include <limits>

#include <gridcheck/gridcheck.hpp>
#include <gtest/gtest.h>

// Lowers the water level of each cell from its neighbours', sweep after sweep.
gridcheck::Answer swim_in_sweeps(const gridcheck::Instance& in, int most_sweeps) {
  gridcheck::Grid level(in.grid.shape(), std::numeric_limits<gridcheck::Value>::max());
  level[in.from] = in.grid[in.from];
  for (gridcheck::Grid before; level != before && most_sweeps-- > 0;) {
    before = level;
    for (std::size_t index = 0; index < level.values().size(); ++index) {
      const gridcheck::Cell cell = level.cell(index);
      for (const gridcheck::Direction direction : gridcheck::directions) {
        const gridcheck::Cell next = neighbour(cell, direction);
        if (level.contains(next)) level[cell] = std::min(level[cell], std::max(level[next], in.grid[cell]));
      }
    }
  }
  return level[in.to];
}

gridcheck::Answer right_swim(const gridcheck::Instance& in) { return swim_in_sweeps(in, 1'000'000); }
gridcheck::Answer wrong_swim(const gridcheck::Instance& in) { return swim_in_sweeps(in, 1); }

const gridcheck::Options options{.seed = 1, .cases = 500, .constraints = {.max_size = 12}};

TEST(RightSwim, AgreesWithTheOracles) {
  const gridcheck::Report report = gridcheck::check(gridcheck::problem("swim"), right_swim, options);
  EXPECT_TRUE(report.passed()) << report;
}

// This one fails, to show what that looks like.
TEST(WrongSwim, AgreesWithTheOracles) {
  const gridcheck::Report report = gridcheck::check(gridcheck::problem("swim"), wrong_swim, options);
  EXPECT_TRUE(report.passed()) << report;
}
