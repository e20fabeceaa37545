#include "harness/run/own_solvers.hpp"

#include <fmt/format.h>

#include "oracles/oracles.hpp"
#include "problems/catalogue.hpp"
#include "problems/messages.hpp"
#include "problems/rules.hpp"

namespace gridcheck {

std::span<const solvers::NamedSolver> solvers_for(const Problem& problem) {
  return solvers::solvers_named(is_built_in(problem) ? problem.name : "");
}

Outcome answer_with_checked_route(const Problem& problem, const solvers::NamedSolver& solver,
                                  const Instance& instance) {
  const Answer answer = solver.solve(instance, nullptr);
  Route route;
  const Answer routed = solver.solve(instance, &route);
  const Answer cost = route_cost(problem, instance, route);
  if (routed == answer && cost == answer && route.empty() == !answer) return {.answer = answer};
  if (answer != oracles::dijkstra(problem, instance)) return {.answer = answer};  // That says more than its route.
  std::string cells;
  for (const Cell cell : route) cells += to_string(cell) + " ";
  const std::string fault = routed != answer ? fmt::format("but {} when it was asked for a route", to_string(routed))
                            : cost           ? fmt::format("with a route that costs {}", *cost)
                                             : "with a route that is illegal or does not join the ends";
  return {.verdict = Verdict::bad_output,
          .answer = answer,
          .cause = fmt::format("answered {}, {}", to_string(answer), fault),
          .output = cells};
}

Subject own_subject(const Problem& problem, const solvers::NamedSolver& solver, Host host) {
  const auto call = [&problem, solver](const Instance& in) { return answer_with_checked_route(problem, solver, in); };
  Subject subject = function_subject(solver.name, problem, call, host);
  subject.built_in = true;
  return subject;
}

std::vector<Subject> own_subjects(const Problem& problem, Host host) {
  std::vector<Subject> subjects;
  for (const solvers::NamedSolver& solver : solvers_for(problem))
    subjects.push_back(own_subject(problem, solver, host));
  return subjects;
}

}  // namespace gridcheck
