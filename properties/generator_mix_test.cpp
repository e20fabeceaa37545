// The laws are only as good as the grids that they get.
#include <map>

#include "oracles/oracles.hpp"
#include "properties/support/property.hpp"

namespace gridcheck {
namespace {

TEST_FOR_PROBLEMS(GeneratedGridsCoverEveryKindOfCase,
                  all_problems_but({"maze-cut", "maze-squeeze", "maze-king", "terrain-mean"})) {
  const std::optional<Value> wall = legend_of(problem).wall;
  std::map<std::string, int> seen;
  const bool generated = rc::check(test_name(), [&] {
    const Instance in = *grids(problem);
    const Shape shape = in.grid.shape();
    ++seen["cases"];
    ++seen[oracles::dijkstra(problem, in) ? "a route" : "no route"];
    seen["smallest"] += shape.cells() == (marks_ends(problem) ? 2 : 1);
    seen["strip"] += std::min(shape.rows, shape.cols) == 1 && shape.cells() > 8;
    seen["wider than a word"] += shape.cols > 64;
    seen["300×300"] += shape == Shape{300, 300};
    seen["blocked end"] += in.grid[in.from] == wall || in.grid[in.to] == wall;
  });
  SCOPED_TRACE(testing::PrintToString(seen));
  for (const char* kind : {"smallest", "strip", "wider than a word", "300×300"}) EXPECT_GT(seen[kind], 0) << kind;
  EXPECT_GT(seen["a route"], seen["cases"] * 55 / 100);
  EXPECT_EQ(seen["blocked end"] > seen["cases"] / 50, wall.has_value());
  EXPECT_EQ(seen["no route"] > seen["cases"] / 20, can_lack_route(problem));
  return generated;
}

}  // namespace
}  // namespace gridcheck
