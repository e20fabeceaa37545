#include "properties/planted/bench/score.hpp"

#include <rapidcheck.h>
#include <rapidcheck/detail/TestListenerAdapter.h>

#include "problems/cells.hpp"
#include "problems/rules.hpp"
#include "properties/check/run_check.hpp"
#include "properties/check/trial.hpp"

namespace gridcheck::planted {
namespace {

Subject subject_of(const Specimen& bug) { return solver_subject(bug.name, problem(bug.problem), bug.solve, bug.host); }

/// As a careful user would write it: sides and cells drawn evenly, at their full range from the first case on.
Instance draw_uniform_grid(const Problem& rules, Range values) {
  const auto between = [](auto low, auto high) {
    return rc::gen::resize(rc::kNominalSize, rc::gen::inRange(low, high + 1));
  };
  const int rows = *between(1, 16);
  const int cols = *between(marks_ends(rules) && rows == 1 ? 2 : 1, 16);
  const auto cells = static_cast<std::size_t>(Shape{rows, cols}.cells());
  Instance instance = corner_to_corner(
      Grid({rows, cols}, *rc::gen::container<std::vector<Value>>(cells, between(values.low, values.high))));
  if (marks_ends(rules)) {
    const std::size_t from = *between(std::size_t{0}, cells - 1);
    instance.from = instance.grid.cell(from);
    instance.to = instance.grid.cell((from + *between(std::size_t{1}, cells - 1)) % cells);
    instance.grid[instance.from] = hill_foot;
    instance.grid[instance.to] = hill_summit;
  }
  return instance;
}

}  // namespace

std::optional<Catch> hunt_with_gridcheck(const Specimen& bug, std::uint64_t seed) {
  const Subject subject = subject_of(bug);
  Catch caught;
  std::int64_t fewest_cells = cell_limit;
  const auto watch = [&](Shape best, std::int64_t calls) {
    if (best.cells() < fewest_cells) caught.calls_to_size = calls;
    fewest_cells = std::min(fewest_cells, best.cells());
  };
  const Report report =
      run_check(problem(bug.problem), {&subject, 1},
                {.seed = seed, .cases = case_budget, .timeout = bug_timeout, .save_dir = ""}, {.shrinking = watch});
  if (!report.counterexample) return std::nullopt;
  caught.cases = report.cases;
  caught.shrunk = report.counterexample->instance;
  caught.calls = report.counterexample->shrink_calls;
  caught.shrink_time = report.counterexample->shrink_time;
  return caught;
}

std::optional<Catch> hunt_with_stock_rapidcheck(const Specimen& bug, std::uint64_t seed) {
  constexpr std::int64_t most_calls = 20'000;  // RapidCheck has no budget of its own.
  constexpr Seconds most_time{10};
  const Problem& rules = problem(bug.problem);
  const Subject subject = subject_of(bug);
  const Range values = space_of(rules, {}).values;
  Trial trial(rules, subject, Seconds{0.25});
  std::optional<Catch> caught;
  std::int64_t cases = 0;
  std::chrono::steady_clock::time_point found_at;
  const auto property = [&] {
    if (caught && (caught->calls >= most_calls || std::chrono::steady_clock::now() - found_at > most_time)) return;
    Instance instance = draw_uniform_grid(rules, values);
    ++(caught ? caught->calls : cases);
    if (!trial.next(instance).failed()) return;
    if (!caught) found_at = std::chrono::steady_clock::now();
    if (!caught) caught = {.cases = cases, .shrunk = instance};
    if (instance.grid.cells() < caught->shrunk.grid.cells()) caught->calls_to_size = caught->calls;
    caught->shrunk = std::move(instance);
    RC_FAIL("caught");
  };
  rc::detail::TestParams parameters;
  parameters.seed = seed;
  parameters.maxSuccess = case_budget;
  rc::detail::TestListenerAdapter silent;
  rc::detail::checkProperty(rc::detail::toProperty(property), {}, parameters, silent, {});
  return caught;
}

}  // namespace gridcheck::planted
