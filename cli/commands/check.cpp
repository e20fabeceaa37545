#include <algorithm>

#include "cli/chosen_solvers.hpp"
#include "cli/commands/commands.hpp"
#include "cli/known_solvers.hpp"
#include "harness/generate/enumeration.hpp"
#include "harness/generate/judge_constraints.hpp"
#include "problems/catalogue.hpp"
#include "problems/legend.hpp"

namespace gridcheck::cli {
namespace {

struct Job {
  const Problem& problem;
  ChosenSolvers solvers;
};

/// With no PROBLEM, each option holds for the problems that it can hold for.
std::vector<Job> jobs_for_all_problems(const Arguments& arguments) {
  std::vector<Job> jobs;
  const Judge judge = arguments.options.constraints.judge;
  const std::string solver = arguments.solver.value_or("all");
  for (const Problem& problem : problems()) {
    const std::vector<KnownSolver> known = known_solvers(problem);
    if (solver != "all" && std::ranges::count(known, solver, &KnownSolver::name) == 0) continue;
    if (judge != Judge::none && !poses(judge, problem)) continue;
    Arguments fitting = arguments;
    if (!legend_of(problem).has_walls) fitting.format.symbols.reset();
    if (!legend_of(problem).is_numeric()) {
      fitting.options.constraints.values.reset();
      fitting.options.constraints.permutation = false;
    }
    jobs.push_back({problem, chosen_solvers(problem, fitting)});
  }
  if (jobs.empty())
    throw InputError("--solver: no problem has a solver of that name (`gridcheck list` shows them all)");
  return jobs;
}

std::vector<Job> jobs_for(const Arguments& arguments) {
  if (!arguments.problem) return jobs_for_all_problems(arguments);
  return {{*arguments.problem, chosen_solvers(*arguments.problem, arguments)}};
}

}  // namespace

Exit check_command(const Arguments& given) {
  Options options = given.options;
  require_valid(options);
  const auto interrupts = catch_interrupts();
  const Arguments arguments = with_source_adapted(given);
  const std::vector<Job> jobs = jobs_for(arguments);
  for (const Job& job : jobs) {  // Refuse at once what would be refused later.
    const InputSpace space = space_of(job.problem, job.solvers.constraints);
    if (options.exhaustive) every_grid(space, *options.exhaustive);
  }
  if (!options.seed) options.seed = random_seed();
  if (jobs.size() > 1 && !options.seconds && !options.cases && !options.exhaustive)
    options.seconds = default_search_time;
  if (options.seconds) *options.seconds /= static_cast<double>(jobs.size());

  Results results(arguments);
  for (const Job& job : jobs) {
    options.constraints = job.solvers.constraints;
    Report report = [&] {
      ProgressLine line;
      return run_check(job.problem, job.solvers.subjects, options, progress_on(line, job.problem));
    }();
    add_hints(report, space_of(job.problem, options.constraints), arguments);
    results.add(job.problem, std::move(report));
    if (interrupted()) break;
  }
  return results.finish();
}

}  // namespace gridcheck::cli
