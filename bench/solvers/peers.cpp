#include "bench/solvers/peers.hpp"

#include <algorithm>
#include <limits>

#include "problems/graph.hpp"

namespace gridcheck::bench {
namespace {

Arcs arcs_of(const Problem& problem, const Grid& grid, bool backwards) {
  Arcs arcs{.nodes = static_cast<int>(grid.cells()), .ends = {}, .costs = {}, .total = problem.total};
  const Instance instance{grid};
  const Graph graph(problem, instance);
  std::vector<std::array<int, 3>> steps;
  for (int node = 0; node < arcs.nodes; ++node) {
    graph.successors(node, [&](int next, Cost cost) {
      steps.push_back({backwards ? next : node, backwards ? node : next, static_cast<int>(cost)});
    });
  }
  if (backwards) std::ranges::sort(steps);
  for (const auto [tail, head, cost] : steps) {
    arcs.ends.emplace_back(tail, head);
    arcs.costs.push_back(cost);
    arcs.all_cost_one &= cost == 1;
  }
  arcs.all_cost_one &= problem.total == Total::sum;
  if (moves_of(problem).has_diagonals()) {
    const auto [straight, diagonal] = lengths_of(problem);
    Cost lightest = std::numeric_limits<Value>::max();
    for (const Value value : grid.values())
      lightest = std::min(lightest, problem.step({value, value}).value_or(lightest));
    arcs.octile = {grid.cols(), lightest * straight, lightest * diagonal};
  }
  return arcs;
}

}  // namespace

std::function<Answer(const Instance&)> peer(GraphSearch (*library)(const Arcs&), const Problem& problem,
                                            const Grid& grid) {
  const bool backwards = has_many_starts(problem);
  return [&problem, backwards, search = library(arcs_of(problem, grid, backwards))](const Instance& in) -> Answer {
    const auto node = [&](Cell cell) { return static_cast<int>(in.grid.index(cell)); };
    if (backwards) return search({node(in.to), 0, in.grid.values().data()});
    const Answer start = problem.start(in, in.from);
    const Answer rest = start ? search({node(in.from), node(in.to), nullptr}) : std::nullopt;
    return rest ? Answer{extend(problem.total, *start, *rest)} : std::nullopt;
  };
}

}  // namespace gridcheck::bench
