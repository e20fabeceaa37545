#include "solvers/bench/peers.hpp"

#include "problems/rules.hpp"

namespace gridcheck::bench {
namespace {

Arcs arcs_of(const Problem& problem, const Grid& grid, bool backwards) {
  Arcs arcs{.nodes = static_cast<int>(grid.cells()), .ends = {}, .costs = {}, .total = problem.total};
  for (int node = 0; node < arcs.nodes; ++node) {
    const Cell cell = grid.cell(node);
    for (const Direction direction : directions) {
      const Cell next = neighbour(cell, direction);
      if (!grid.contains(next)) continue;
      const Answer cost = backwards ? step_cost(problem, grid, next, *direction_between(next, cell))
                                    : step_cost(problem, grid, cell, direction);
      if (!cost) continue;
      arcs.ends.emplace_back(node, static_cast<int>(grid.index(next)));
      arcs.costs.push_back(static_cast<int>(*cost));
      arcs.all_cost_one &= *cost == 1;
    }
  }
  arcs.all_cost_one &= problem.total == Total::sum;
  return arcs;
}

}  // namespace

std::function<Answer(const Instance&)> peer(GraphSearch (*library)(const Arcs&), const Problem& problem,
                                            const Grid& grid) {
  const bool backwards = problem.name == "hill-any";
  return [&problem, backwards, search = library(arcs_of(problem, grid, backwards))](const Instance& in) -> Answer {
    const auto node = [&](Cell cell) { return static_cast<int>(in.grid.index(cell)); };
    if (backwards) return search({node(in.to), 0, in.grid.values().data()});
    const Answer start = problem.start(in, in.from);
    const Answer rest = start ? search({node(in.from), node(in.to), nullptr}) : std::nullopt;
    return rest ? Answer{extend(problem.total, *start, *rest)} : std::nullopt;
  };
}

}  // namespace gridcheck::bench
