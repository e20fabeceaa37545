// The definition of the answer, run as it stands. No step lowers a route's cost, so a best route never needs a cell
// twice, and a route that already costs as much as the best one can be given up.
#include <bitset>
#include <cassert>

#include "oracles/oracles.hpp"
#include "problems/graph.hpp"

namespace gridcheck::oracles {
namespace {

using Visited = std::bitset<64>;

/// Lowers `best` by every way to finish a route that has come to `vertex` at a cost of `so_far`.
void finish(const Graph& graph, int vertex, Cost so_far, Visited visited, Answer& best) {
  if (best && *best <= so_far) return;
  if (graph.is_goal(vertex)) best = so_far;
  visited[vertex] = true;
  graph.successors(
      vertex, [&](int next) { return !visited[next]; },
      [&](int next, Cost step) { finish(graph, next, graph.extend(so_far, step), visited, best); });
}

}  // namespace

Answer brute_force(const Problem& problem, const Instance& instance) {
  assert(instance.grid.cells() <= brute_force_cells(problem));
  Answer best;
  const Graph graph(problem, instance);
  graph.starts([&](int start, Cost cost) { finish(graph, start, cost, {}, best); });
  return best;
}

}  // namespace gridcheck::oracles
