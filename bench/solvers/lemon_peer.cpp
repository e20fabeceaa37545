#include <algorithm>
#include <memory>

#include <lemon/bfs.h>
#include <lemon/dijkstra.h>
#include <lemon/static_graph.h>

#include "bench/solvers/peers.hpp"

namespace gridcheck::bench {
namespace {

using Graph = lemon::StaticDigraph;
using Costs = Graph::ArcMap<int>;
using NoParents = lemon::NullMap<Graph::Node, Graph::Arc>;

struct Maximum : lemon::DijkstraDefaultOperationTraits<int> {
  static int plus(int so_far, int step) { return std::max(so_far, step); }
};

using Bfs = lemon::Bfs<Graph>::SetPredMap<NoParents>::Create;
using Dijkstra = lemon::Dijkstra<Graph, Costs>::SetPredMap<NoParents>::Create;
using Minimax = Dijkstra::SetOperationTraits<Maximum>::Create;

struct Network {
  Graph graph;
  Costs costs{graph};
  NoParents no_parents;
};

/// One algorithm object serves every query, so its maps are allocated only once.
template <class Algorithm>
GraphSearch reusing(const std::shared_ptr<Network>& network, const std::shared_ptr<Algorithm>& algorithm) {
  algorithm->predMap(network->no_parents);
  return [held = std::pair{network, algorithm}](const Query& query) -> Answer {
    Algorithm& search = *held.second;
    search.init();
    search.addSource(Graph::node(query.source));
    while (!search.emptyQueue()) {
      const Graph::Node node = search.processNextNode();
      if (query.goal(Graph::index(node))) return search.dist(node);
    }
    return std::nullopt;
  };
}

}  // namespace

GraphSearch lemon_search(const Arcs& arcs) {
  const auto network = std::make_shared<Network>();
  network->graph.build(arcs.nodes, arcs.ends.begin(), arcs.ends.end());
  if (arcs.all_cost_one) return reusing(network, std::make_shared<Bfs>(network->graph));
  for (int arc = 0; arc < network->graph.arcNum(); ++arc) network->costs[Graph::arc(arc)] = arcs.costs[arc];
  if (arcs.total == Total::sum) return reusing(network, std::make_shared<Dijkstra>(network->graph, network->costs));
  return reusing(network, std::make_shared<Minimax>(network->graph, network->costs));
}

}  // namespace gridcheck::bench
