// Every solver, on grids whose answers follow from arithmetic. The properties hold them against the oracles.
#include "solvers/catalogue.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>

#include <gtest/gtest.h>

#include "problems/catalogue.hpp"
#include "problems/cell_values.hpp"
#include "problems/messages.hpp"
#include "problems/routes.hpp"
#include "problems/rules.hpp"

namespace gridcheck::solvers {
namespace {

constexpr Value lowest = std::numeric_limits<Value>::min();
constexpr Value highest = std::numeric_limits<Value>::max();

/// Strips get tiles of their own shape; the rest end just before, on and just after the edge of a tile.
constexpr std::array<Shape, 10> shapes{
    {{1, 1}, {1, 200}, {200, 1}, {200, 2}, {3, 200}, {200, 3}, {7, 9}, {8, 8}, {33, 64}, {65, 129}}};

void expect_answer(std::string_view name, const Instance& in, Answer expected) {
  for (const NamedSolver& solver : solvers_named(name)) {
    SCOPED_TRACE(testing::Message() << name << " by " << solver.name << " on " << to_string(in.grid.shape()));
    Route route{{9, 9}};
    EXPECT_EQ(solver.solve(in, nullptr), expected);
    EXPECT_EQ(solver.solve(in, &route), expected);
    EXPECT_EQ(route_cost(problem(name), in, route), expected);
    EXPECT_EQ(route.empty(), !expected);
  }
}

/// Every other row is `wall`, but for a gap at alternate ends. There are `2 * bends + 1` rows, and `bends` is even.
Instance snake(int bends, int cols, Value floor, Value wall) {
  Grid grid({2 * bends + 1, cols}, floor);
  for (int bend = 0; bend < bends; ++bend) {
    for (int col = 1; col < cols; ++col) grid(2 * bend + 1, bend % 2 == 0 ? col - 1 : col) = wall;
  }
  return corner_to_corner(std::move(grid));
}

TEST(SolverCatalogue, ListsTheWordParallelSolversFirstAndTheTextbookLast) {
  for (const Problem& known : problems()) {
    const std::vector solvers = solvers_named(known.name);
    if (known.name == "terrain") continue;
    ASSERT_GE(solvers.size(), 2) << known.name;
    EXPECT_EQ(solvers[solvers.size() - 2].name, "tiles-portable");
    EXPECT_EQ(solvers.back().name, "textbook");
  }
  EXPECT_TRUE(solvers_named("chess").empty());
}

TEST(SolverCatalogue, ListsABestFirstSolverAndThenTheTextbookForWeightsAndDiagonals) {
  const auto names = [](const std::vector<NamedSolver>& solvers) {
    return solvers.at(0).name + " " + solvers.at(1).name;
  };
  EXPECT_EQ(names(solvers_named("terrain")), "radix-queue textbook");
  EXPECT_EQ(names(solvers_named("maze", {.diagonal = true})), "jump-points textbook");
}

TEST(JumpPoints, AnswersForAnyEndsOnAMapThatWasPackedOnce) {
  for (const int walls_passed : {0, 1, 2}) {
    const Movement movement{.diagonal = true, .walls_passed = walls_passed, .straight_length = 5, .diagonal_length = 7};
    Instance in{Grid({70, 130}, open_cell)};
    const Solve solve = solvers_named("maze", movement).front().on_map(in.grid);
    for (const Cell from : {Cell{0, 0}, {69, 129}, {35, 64}}) {
      for (const Cell to : {Cell{0, 129}, {69, 0}, {35, 64}, {64, 57}}) {
        in.from = from;
        in.to = to;
        const int down = std::abs(from.row - to.row);
        const int across = std::abs(from.col - to.col);
        Route route;
        EXPECT_EQ(solve(in, &route), 7 * std::min(down, across) + 5 * std::abs(down - across));
        EXPECT_EQ(route.size(), std::max(down, across) + 1);
      }
    }
  }
}

TEST(EverySolver, CrossesAPlateauOfAnyShape) {
  for (const Shape shape : shapes) {
    const auto plateau = [&](Value value) { return corner_to_corner(Grid(shape, value)); };
    const Cost steps = shape.rows + shape.cols - 2;
    expect_answer("staircases", plateau(open_cell), shape.rows - 1);
    expect_answer("maze", plateau(open_cell), steps);
    expect_answer("obstacles", plateau(wall_cell), steps + 1);
    expect_answer("arrows", plateau(arrow(Direction::left)), steps);
    expect_answer("arrows", plateau(arrow(Direction::down)), shape.cols - 1);
    expect_answer("hill", plateau(7), steps);
    expect_answer("hill-any", plateau(hill_foot), 0);
    expect_answer("swim", plateau(lowest), lowest);
    expect_answer("effort", plateau(highest), 0);
    expect_answer("terrain", plateau(0), 0);
    expect_answer("terrain", plateau(heaviest_terrain), steps * heaviest_terrain);
  }
}

TEST(EverySolver, FollowsASnake) {
  for (const int cols : {2, 9, 70}) {
    constexpr int bends = 40;
    const Cost steps = (bends + 1) * (cols - 1) + 2 * bends;
    Instance walled = snake(bends, cols, open_cell, wall_cell);
    expect_answer("maze", walled, steps);
    expect_answer("obstacles", walled, 0);
    std::swap(walled.from, walled.to);
    expect_answer("staircases", walled, 2 * bends);
    expect_answer("hill", snake(bends, cols, 3, 5), steps);
    Instance ditches = snake(bends, cols, 3, 1);
    ditches.grid(0, 0) = 2;
    expect_answer("hill-any", ditches, std::nullopt);
    expect_answer("swim", snake(bends, cols, -5, highest), -5);
    expect_answer("effort", snake(bends, cols, lowest, highest), 0);
    expect_answer("terrain", snake(bends, cols, 3, terrain_wall), 3 * steps);
    expect_answer("terrain", snake(bends, cols, 1, heaviest_terrain), steps);
  }
}

TEST(EverySolver, FindsNoRouteFromAWallToAWallOrUpACliff) {
  for (const Shape shape : shapes) {
    for (const Cell wall : {Cell{0, 0}, Cell{shape.rows - 1, shape.cols - 1}}) {
      Instance in = corner_to_corner(Grid(shape, open_cell));
      in.grid[wall] = wall_cell;
      expect_answer("staircases", in, std::nullopt);
      expect_answer("maze", in, std::nullopt);
    }
    Instance cliff = corner_to_corner(Grid(shape, hill_foot));
    cliff.grid[cliff.to] = 2;
    expect_answer("hill", cliff, shape.cells() == 1 ? Answer{0} : std::nullopt);
    expect_answer("hill-any", cliff, std::nullopt);
  }
}

TEST(EverySolver, ClimbsARampFromItsNearestFoot) {
  Instance ramp = corner_to_corner(Grid({20, 100}));
  for (int row = 0; row < 20; ++row) {
    for (int col = 0; col < 100; ++col) ramp.grid(row, col) = col / 4;
  }
  expect_answer("hill", ramp, 19 + 99);
  expect_answer("hill-any", ramp, 99 - 3);
}

TEST(EverySolver, FindsTheLowestPassInARidge) {
  for (const Value pass : {lowest + 1, -1, 0, 12345, highest - 1, highest}) {
    Instance in = corner_to_corner(Grid({40, 40}, lowest));
    for (int col = 0; col < 40; ++col) {
      in.grid(20, col) = static_cast<Value>(pass + (Cost{highest} - pass) * std::abs(col - 9) / 30);
    }
    expect_answer("swim", in, pass);
    expect_answer("effort", in, Cost{pass} - lowest);
  }
}

}  // namespace
}  // namespace gridcheck::solvers
