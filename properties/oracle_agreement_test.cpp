// The solvers against the oracles, and the oracles against each other.
#include "oracles/consensus.hpp"
#include "oracles/oracles.hpp"
#include "properties/support/property.hpp"

namespace gridcheck {
namespace {

TEST_FOR_PROBLEMS(EverySolverAgreesWithEveryOracle, all_problems_but()) {
  return rc::check(test_name(), [&] {
    const Instance in = *grids(problem);
    const Answer expected = expected_answer(problem, in);
    RC_TAG(in.grid.cells() <= 16 ? "up to 16 cells" : in.grid.cells() <= 1000 ? "up to 1,000 cells" : "larger");
    RC_CLASSIFY(!expected, "no route");
    RC_ASSERT(answer_to(problem, in) == expected);
  });
}

// A generated hill runs from an `a` to a `z`, but a caller may choose any two cells.
TEST_FOR_PROBLEMS(AnyTwoCellsCanBeTheEnds, {"hill", "hill-any"}) {
  return rc::check(test_name(), [&] {
    Instance in = *grids(problem, 80);
    in.from = *rc::gen::oneOf(cell_in(in.grid), rc::gen::just(in.from));
    in.to = *rc::gen::oneOf(cell_in(in.grid), rc::gen::just(in.to));
    const Answer expected = expected_answer(problem, in);
    RC_CLASSIFY(!expected, "no route");
    RC_ASSERT(answer_to(problem, in) == expected);
  });
}

TEST_FOR_PROBLEMS(BruteForceAgreesWithDijkstra, all_problems_but()) {
  return rc::check(test_name(), [&] {
    Instance in = *grids(problem, 4);
    RC_PRE(in.grid.cells() <= oracles::brute_force_cells(problem));
    in.to = *cell_in(in.grid);
    RC_ASSERT(oracles::brute_force(problem, in) == oracles::dijkstra(problem, in));
  });
}

TEST_FOR_PROBLEMS(FloodFillAgreesWithDijkstra, {"swim", "effort"}) {
  return rc::check(test_name(), [&] {
    const Instance in = *grids(problem);
    RC_ASSERT(oracles::flood_fill(problem, in) == oracles::dijkstra(problem, in));
  });
}

}  // namespace
}  // namespace gridcheck
