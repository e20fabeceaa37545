#include "cli/lineup.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "cli/known_solvers.hpp"
#include "cli/programs/advice/advice.hpp"
#include "cli/programs/source.hpp"
#include "cli/terminal.hpp"
#include "problems/cells.hpp"
#include "problems/text/format.hpp"
#include "problems/wording.hpp"
#include "properties/check/own_subjects.hpp"

namespace gridcheck::cli {

Arguments with_source_adapted(Arguments arguments) {
  arguments.program = adapted(std::move(arguments.program));
  return arguments;
}

Lineup lineup_for(const Problem& problem, const Arguments& arguments) {
  require_valid(problem, arguments.format);
  if (arguments.program.is_given())
    return {{program_subject(problem, arguments.program, arguments.format)}, arguments.options.constraints};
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

void add_advice(Report& report, const Space& space, const Arguments& arguments) {
  if (!report.counterexample || !arguments.program.is_given()) return;
  try {
    ProgressLine line;
    if (line.on_terminal()) line.show(space.problem.name + ": trying whether another option fits (Ctrl-C skips this)");
    const Setup setup{arguments.program, arguments.format, space};
    std::ranges::move(advise(setup, report, arguments.options.jobs), std::back_inserter(report.notes));
  } catch (const std::runtime_error& error) {  // The counterexample must not be lost over this.
    report.notes.push_back(fmt::format("no other options could be tried: {}", printable(error.what())));
  }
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
    if (arguments.program.is_given()) {
      std::ranges::move(format_words(arguments.format), std::back_inserter(words));
      std::ranges::move(arguments.program.words(), std::back_inserter(words));
    }
  } else if (arguments.command == Command::check && !arguments.options.seed) {
    words.insert(words.begin() + 1, {"--seed", std::to_string(report.seed)});
  }
  words.insert(words.begin(), arguments.invoked_as);
  return shell_line(words);
}

}  // namespace gridcheck::cli
