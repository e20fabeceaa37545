// How the answer changes with the rules on moves, and with the weights.
#include <algorithm>
#include <cmath>

#include "properties/support/property.hpp"

namespace gridcheck {
namespace {

RC_GTEST_PROP(MazeEight, MoreMovesOrFreerCornersNeverCostMore, ()) {
  const Instance in = *grids(problem_or_variant("maze-eight"));
  const double four = cost_under(problem("maze"), in);
  const double avoiding = cost_under(problem_or_variant("maze-eight"), in);
  const double cutting = cost_under(problem_or_variant("maze-cut"), in);
  const double squeezing = cost_under(problem_or_variant("maze-squeeze"), in);
  RC_CLASSIFY(squeezing < HUGE_VAL && cutting == HUGE_VAL, "only a squeeze gets through");
  RC_ASSERT(four >= avoiding);
  RC_ASSERT(avoiding >= cutting);
  RC_ASSERT(cutting >= squeezing);
}

TEST_FOR_PROBLEMS(ScalingTheWeightsScalesTheAnswer,
                  {"terrain", "terrain-eight", "terrain-mean", "terrain-right-down"}) {
  return rc::check(test_name(), [&] {
    Instance in = *grids(problem, 100);
    const Answer before = answer_to(problem, in);
    const Cost factor = *any_number_in(0, heaviest_terrain / std::max(std::ranges::max(in.grid.values()), 1));
    for (Value& weight : in.grid.values()) weight *= weight == terrain_wall ? 1 : static_cast<Value>(factor);
    RC_ASSERT(answer_to(problem, in) == (before ? Answer{*before * factor} : before));
  });
}

TEST_FOR_PROBLEMS(TerrainOfAllOnesIsAMaze, {"maze", "maze-eight", "maze-cut"}) {
  const Problem& terrain = problem_or_variant(problem.rules.corners ? "terrain-eight"
                                              : problem.rules.moves ? "terrain-mean"
                                                                    : "terrain");
  return rc::check(test_name(), [&] {
    Instance in = *grids(problem);
    const Answer in_the_maze = answer_to(problem, in);
    for (Value& cell : in.grid.values()) cell = cell == wall_cell ? terrain_wall : 1;
    RC_ASSERT(answer_to(terrain, in) == in_the_maze);
  });
}

}  // namespace
}  // namespace gridcheck
