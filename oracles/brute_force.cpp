// The definition of the answer, run as it stands. No cost is negative, so a best route never needs a cell twice.
#include <bitset>
#include <cassert>

#include "oracles/oracles.hpp"
#include "problems/graph.hpp"

namespace gridcheck::oracles {
namespace {

using Visited = std::bitset<brute_force_cells>;

/// The least cost of every way to finish a route that has come to `vertex` at a cost of `so_far`.
Answer finish(const Graph& graph, int vertex, Cost so_far, Visited visited) {
  if (graph.is_goal(vertex)) return so_far;
  visited[vertex] = true;
  Answer best;
  graph.successors(
      vertex, [&](int next) { return !visited[next]; },
      [&](int next, Cost step) { best = better(best, finish(graph, next, graph.extend(so_far, step), visited)); });
  return best;
}

}  // namespace

Answer brute_force(const Problem& problem, const Instance& instance) {
  assert(instance.grid.cells() <= brute_force_cells);
  Answer best;
  const Graph graph(problem, instance);
  graph.starts([&](int start, Cost cost) { best = better(best, finish(graph, start, cost, {})); });
  return best;
}

}  // namespace gridcheck::oracles
