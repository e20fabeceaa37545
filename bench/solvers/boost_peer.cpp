#include <algorithm>
#include <memory>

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

}  // namespace

GraphSearch boost_search(const Arcs& arcs) {
  const auto graph = std::make_shared<Graph>(boost::edges_are_sorted, arcs.ends.begin(), arcs.ends.end(),
                                             arcs.costs.begin(), arcs.nodes);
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
