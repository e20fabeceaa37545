// Optimizations that look sound, and are on most grids.
#pragma once

#include <functional>
#include <queue>

#include "properties/planted/shelf.hpp"

namespace gridcheck::planted {

void add_shortcuts(Shelf& shelf);

// Searches that leave something out.
Answer in_row_window(const Terrain& terrain, int rows_kept);
Answer in_box_around_ends(const Terrain& terrain, int margin);
Answer never_back_to_a(const Terrain& terrain);
Answer from_nearest_starts(const Terrain& terrain, int most_starts);
Answer with_capped_chains(const Terrain& terrain);
Answer with_capped_frontier(const Terrain& terrain);

// Searches of a grid that was made simpler first.
Answer with_repeated_rows_merged(const Problem& problem, const Instance& instance);
Answer with_dead_end_tiles_filled(const Terrain& terrain, int side);
Answer with_corridors_contracted(const Terrain& terrain);
Answer with_regions_labelled(const Terrain& terrain);

// Lower bounds that are too high.
Answer stopping_at_barrier_bound(const Terrain& terrain);
Answer guided_by_missing_arrows(const Terrain& terrain, int side);
Answer starting_at_mean_slope(const Terrain& terrain);

// Quick ways to put the cells of a pool in order.
Answer flooded_in_radix_order(const Terrain& terrain);
Answer flooded_as_permutation(const Terrain& terrain);

/// Pairs of a key and a vertex, the lowest key first.
using VertexHeap = std::priority_queue<std::pair<Cost, int>, std::vector<std::pair<Cost, int>>, std::greater<>>;

/// A right Dijkstra, in which a step costs `price(vertex, next, cost)`, and is left out if that is nothing.
template <class Price>
Answer repriced(const Terrain& terrain, const Price& price) {
  std::vector<Cost> costs = terrain.costs();
  VertexHeap heap;
  const auto reach = [&](int vertex, Cost cost) {
    if (cost < costs[vertex]) heap.emplace(costs[vertex] = cost, vertex);
  };
  terrain.starts(reach);
  while (!heap.empty() && heap.top().second != terrain.to()) {
    const Cost cost = heap.top().first;
    const int vertex = heap.top().second;
    heap.pop();
    if (cost > costs[vertex]) continue;
    terrain.steps(vertex, [&](int next, Cost step) {
      if (const Answer paid = price(vertex, next, step)) reach(next, terrain.extend(cost, *paid));
    });
  }
  return terrain.answer(costs);
}

/// The same, over the steps for which `keep(vertex, next)` holds.
template <class Keep>
Answer pruned(const Terrain& terrain, const Keep& keep) {
  return repriced(terrain, [&](int vertex, int next, Cost step) { return keep(vertex, next) ? step : Answer{}; });
}

}  // namespace gridcheck::planted
