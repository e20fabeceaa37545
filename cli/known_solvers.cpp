#include "cli/known_solvers.hpp"

#include "harness/run/own_solvers.hpp"
#include "oracles/oracles.hpp"
#include "problems/cell_values.hpp"
#include "problems/messages.hpp"
#include "properties/planted/catalogue.hpp"

namespace gridcheck::cli {

std::vector<KnownSolver> known_solvers(const Problem& problem) {
  using Kind = KnownSolver::Kind;
  std::vector<KnownSolver> known;
  for (const solvers::NamedSolver& solver : solvers_for(problem)) known.push_back({solver, Kind::solver, cell_limit});
  for (const oracles::Oracle& oracle : oracles::all()) {
    if (!oracle.applies(problem, {1, 1})) continue;
    const auto solve = [&problem, &oracle](const Instance& instance, Route* route) {
      if (route != nullptr) oracles::dijkstra(problem, instance, route);
      return oracle.solve(problem, instance);
    };
    const bool any_size = oracle.applies(problem, {1, oracles::brute_force_cells + 1});
    known.push_back({{std::string(oracle.name), std::string(oracle.summary), solve},
                     Kind::oracle,
                     any_size ? cell_limit : oracles::brute_force_cells});
  }
  for (const Kind kind : {Kind::unusual, Kind::bug}) {
    for (const planted::PlantedSolver& entry : kind == Kind::bug ? planted::bugs() : planted::right_solvers()) {
      if (entry.problem != &problem) continue;
      const auto solve = [copy = entry.solve](const Instance& instance, Route*) { return copy(instance); };
      known.push_back({{entry.name, entry.summary, solve}, kind, cell_limit});
    }
  }
  return known;
}

KnownSolver known_solver(const Problem& problem, std::string_view name) {
  std::vector<std::string> names;
  for (const KnownSolver& known : known_solvers(problem)) {
    if (known.name == name) return known;
    names.push_back(known.name);
  }
  throw unknown_name(problem.name + " solver", name, names);
}

}  // namespace gridcheck::cli
