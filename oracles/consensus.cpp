#include "oracles/consensus.hpp"

#include <fmt/format.h>

#include "gridcheck/text.hpp"
#include "oracles/oracles.hpp"
#include "problems/costs.hpp"
#include "problems/messages.hpp"

namespace gridcheck {

Answer expected_answer(const Problem& problem, const Instance& instance) {
  const oracles::Oracle& first = oracles::all().front();
  const Answer expected = first.solve(problem, instance);
  for (const oracles::Oracle& other : oracles::all().subspan(1)) {
    if (!other.applies(problem, instance.grid.shape())) continue;
    if (const Answer answer = other.solve(problem, instance); answer != expected) {
      throw OracleError(fmt::format(
          "{}: the oracles disagree, which is not the solver's fault. From {} to {}, {} gives {} and {} "
          "gives {}:\n\n{}",
          problem.name, to_string(instance.from), to_string(instance.to), first.title, answer_text(problem, expected),
          other.title, answer_text(problem, answer), to_text(problem, instance)));
    }
  }
  return expected;
}

std::string expected_text(const Problem& problem, const Instance& instance) {
  Route route;
  oracles::dijkstra(problem, instance, &route);
  return cost_text(problem, instance, route);
}

std::vector<std::string> oracles_asked(const Problem& problem, Shape shape) {
  std::vector<std::string> titles;
  for (const oracles::Oracle& oracle : oracles::all()) {
    if (oracle.applies(problem, shape)) titles.emplace_back(oracle.title);
  }
  return titles;
}

}  // namespace gridcheck
