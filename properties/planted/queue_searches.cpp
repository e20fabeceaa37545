#include <array>
#include <deque>

#include "properties/planted/searches.hpp"

namespace gridcheck::planted {
namespace {

/// First in, first out. A cell is queued whenever `worth_it(new cost, known cost)`.
template <class WorthIt>
Answer in_arrival_order(const Terrain& terrain, const WorthIt& worth_it) {
  std::vector<Cost> costs = terrain.costs();
  std::vector<char> queued(terrain.size());
  std::deque<int> queue;
  const auto reach = [&](int vertex, Cost cost) {
    if (!worth_it(cost, costs[vertex])) return;
    costs[vertex] = cost;
    if (std::exchange(queued[vertex], 1) == 0) queue.push_back(vertex);
  };
  for (terrain.starts(reach); !queue.empty(); queue.pop_front()) {
    const int vertex = queue.front();
    queued[vertex] = 0;
    terrain.steps(vertex, [&](int next, Cost step) { reach(next, terrain.extend(costs[vertex], step)); });
  }
  return terrain.answer(costs);
}

}  // namespace

Answer visit_once(const Terrain& terrain) {
  return in_arrival_order(terrain, [](Cost, Cost known) { return known == unreached; });
}

Answer relax_again(const Terrain& terrain) { return in_arrival_order(terrain, std::less<>()); }

Answer two_levels(const Terrain& terrain, bool skip_stale) {
  std::vector<Cost> costs = terrain.costs();
  Cost level = terrain.start_cost(terrain.from()).value_or(unreached);
  if (level == unreached) return std::nullopt;
  std::array<std::vector<int>, 2> queues{{{terrain.from()}, {}}};  // This level's and the next one's.
  for (costs[terrain.from()] = level; !queues[0].empty(); std::swap(queues[0], queues[1]), ++level) {
    while (!queues[0].empty()) {
      const int vertex = queues[0].back();
      queues[0].pop_back();
      if (skip_stale && costs[vertex] < level) continue;
      costs[vertex] = level;
      terrain.steps(vertex, [&](int next, Cost step) {
        if (level + step >= costs[next]) return;
        costs[next] = level + step;
        queues[step].push_back(next);
      });
    }
  }
  return terrain.answer(costs);
}

Answer counted_levels(const Terrain& terrain, bool late_count) {
  std::vector<char> seen(terrain.size());
  std::vector<int> queue;
  const auto reach = [&](int vertex, Cost) {
    if (std::exchange(seen[vertex], 1) == 0) queue.push_back(vertex);
  };
  terrain.starts(reach);
  Cost level = 0;
  for (std::size_t head = 0, level_end = queue.size(); head < queue.size(); ++head) {
    // The first cell of a level is what tells that the level has begun.
    if (late_count && queue[head] == terrain.to()) return level;
    if (head == level_end) {
      ++level;
      level_end = queue.size();
    }
    if (queue[head] == terrain.to()) return level;
    terrain.steps(queue[head], reach);
  }
  return std::nullopt;
}

Answer meet_in_the_middle(const Terrain& terrain) {
  const std::array ends{terrain.from(), terrain.to()};
  if (terrain.grid().values()[ends[0]] != 0 || terrain.grid().values()[ends[1]] != 0) return std::nullopt;
  if (ends[0] == ends[1]) return 0;
  std::array costs{terrain.costs(), terrain.costs()};
  std::array<std::deque<int>, 2> queues{{{ends[0]}, {ends[1]}}};
  costs[0][ends[0]] = costs[1][ends[1]] = 0;
  Answer met;
  for (int side = 0; !met && !queues[side].empty(); queues[side].pop_front(), side = 1 - side) {
    const int vertex = queues[side].front();
    terrain.steps(vertex, [&](int next, Cost) {
      if (costs[1 - side][next] != unreached) met = better(met, costs[side][vertex] + 1 + costs[1 - side][next]);
      if (costs[side][next] != unreached) return;
      costs[side][next] = costs[side][vertex] + 1;
      queues[side].push_back(next);
    });
  }
  return met;
}

Answer in_ring_buffer(const Terrain& terrain, int capacity) {
  std::vector<Cost> costs = terrain.costs();
  std::vector<int> ring(capacity);
  int tail = 0;
  const auto reach = [&](int vertex, Cost cost) {
    if (costs[vertex] != unreached) return;
    costs[vertex] = cost;
    ring[tail++ % capacity] = vertex;
  };
  terrain.starts(reach);
  for (int head = 0; head < tail; ++head) {
    const int vertex = ring[head % capacity];
    terrain.steps(vertex, [&](int next, Cost step) { reach(next, costs[vertex] + step); });
  }
  return terrain.answer(costs);
}

Answer Stamped::operator()(const Terrain& terrain) {
  if (restamp_same_size_ || std::ssize(marks_) != terrain.size()) ++stamp_;
  marks_.resize(terrain.size());
  std::deque<std::pair<int, Cost>> queue;
  const auto reach = [&](int vertex, Cost cost) {
    if (std::exchange(marks_[vertex], stamp_) != stamp_) queue.emplace_back(vertex, cost);
  };
  for (terrain.starts(reach); !queue.empty(); queue.pop_front()) {
    const Cost cost = queue.front().second;
    if (queue.front().first == terrain.to()) return cost;
    terrain.steps(queue.front().first, [&](int next, Cost step) { reach(next, cost + step); });
  }
  return std::nullopt;
}

}  // namespace gridcheck::planted
