// The quick form of `./run bench bugs`: one seed, and less effort in shrinking.
#include <gtest/gtest.h>

#include "properties/check/run_check.hpp"
#include "properties/planted/catalogue.hpp"

namespace gridcheck::planted {
namespace {

std::string name_of(const testing::TestParamInfo<const Specimen*>& info) {
  std::string name = info.param->problem + "_" + info.param->name;
  std::ranges::replace(name, '-', '_');
  return name;
}

auto each_of(std::span<const Specimen> specimens) {
  std::vector<const Specimen*> pointers;
  for (const Specimen& specimen : specimens) pointers.push_back(&specimen);
  return testing::ValuesIn(pointers);
}

Report check_quickly(const Specimen& specimen, Options options) {
  const Problem& rules = problem(specimen.problem);
  Subject subject = solver_subject(specimen.name, rules, specimen.solve, Host::isolated);
  subject.effort = {.patience = 1500, .exhaustive = 1500, .work = 4'000'000};
  options.seed = 1;
  options.save_dir = "";
  return run_check(rules, {&subject, 1}, options);
}

using PlantedBug = testing::TestWithParam<const Specimen*>;
using OddButRightSolver = testing::TestWithParam<const Specimen*>;

TEST_P(PlantedBug, IsFoundAndShrunk) {
  const Specimen& bug = *GetParam();
  const Report report = check_quickly(bug, {.cases = 2000, .timeout = Seconds{1}});
  ASSERT_TRUE(report.counterexample.has_value()) << report;
  EXPECT_FALSE(report.counterexample->flaky) << report;
  // Where a time-out begins depends on the machine.
  if (report.verdict == Verdict::timeout && bug.fewest_cells > 16) return;
  const std::int64_t cells = report.counterexample->instance.grid.cells();
  SCOPED_TRACE("gridcheck check " + bug.problem + " --seed 1 --solver " + bug.name);
  EXPECT_LE(cells, bug.fewest_cells <= 12 ? bug.fewest_cells : 2 * bug.fewest_cells);
  EXPECT_GE(cells, bug.fewest_cells) << "a new record: put it in bugs.cpp";
}

TEST_P(OddButRightSolver, IsNeverAccused) {
  const Report report = check_quickly(*GetParam(), {.cases = 400, .constraints = {.max_size = 70}});
  EXPECT_TRUE(report.passed()) << report;
}

INSTANTIATE_TEST_SUITE_P(, PlantedBug, each_of(bugs()), name_of);
INSTANTIATE_TEST_SUITE_P(, OddButRightSolver, each_of(right_solvers()), name_of);

}  // namespace
}  // namespace gridcheck::planted
