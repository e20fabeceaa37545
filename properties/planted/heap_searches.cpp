#include <array>
#include <cstdlib>
#include <functional>
#include <queue>
#include <tuple>

#include "properties/planted/searches.hpp"

namespace gridcheck::planted {
namespace {

template <class... Parts>
using Heap = std::priority_queue<std::tuple<Parts...>, std::vector<std::tuple<Parts...>>, std::greater<>>;

template <class Queue>
auto pop(Queue& heap) {
  auto top = heap.top();
  heap.pop();
  return top;
}

/// Closes each cell when it is popped, in the order of a key that `next_key(key, cost, step, next)` carries along.
template <class NextKey>
Answer best_first(const Terrain& terrain, const NextKey& next_key) {
  std::vector<char> closed(terrain.size());
  Heap<Cost, Cost, int> heap;
  terrain.starts([&](int vertex, Cost cost) { heap.emplace(cost, cost, vertex); });
  while (!heap.empty()) {
    const auto entry = pop(heap);
    const int vertex = std::get<2>(entry);
    if (vertex == terrain.to()) return std::get<1>(entry);
    if (std::exchange(closed[vertex], 1) != 0) continue;
    terrain.steps(vertex, [&](int next, Cost step) {
      const Cost cost = terrain.extend(std::get<1>(entry), step);
      if (closed[next] == 0) heap.emplace(next_key(std::get<0>(entry), cost, step, next), cost, next);
    });
  }
  return std::nullopt;
}

Cost manhattan(const Terrain& terrain, int a, int b) {
  const Cell first = terrain.grid().cell(a);
  const Cell second = terrain.grid().cell(b);
  return std::abs(first.row - second.row) + std::abs(first.col - second.col);
}

}  // namespace

Answer dijkstra(const Terrain& terrain) {
  return best_first(terrain, [](Cost, Cost cost, Cost, int) { return cost; });
}

Answer ordered_by_sum(const Terrain& terrain) {
  return best_first(terrain, [](Cost key, Cost, Cost step, int) { return key + step; });
}

Answer fewest_moves(const Terrain& terrain) {
  return best_first(terrain, [](Cost key, Cost, Cost, int) { return key + 1; });
}

Answer a_star(const Terrain& terrain, int weight_percent) {
  return best_first(terrain, [&](Cost, Cost cost, Cost, int next) {
    return 100 * cost + weight_percent * manhattan(terrain, next, terrain.to());
  });
}

Answer closed_on_push(const Terrain& terrain) {
  std::vector<Cost> costs = terrain.costs();
  Heap<Cost, int> heap;
  const auto reach = [&](int vertex, Cost cost) {
    if (costs[vertex] == unreached) heap.emplace(costs[vertex] = cost, vertex);
  };
  terrain.starts(reach);
  while (!heap.empty()) {
    const int vertex = std::get<1>(pop(heap));
    terrain.steps(vertex, [&](int next, Cost step) { reach(next, terrain.extend(costs[vertex], step)); });
  }
  return terrain.answer(costs);
}

Answer a_star_from_both_ends(const Terrain& terrain) {
  const std::array ends{terrain.from(), terrain.to()};
  if (terrain.grid().values()[ends[0]] != 0 || terrain.grid().values()[ends[1]] != 0) return std::nullopt;
  std::array costs{terrain.costs(), terrain.costs()};
  std::array<Heap<Cost, int>, 2> heaps;
  for (const int side : {0, 1}) heaps[side].emplace(costs[side][ends[side]] = 0, ends[side]);
  for (int side = 0; !heaps[side].empty(); side = 1 - side) {
    const int vertex = std::get<1>(pop(heaps[side]));
    if (costs[1 - side][vertex] != unreached) return costs[0][vertex] + costs[1][vertex];
    terrain.steps(vertex, [&](int next, Cost step) {
      if (costs[side][vertex] + step >= costs[side][next]) return;
      costs[side][next] = costs[side][vertex] + step;
      heaps[side].emplace(costs[side][next] + manhattan(terrain, next, ends[1 - side]), next);
    });
  }
  return std::nullopt;
}

}  // namespace gridcheck::planted
