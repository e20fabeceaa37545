#include <algorithm>

#include "cli/programs/hints/hints.hpp"
#include "harness/run/search.hpp"

namespace gridcheck::cli {

std::variant<std::int64_t, Failure> search_with(const Setup& setup, const Report& report, int jobs) {
  const Generator generator(setup.space);
  const Subject subject = setup.subject();
  const Instance& shrunk = report.counterexample->instance;
  const auto case_at = [&](std::int64_t number, std::int64_t most_cells) -> std::optional<Instance> {
    if (number > 1) return generator.at(report.seed, number - 1, most_cells);
    return setup.space.allows(shrunk) ? std::optional{shrunk} : std::nullopt;
  };
  const bool hangs = report.verdict == Verdict::timeout;
  const SearchPlan plan{.case_at = case_at,
                        .last_case = std::max(10 * enough_cases, 10 * report.cases),
                        .time = Seconds{3},
                        .longest_time = subject.longest_search,
                        .jobs = jobs,
                        .timeout = hangs ? Seconds{2} : default_timeout,
                        .limits_sizes = !hangs};
  Search search(setup.space.problem, {&subject, 1}, plan);
  if (const std::optional<Suspect> suspect = search.run())
    return Failure{suspect->failure.instance, suspect->failure.outcome, ""};
  return search.coverage().largest.cells() >= shrunk.grid.cells() ? search.cases() : 0;
}

std::int64_t cases_that_count(const std::variant<std::int64_t, Failure>& result, const Report& report) {
  const auto* passed = std::get_if<std::int64_t>(&result);
  return passed != nullptr && *passed >= std::max(enough_cases, 3 * report.cases) ? *passed : 0;
}

}  // namespace gridcheck::cli
