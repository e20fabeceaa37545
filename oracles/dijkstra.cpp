// One vertex for each cell and one edge for each allowed step. One more vertex, the source, has an edge to every cell
// where a route may start, so that a single search serves any start rule.
#include <algorithm>
#include <limits>
#include <utility>
#include <vector>

#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/dijkstra_shortest_paths.hpp>

#include "oracles/oracles.hpp"
#include "problems/rules.hpp"

namespace gridcheck::oracles {
namespace {

struct Edge {
  Cost cost;
};

using Vertex = std::uint32_t;
using Graph = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, Edge, boost::no_property, Vertex,
                                                 std::uint32_t>;

constexpr Cost unreached = std::numeric_limits<Cost>::max();

Graph graph_of(const Problem& problem, const Instance& instance, Vertex source) {
  const Grid& grid = instance.grid;
  std::vector<std::pair<Vertex, Vertex>> ends;
  std::vector<Edge> edges;
  ends.reserve(4 * std::size_t{source});
  edges.reserve(4 * std::size_t{source});
  const auto add = [&](Vertex from, Cell to, Answer cost) {
    if (!cost) return;
    if (problem.total == Total::sum && *cost < 0) {
      throw InputError("the rules of " + problem.name + " give a negative cost, which cannot be summed along a route");
    }
    ends.emplace_back(from, static_cast<Vertex>(grid.index(to)));
    edges.push_back({*cost});
  };
  for (Vertex vertex = 0; vertex < source; ++vertex) {
    const Cell cell = grid.cell(vertex);
    for (const Direction direction : directions) {
      add(vertex, neighbour(cell, direction), step_cost(problem, grid, cell, direction));
    }
  }
  for (Vertex vertex = 0; vertex < source; ++vertex) {
    add(source, grid.cell(vertex), problem.start(instance, grid.cell(vertex)));
  }
  return {boost::edges_are_sorted, ends.begin(), ends.end(),
          edges.begin(),           source + 1,   static_cast<std::uint32_t>(ends.size())};
}

}  // namespace

Answer dijkstra(const Problem& problem, const Instance& instance, Route* route) {
  const Grid& grid = instance.grid;
  const auto source = static_cast<Vertex>(grid.cells());
  const Graph graph = graph_of(problem, instance, source);

  std::vector<Cost> distance(source + 1);
  std::vector<Vertex> previous(source + 1);
  const auto index = boost::get(boost::vertex_index, graph);
  // "Zero" is what the combine function leaves unchanged. Under max, Boost's default of 0 would hide negative heights.
  const Cost zero = problem.total == Total::sum ? 0 : std::numeric_limits<Cost>::min();
  boost::dijkstra_shortest_paths(
      graph, source,
      boost::weight_map(boost::get(&Edge::cost, graph))
          .distance_map(boost::make_iterator_property_map(distance.begin(), index))
          .predecessor_map(boost::make_iterator_property_map(previous.begin(), index))
          .distance_combine([&](Cost so_far, Cost step) { return extend(problem.total, so_far, step); })
          .distance_zero(zero)
          .distance_inf(unreached));

  Answer best;
  Vertex goal = source;
  for (Vertex vertex = 0; vertex < source; ++vertex) {
    if (distance[vertex] < best.value_or(unreached) && problem.goal(instance, grid.cell(vertex))) {
      best = distance[vertex];
      goal = vertex;
    }
  }
  if (route != nullptr) {
    route->clear();
    for (Vertex vertex = goal; vertex != source; vertex = previous[vertex]) route->push_back(grid.cell(vertex));
    std::ranges::reverse(*route);
  }
  return best;
}

}  // namespace gridcheck::oracles
