#include <algorithm>
#include <numeric>
#include <tuple>

#include "properties/planted/searches.hpp"

namespace gridcheck::planted {
namespace {

using Steps = std::vector<std::pair<int, Cost>>;

Steps steps_from(const Terrain& terrain, int vertex) {
  Steps steps;
  terrain.steps(vertex, [&](int next, Cost cost) { steps.emplace_back(next, cost); });
  return steps;
}

}  // namespace

Answer greedy_walk(const Terrain& terrain) {
  std::vector<char> seen(terrain.size());
  Cost cost = terrain.start_cost(terrain.from()).value();
  for (int vertex = terrain.from(); vertex != terrain.to();) {
    seen[vertex] = 1;
    std::pair best{unreached, 0};
    terrain.steps(vertex, [&](int next, Cost step) {
      if (seen[next] == 0) best = std::min(best, {step, next});
    });
    if (best.first == unreached) return std::nullopt;
    cost = terrain.extend(cost, best.first);
    vertex = best.second;
  }
  return cost;
}

// The recursion is on a stack of its own, so that the only fault is the cache: what a cell is worth gets remembered
// although the cells then on the stack were out of bounds.
Answer cached_depth_first(const Terrain& terrain) {
  const Answer start = terrain.start_cost(terrain.from());
  if (!start || terrain.from() == terrain.to()) return start;
  std::vector<Cost> onward = terrain.costs();
  std::vector<char> entered(terrain.size());
  onward[terrain.to()] = 0;
  entered[terrain.to()] = entered[terrain.from()] = 1;
  for (std::vector<int> stack{terrain.from()}; !stack.empty();) {
    const int vertex = stack.back();
    const Steps steps = steps_from(terrain, vertex);
    const auto fresh = std::ranges::find_if(steps, [&](const auto& step) { return entered[step.first] == 0; });
    if (fresh != steps.end()) {
      entered[stack.emplace_back(fresh->first)] = 1;
      continue;
    }
    for (const auto& [next, cost] : steps) {
      if (onward[next] != unreached) onward[vertex] = std::min(onward[vertex], terrain.extend(onward[next], cost));
    }
    stack.pop_back();
  }
  return onward[terrain.from()] == unreached ? Answer{} : terrain.extend(*start, onward[terrain.from()]);
}

// Right, in the end. But a cell is expanded again when it is reached at the same cost, so on a plateau it walks
// every route.
Answer reopening_depth_first(const Terrain& terrain) {
  std::vector<Cost> costs = terrain.costs();
  std::vector<char> on_stack(terrain.size());
  std::vector<std::pair<int, Steps>> stack;
  const auto enter = [&](int vertex, Cost cost) {
    if (on_stack[vertex] != 0 || cost > costs[vertex]) return;
    costs[vertex] = cost;
    on_stack[vertex] = 1;
    stack.emplace_back(vertex, steps_from(terrain, vertex));
  };
  for (terrain.starts(enter); !stack.empty();) {
    auto& [vertex, steps] = stack.back();
    if (steps.empty()) {
      on_stack[vertex] = 0;
      stack.pop_back();
      continue;
    }
    const auto [next, cost] = steps.back();
    steps.pop_back();
    enter(next, terrain.extend(costs[vertex], cost));
  }
  return terrain.answer(costs);
}

Answer sweeps(const Terrain& terrain, int most_rounds) {
  std::vector<Cost> costs = terrain.costs();
  terrain.starts([&](int vertex, Cost cost) { costs[vertex] = cost; });
  std::vector<Cost> swept = terrain.costs();  // The cost at which each cell last passed it on.
  const auto relax = [&](int vertex) {
    if (std::exchange(swept[vertex], costs[vertex]) == costs[vertex]) return;
    terrain.steps(
        vertex, [&](int next, Cost step) { costs[next] = std::min(costs[next], terrain.extend(costs[vertex], step)); });
  };
  for (int round = 0; round < most_rounds && swept != costs; ++round) {
    for (int vertex = 0; vertex < terrain.size(); ++vertex) relax(vertex);
    for (int vertex = terrain.size(); vertex-- > 0;) relax(vertex);
  }
  return terrain.answer(costs);
}

Answer union_find(const Terrain& terrain) {
  std::vector<std::tuple<Cost, int, int>> edges;
  for (int vertex = 0; vertex < terrain.size(); ++vertex) {
    terrain.steps(vertex, [&](int next, Cost there) {
      terrain.steps(next, [&](int other, Cost back) {
        if (other == vertex && vertex < next) edges.emplace_back(std::max(there, back), vertex, next);
      });
    });
  }
  std::ranges::sort(edges);
  std::vector<int> parent(terrain.size());
  std::iota(parent.begin(), parent.end(), 0);
  const auto root = [&](int vertex) {
    while (parent[vertex] != vertex) vertex = parent[vertex] = parent[parent[vertex]];
    return vertex;
  };
  Cost level = terrain.start_cost(terrain.from()).value();
  for (const auto& [cost, a, b] : edges) {
    if (root(terrain.from()) == root(terrain.to())) break;
    level = std::max(level, cost);
    parent[root(a)] = root(b);
  }
  return level;
}

Answer bisect_level(const Terrain& terrain, Cost highest) {
  const auto joined_at = [&](Cost level) {
    std::vector<char> wet(terrain.size());
    std::vector<int> shore;
    const auto reach = [&](int vertex, Cost cost) {
      if (cost <= level && std::exchange(wet[vertex], 1) == 0) shore.push_back(vertex);
    };
    reach(terrain.from(), terrain.start_cost(terrain.from()).value());
    for (std::size_t i = 0; i < shore.size() && wet[terrain.to()] == 0;) terrain.steps(shore[i++], reach);
    return wet[terrain.to()] != 0;
  };
  Cost low = 0;
  for (Cost high = highest; low < high;) {
    const Cost middle = std::midpoint(low, high);
    if (joined_at(middle)) {
      high = middle;
    } else {
      low = middle + 1;
    }
  }
  return low;
}

}  // namespace gridcheck::planted
