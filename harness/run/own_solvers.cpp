#include "harness/run/own_solvers.hpp"

#include <fmt/format.h>

#include "oracles/oracles.hpp"
#include "problems/catalogue.hpp"
#include "problems/messages.hpp"
#include "problems/routes.hpp"

namespace gridcheck {

std::vector<solvers::NamedSolver> solvers_for(const Problem& problem) {
  const Moves moves = moves_of(problem);
  const Lengths lengths = lengths_of(problem);
  return solvers::solvers_named(is_built_in(problem) ? problem.name : "", {.backward = moves.set != MoveSet::right_down,
                                                                           .diagonal = moves.has_diagonals(),
                                                                           .walls_passed = moves.walls_passed(),
                                                                           .straight_length = lengths.straight,
                                                                           .diagonal_length = lengths.diagonal,
                                                                           .count_start = moves.count_start,
                                                                           .mean = moves.charge == ChargeRule::mean});
}

Outcome answer_with_checked_route(const Problem& problem, const solvers::NamedSolver& solver,
                                  const Instance& instance) {
  const Answer answer = solver.solve(instance, nullptr);
  Route route;
  const Answer routed = solver.solve(instance, &route);
  const Answer cost = route_cost(problem, instance, route);
  if (routed == answer && cost == answer && route.empty() == !answer) {
    if (problem.rules.tolerance != any_tolerance) return {.answer = answer};
    return {.answer = answer, .route = std::move(route), .gives = Gives::both};
  }
  if (answer != oracles::dijkstra(problem, instance)) return {.answer = answer};  // That says more than its route.
  std::string cells;
  for (const Cell cell : route) cells += to_string(cell) + " ";
  const std::string fault = routed != answer
                                ? fmt::format("but {} when it was asked for a route", answer_text(problem, routed))
                            : cost ? fmt::format("with a route that costs {}", answer_text(problem, cost))
                                   : "with a route that is illegal or does not join the ends";
  return {.verdict = Verdict::bad_output,
          .answer = answer,
          .cause = fmt::format("answered {}, {}", answer_text(problem, answer), fault),
          .output = cells};
}

Subject own_subject(const Problem& problem, const solvers::NamedSolver& solver, Host host) {
  const auto call = [problem, solver](const Instance& in) { return answer_with_checked_route(problem, solver, in); };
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
