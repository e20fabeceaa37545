// Answers that can be counted on paper. properties/ compares the oracles with each other and with published ones.
#include "oracles/oracles.hpp"

#include <limits>

#include <gtest/gtest.h>

#include "problems/routes.hpp"
#include "problems/rules.hpp"

namespace gridcheck::oracles {
namespace {

constexpr Value lowest = std::numeric_limits<Value>::min();
constexpr Value highest = std::numeric_limits<Value>::max();

void expect_all_give(const Answer& expected, const Problem& rules, const Instance& instance) {
  for (const Oracle& oracle : all()) {
    if (!oracle.applies(rules, instance.grid.shape())) continue;
    EXPECT_EQ(oracle.solve(rules, instance), expected) << oracle.name;
  }
  Route route{{9, 9}};
  dijkstra(rules, instance, &route);
  EXPECT_EQ(route_cost(rules, instance, route), expected);
  EXPECT_EQ(route.empty(), !expected);
}

Instance row_of(const std::vector<Value>& values) {
  return corner_to_corner(Grid({1, static_cast<int>(values.size())}, values));
}

TEST(Oracles, FindNoRouteFromOrToAWall) {
  expect_all_give(std::nullopt, problem("maze"), row_of({1}));
  expect_all_give(std::nullopt, problem("maze"), row_of({1, 0}));
  expect_all_give(std::nullopt, problem("staircases"), row_of({0, 1}));
}

TEST(Oracles, CountTheStartCell) {
  expect_all_give(2, problem("obstacles"), row_of({1, 0, 1}));
  expect_all_give(5, problem("swim"), row_of({5, 1}));
  expect_all_give(0, problem("effort"), row_of({5}));
}

TEST(Oracles, TakeEveryHeightOf32Bits) {
  expect_all_give(-3, problem("swim"), row_of({-7, -3, lowest}));
  expect_all_give(highest, problem("swim"), row_of({0, highest}));
  expect_all_give(4'294'967'295, problem("effort"), row_of({lowest, highest}));
}

TEST(Oracles, GoUpWhereThatIsBest) {
  expect_all_give(1, problem("swim"),
                  corner_to_corner(Grid({2, 5}, {0, 9, 1, 0, 0,  //
                                                 0, 0, 1, 9, 0})));
}

TEST(Oracles, FollowAnyStartGoalAndStepRule) {
  const Problem crossing{
      .name = "crossing",
      .values = {0, 9},
      .start = [](const Instance& in, Cell cell) { return cell.col == 0 ? Answer{in.grid[cell]} : Answer{}; },
      .goal = [](const Instance& in, Cell cell) { return cell.col == in.grid.cols() - 1; },
      .step = [](Step step) { return step.to == 9 ? Answer{} : step.to; },
      .total = Total::max};
  expect_all_give(4, crossing,
                  corner_to_corner(Grid({2, 3}, {7, 1, 4,  //
                                                 3, 2, 9})));
  expect_all_give(std::nullopt, crossing, row_of({1, 9, 1}));
}

TEST(Dijkstra, RefusesToSumNegativeCosts) {
  const Problem downhill{
      .name = "downhill", .values = {0, 9}, .step = [](Step step) { return Answer{step.to - step.from}; }};
  EXPECT_THROW(dijkstra(downhill, row_of({1, 2})), InputError);
}

}  // namespace
}  // namespace gridcheck::oracles
