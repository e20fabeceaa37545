#include <algorithm>
#include <limits>
#include <memory>

#include <boost/graph/astar_search.hpp>
#include <boost/graph/breadth_first_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/dijkstra_shortest_paths.hpp>

#include "bench/solvers/peers.hpp"

namespace gridcheck::bench {
namespace {

using Node = unsigned;
using Graph = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, int, boost::no_property, Node>;

/// Throwing from a visitor is the library's own way to stop early.
struct Arrived {
  Node node;
};

struct StopAtGoal {
  using event_filter = boost::on_examine_vertex;
  Query query;

  void operator()(Node node, const Graph& /*graph*/) const {
    if (query.goal(static_cast<int>(node))) throw Arrived{node};
  }
};

GraphSearch a_star(const std::shared_ptr<Graph>& graph, Arcs::Octile octile, int nodes) {
  return [graph, octile, distances = std::vector<Cost>(nodes), estimates = std::vector<Cost>(nodes),
          colours = std::vector<boost::default_color_type>(nodes)](const Query& query) mutable -> Answer {
    const Cell goal{query.target / octile.cols, query.target % octile.cols};
    const auto heuristic = [&](Node node) {
      const int down = std::abs(static_cast<int>(node) / octile.cols - goal.row);
      const int across = std::abs(static_cast<int>(node) % octile.cols - goal.col);
      return octile.straight * std::abs(down - across) + octile.diagonal * std::min(down, across);
    };
    const auto index = get(boost::vertex_index, *graph);
    try {
      boost::astar_search(*graph, query.source, heuristic, boost::make_astar_visitor(StopAtGoal{query}),
                          boost::dummy_property_map(), estimates.data(), distances.data(),
                          get(boost::edge_bundle, *graph), index, colours.data(), std::less<Cost>(), std::plus<Cost>(),
                          std::numeric_limits<Cost>::max(), Cost{0});
    } catch (const Arrived& arrived) {
      return distances[arrived.node];
    }
    return std::nullopt;
  };
}

}  // namespace

GraphSearch boost_search(const Arcs& arcs) {
  const auto graph = std::make_shared<Graph>(boost::edges_are_sorted, arcs.ends.begin(), arcs.ends.end(),
                                             arcs.costs.begin(), arcs.nodes);
  if (arcs.octile) return a_star(graph, *arcs.octile, arcs.nodes);
  return [graph, unweighted = arcs.all_cost_one, total = arcs.total,
          distances = std::vector<int>(arcs.nodes)](const Query& query) mutable -> Answer {
    const auto distance = boost::make_iterator_property_map(distances.begin(), get(boost::vertex_index, *graph));
    const auto dijkstra = [&](auto combine) {
      boost::dijkstra_shortest_paths(*graph, query.source,
                                     boost::weight_map(get(boost::edge_bundle, *graph))
                                         .distance_map(distance)
                                         .distance_combine(combine)
                                         .visitor(boost::make_dijkstra_visitor(StopAtGoal{query})));
    };
    try {
      if (unweighted) {
        distances[query.source] = 0;
        const auto count_steps = boost::record_distances(distance, boost::on_tree_edge());
        const auto visitor = boost::make_bfs_visitor(std::pair{count_steps, StopAtGoal{query}});
        boost::breadth_first_search(*graph, query.source, boost::visitor(visitor));
      } else if (total == Total::sum) {
        dijkstra(std::plus<int>());
      } else {
        dijkstra([](int so_far, int step) { return std::max(so_far, step); });
      }
    } catch (const Arrived& arrived) {
      return distances[arrived.node];
    }
    return std::nullopt;
  };
}

}  // namespace gridcheck::bench
