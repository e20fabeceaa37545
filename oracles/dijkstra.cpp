// One more vertex than the problem's graph has, the source, has an edge to every vertex where a route may start, so
// that a single search serves any start rule.
#include <algorithm>
#include <limits>
#include <utility>
#include <vector>

#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/dijkstra_shortest_paths.hpp>

#include "oracles/oracles.hpp"
#include "problems/graph.hpp"

namespace gridcheck::oracles {
namespace {

struct Edge {
  Cost cost;
};

using Vertex = std::uint32_t;
using BoostGraph = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, Edge, boost::no_property,
                                                      Vertex, std::uint32_t>;

constexpr Cost unreached = std::numeric_limits<Cost>::max();

BoostGraph boost_graph_of(const Problem& problem, const Graph& graph, Vertex source) {
  std::vector<std::pair<Vertex, Vertex>> ends;
  std::vector<Edge> edges;
  const std::size_t most_edges = (moves_of(problem).has_diagonals() ? 8 : 4) * std::size_t{source};
  ends.reserve(most_edges);
  edges.reserve(most_edges);
  const auto add = [&](Vertex from, Vertex to, Cost cost) {
    if (problem.total == Total::sum && cost < 0) {
      throw InputError("the rules of " + problem.name + " give a negative cost, which cannot be summed along a route");
    }
    ends.emplace_back(from, to);
    edges.push_back({cost});
  };
  for (int vertex = 0; vertex < graph.size(); ++vertex)
    graph.successors(vertex, [&](int next, Cost cost) { add(vertex, next, cost); });
  graph.starts([&](int start, Cost cost) { add(source, start, cost); });
  return {boost::edges_are_sorted, ends.begin(), ends.end(),
          edges.begin(),           source + 1,   static_cast<std::uint32_t>(ends.size())};
}

struct ShortestPaths {
  std::vector<Cost> distance;
  std::vector<Vertex> previous;
};

ShortestPaths shortest_paths(const Problem& problem, const Graph& graph) {
  const auto source = static_cast<Vertex>(graph.size());
  const BoostGraph compact = boost_graph_of(problem, graph, source);

  std::vector<Cost> distance(source + 1);
  std::vector<Vertex> previous(source + 1);
  const auto index = boost::get(boost::vertex_index, compact);
  // "Zero" is what the combine function leaves unchanged. Under max, Boost's default of 0 would hide negative heights.
  const Cost zero = problem.total == Total::sum ? 0 : std::numeric_limits<Cost>::min();
  boost::dijkstra_shortest_paths(
      compact, source,
      boost::weight_map(boost::get(&Edge::cost, compact))
          .distance_map(boost::make_iterator_property_map(distance.begin(), index))
          .predecessor_map(boost::make_iterator_property_map(previous.begin(), index))
          .distance_combine([&](Cost so_far, Cost step) { return graph.extend(so_far, step); })
          .distance_zero(zero)
          .distance_inf(unreached));
  return {std::move(distance), std::move(previous)};
}

}  // namespace

std::vector<Answer> distances(const Problem& problem, const Instance& instance) {
  const std::vector<Cost> distance = shortest_paths(problem, Graph(problem, instance)).distance;
  std::vector<Answer> answers(instance.grid.cells());
  for (std::size_t i = 0; i < answers.size(); ++i) answers[i] = distance[i] == unreached ? Answer{} : distance[i];
  return answers;
}

Answer dijkstra(const Problem& problem, const Instance& instance, Route* route) {
  const Graph graph(problem, instance);
  const auto source = static_cast<Vertex>(graph.size());
  const auto [distance, previous] = shortest_paths(problem, graph);
  Answer best;
  Vertex goal = source;
  for (Vertex vertex = 0; vertex < source; ++vertex) {
    if (distance[vertex] < best.value_or(unreached) && graph.is_goal(vertex)) {
      best = distance[vertex];
      goal = vertex;
    }
  }
  if (best == overflowed_cost)
    throw InputError("the rules of " + problem.name + " give a best route whose cost overflows 64 bits");
  if (route != nullptr) {
    route->clear();
    for (Vertex vertex = goal; vertex != source; vertex = previous[vertex]) route->push_back(graph.cell_of(vertex));
    std::ranges::reverse(*route);
  }
  return best;
}

}  // namespace gridcheck::oracles
