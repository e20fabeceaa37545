// The calls that one property makes. Solvers run in child processes, so that a crash or a hang only fails the case.
#pragma once

#include <deque>
#include <map>

#include "harness/run/confirm_and_shrink.hpp"
#include "solvers/catalogue.hpp"

namespace gridcheck {

class SolverCalls {
 public:
  /// Forgets the calls of the case before.
  void begin_case(const Problem& problem, const Constraints& constraints);

  /// The name and the outcome of each solver under test, up to the first that crashes or hangs.
  std::vector<std::pair<std::string, Outcome>> ask(const Problem& problem, const Instance& instance, bool with_route);

  /// After a case has failed: finds a call in it that the oracles fault, shrinks and saves that, and gives the result.
  std::optional<Instance> shrink_wrong_call();

  /// The report on that call. There is none if the oracles share the mistake, or if the law is what is wrong.
  std::optional<Report> report();

  int cases() const { return cases_; }

 private:
  struct IsolatedSolver {
    IsolatedSolver(const Problem& asked, const solvers::NamedSolver& solver);

    const Problem& problem;
    Subject checked;  ///< As `gridcheck replay` calls it.
    Runner plain;
    Runner routed;
    std::map<std::uint64_t, Outcome>
        mishaps;  ///< By fingerprint. RapidCheck repeats a case, and a hang is a long wait.
  };

  std::deque<IsolatedSolver>& solvers_under_test(const Problem& problem);
  std::optional<std::pair<IsolatedSolver*, Failure>> wrong_call();

  std::map<const Problem*, std::deque<IsolatedSolver>> solvers_;
  const Problem* problem_ = nullptr;
  Constraints constraints_;
  std::vector<std::pair<const Problem*, Instance>> asked_;
  int cases_ = 0;
  std::optional<Report> report_;
};

/// Those of the test that is running. A property has no argument that could bring them.
SolverCalls& solver_calls();

}  // namespace gridcheck
