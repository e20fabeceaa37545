// gridcheck's own targets: every solver with its routes, between any ends and over all values, and the two readers.
#include "fuzz/targets/readers.hpp"
#include "fuzz/targets/solver_target.hpp"
#include "properties/check/own_subjects.hpp"

namespace gridcheck::fuzz {
namespace {

std::unique_ptr<Target> family(std::string name, std::initializer_list<std::string_view> problem_names) {
  std::vector<Contest> contests;
  for (const std::string_view problem_name : problem_names) {
    const Problem& asked = problem(problem_name);
    Constraints constraints{.any_ends = true};
    if (asked.notation == Notation::numbers) constraints.values = asked.values;
    contests.push_back({asked, constraints, own_subjects(asked, Host::isolated)});
  }
  return solver_target(std::move(name), std::move(contests), true);
}

}  // namespace

Targets targets() {
  Targets all;
  all.push_back(family("zero-one", {"staircases", "obstacles", "arrows"}));
  all.push_back(family("bfs", {"maze", "hill", "hill-any"}));
  all.push_back(family("minimax", {"swim", "effort"}));
  all.push_back(grid_reader_target());
  all.push_back(case_file_target());
  return all;
}

}  // namespace gridcheck::fuzz
