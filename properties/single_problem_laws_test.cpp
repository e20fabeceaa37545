// Laws that hold for one problem only.
#include <algorithm>

#include "harness/generate/value_palette.hpp"
#include "properties/support/property.hpp"

namespace gridcheck {
namespace {

RC_GTEST_PROP(Staircases, TheCountHasTheParityOfTheRowDifference, ()) {
  const Problem& staircases = problem("staircases");
  const Instance floors = *grids(staircases);
  const Answer count = answer_to(staircases, floors);
  RC_PRE(count.has_value());
  RC_ASSERT((*count + floors.to.row - floors.from.row) % 2 == 0);
}

RC_GTEST_PROP(Swim, AnIncreasingMapOfHeightsMapsTheAnswer, ()) {
  const Problem& swim = problem("swim");
  Instance pool = *grids(swim);
  const Answer level = answer_to(swim, pool);
  const std::vector<Value> heights = distinct(pool.grid.values());
  RC_ASSERT(level && std::ranges::binary_search(heights, *level));

  // The map spaces the heights evenly, from any lowest value and with any gap that leaves them within 32 bits.
  const Cost gap = *any_number_in(1, (swim.values.size() - 1) / std::ssize(heights));
  const Cost lowest = *any_number_in(swim.values.low, swim.values.high - gap * (std::ssize(heights) - 1));
  const auto mapped = [&](Cost height) {
    return lowest + gap * (std::ranges::lower_bound(heights, height) - heights.begin());
  };
  for (Value& height : pool.grid.values()) height = static_cast<Value>(mapped(height));
  RC_ASSERT(answer_to(swim, pool) == Answer{mapped(*level)});
}

RC_GTEST_PROP(HillAny, TheAnswerIsTheBestOfTheSingleStarts, ()) {
  const Instance hill = *grids(problem("hill-any"), 24);
  const Answer answer = answer_to(problem("hill-any"), hill);
  Answer best;
  for (std::int64_t i = 0; i < hill.grid.cells(); ++i) {
    const Cell start = hill.grid.cell(i);
    if (hill.grid[start] == hill_foot) best = better(best, answer_to(problem("hill"), {hill.grid, start, hill.to}));
  }
  RC_CLASSIFY(!best, "no route");
  RC_ASSERT(answer == best);
}

}  // namespace
}  // namespace gridcheck
