#include "cli/lineup.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "cli/known_solvers.hpp"
#include "problems/cells.hpp"
#include "problems/text/format.hpp"
#include "problems/wording.hpp"
#include "properties/check/own_subjects.hpp"

namespace gridcheck::cli {

Lineup lineup_for(const Problem& problem, const Arguments& arguments) {
  require_valid(problem, arguments.format);
  Lineup lineup{own_subjects(problem, Host::isolated), arguments.options.constraints};
  lineup.constraints.any_ends = !arguments.options.exhaustive;
  if (arguments.solver.value_or("all") != "all") {
    const KnownSolver known = known_solver(problem, *arguments.solver);
    std::erase_if(lineup.subjects, [&](const Subject& subject) { return subject.name != known.name; });
    if (lineup.subjects.empty()) {
      const auto solve = [known](const Instance& instance) { return known.solve(instance, nullptr); };
      lineup.subjects = {solver_subject(known.name, problem, solve, Host::isolated)};
      lineup.subjects.front().built_in = true;
    }
    // Planted solvers stand in for users' ones.
    if (known.is_planted()) lineup.constraints.any_ends = false;
    if (known.most_cells < lineup.constraints.max_cells.value_or(cell_limit))
      lineup.constraints.max_cells = known.most_cells;
  }
  for (Subject& subject : lineup.subjects) subject.format = arguments.format;
  return lineup;
}

std::string again(const Report& report, const Arguments& arguments) {
  const std::filesystem::path& file = report.counterexample.value().file;
  std::vector<std::string> words = arguments.words;
  if (!file.empty()) {
    words = {"replay", (file.string().starts_with('-') ? "." / file : file).string()};
    if (arguments.command == Command::replay && arguments.solver)
      words.insert(words.end(), {"--solver", *arguments.solver});
    if (const auto timeout = arguments.options.timeout)
      words.insert(words.end(), {"--timeout", fmt::format("{}", timeout->count())});
  } else if (arguments.command == Command::check && !arguments.options.seed) {
    words.insert(words.begin() + 1, {"--seed", std::to_string(report.seed)});
  }
  words.insert(words.begin(), arguments.invoked_as);
  for (std::string& word : words) word = shell_word(word);
  return fmt::format("{}", fmt::join(words, " "));
}

}  // namespace gridcheck::cli
