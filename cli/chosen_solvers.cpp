#include "cli/chosen_solvers.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "cli/known_solvers.hpp"
#include "cli/output.hpp"
#include "cli/programs/hints/hints.hpp"
#include "cli/programs/program.hpp"
#include "harness/run/own_solvers.hpp"
#include "problems/cell_values.hpp"
#include "problems/messages.hpp"
#include "problems/text/format.hpp"

namespace gridcheck::cli {

Arguments with_source_adapted(Arguments arguments) {
  arguments.program = adapted(std::move(arguments.program));
  return arguments;
}

ChosenSolvers chosen_solvers(const Problem& problem, const Arguments& arguments) {
  require_valid(problem, arguments.format);
  if (arguments.program.is_given())
    return {{program_subject(problem, arguments.program, arguments.format)}, arguments.options.constraints};
  ChosenSolvers solvers{own_subjects(problem, Host::isolated), arguments.options.constraints};
  solvers.constraints.any_ends = !arguments.options.exhaustive;
  if (arguments.solver.value_or("all") != "all") {
    const KnownSolver known = known_solver(problem, *arguments.solver);
    std::erase_if(solvers.subjects, [&](const Subject& subject) { return subject.name != known.name; });
    if (solvers.subjects.empty()) {
      const auto solve = [known](const Instance& instance) { return known.solve(instance, nullptr); };
      solvers.subjects = {solver_subject(known.name, problem, solve, Host::isolated)};
      solvers.subjects.front().built_in = true;
    }
    // Planted solvers stand in for users' ones.
    if (known.is_planted()) solvers.constraints.any_ends = false;
    if (known.most_cells < solvers.constraints.max_cells.value_or(cell_limit))
      solvers.constraints.max_cells = known.most_cells;
  }
  for (Subject& subject : solvers.subjects) subject.format = arguments.format;
  return solvers;
}

void add_hints(Report& report, const InputSpace& space, const Arguments& arguments) {
  if (!report.counterexample || !arguments.program.is_given()) return;
  try {
    ProgressLine line;
    if (line.on_terminal()) line.show(space.problem.name + ": trying whether another option fits (Ctrl-C skips this)");
    const Setup setup{arguments.program, arguments.format, space};
    std::ranges::move(hints_for(setup, report, arguments.options.jobs), std::back_inserter(report.notes));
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
