// The public functions that need more than one part of gridcheck.
#include <iostream>

#include <fmt/format.h>

#include "gridcheck/gridcheck.hpp"
#include "harness/report/case_store.hpp"
#include "harness/run/crash_handler.hpp"
#include "harness/run/own_solvers.hpp"
#include "harness/run/run_check.hpp"
#include "harness/system/child_process.hpp"
#include "oracles/oracles.hpp"
#include "problems/messages.hpp"
#include "problems/rules.hpp"

namespace gridcheck {
namespace {

/// Runs `job` on `solver` inside a user's process, whose signal handlers are put back afterwards.
template <class Job>
Report as_guest(const Problem& problem, const Solver& solver, const Options& options, const Job& job) {
  if (!solver) throw InputError("there is no solver to call");
  const Subject subject = solver_subject("", problem, solver, options.isolate ? Host::isolated : Host::in_process);
  const auto guarded = [&] {
    const auto interrupts = catch_first_interrupt();
    if (options.isolate) return job(std::span(&subject, 1));
    const auto crashes = print_crash_notes();
    return job(std::span(&subject, 1));
  };
  fill_closed_standard_streams();
  Report report;
  try {
    report = guarded();
  } catch (...) {
    pass_on_interrupt();
    throw;
  }
  if (const std::optional<Counterexample>& found = report.counterexample) {
    report.again = found->file.empty()
                       ? fmt::format("gridcheck::check(problem, solver, {{.seed = {}, ...}})", report.seed)
                       : fmt::format("gridcheck::replay(problem, solver, \"{}\"{})", printable(found->file.string()),
                                     options.isolate ? ", {.isolate = true}" : "");
  }
  if (interrupted()) std::cerr << report;  // The signal is likely to end the process before its caller can.
  pass_on_interrupt();
  return report;
}

Generator generator_around(const Problem& problem, const Constraints& constraints, const Instance& failing) {
  require_valid(problem, failing);
  Generator generator(space_around(problem, constraints, failing));
  if (const auto option = generator.space().objection(failing)) {
    throw InputError(fmt::format("the grid to shrink does not keep to {}", *option));
  }
  return generator;
}

}  // namespace

Answer solve(const Problem& problem, const Instance& instance, Route* route) {
  require_valid(problem);
  require_valid(problem, instance);
  const std::span fast = solvers_for(problem);
  return fast.empty() ? oracles::dijkstra(problem, instance, route) : fast.front().solve(instance, route);
}

Report check(const Problem& problem, const Solver& solver, const Options& options) {
  return as_guest(problem, solver, options, [&](auto subjects) { return run_check(problem, subjects, options); });
}

Report replay(const Problem& problem, const Solver& solver, const std::filesystem::path& cases,
              const Options& options) {
  require_valid(problem);
  require_valid(options);
  return as_guest(problem, solver, options, [&](auto subjects) {
    Report sum;
    for (const std::filesystem::path& file : case_files_at(cases)) {
      const CaseFile saved = load_case(file);
      if (saved.problem != problem.name) continue;
      if (!options.constraints.any_ends && !has_default_ends(problem, saved.instance)) {
        throw InputError(printable(file.string()) +
                         ": this case has ends of its own: set `any_ends` if the solver takes them");
      }
      merge(sum, run_replay(problem, subjects, saved, file, options.timeout.value_or(default_timeout)));
    }
    if (sum.cases == 0)
      throw InputError(fmt::format("{}: there is no case for {}", printable(cases.string()), problem.name));
    return sum;
  });
}

Instance generate(const Problem& problem, std::uint64_t seed, std::int64_t number, const Constraints& constraints) {
  if (number < 1) throw InputError("cases are numbered from 1");
  return Generator(space_of(problem, constraints)).at(seed, number);
}

Instance shrink(const Problem& problem, const Instance& failing, const std::function<bool(const Instance&)>& fails,
                const Constraints& constraints) {
  return shrink(generator_around(problem, constraints, failing), failing, fails).instance;
}

std::vector<Instance> simpler_instances(const Problem& problem, const Instance& instance,
                                        const Constraints& constraints) {
  return first_candidates(generator_around(problem, constraints, instance), instance);
}

}  // namespace gridcheck
