// A route whose dearest step is at most some level exists exactly when a flood that takes only such steps reaches the
// goal. That can only turn from false to true as the level rises, so the least such level is found by bisection.
#include <algorithm>
#include <cassert>
#include <limits>
#include <numeric>
#include <vector>

#include "oracles/oracles.hpp"
#include "problems/rules.hpp"

namespace gridcheck::oracles {
namespace {

/// What one flood shows about the answer.
struct Flood {
  bool reached_goal = false;
  Cost dearest_taken = std::numeric_limits<Cost>::min();  ///< The same flood needs no higher level than this.
  Answer cheapest_refused;                                ///< No flood gets any further below this level.
};

Flood flood(const Problem& problem, const Instance& instance, const Route& starts, Cost level) {
  const Grid& grid = instance.grid;
  Flood result;
  std::vector<char> wet(grid.cells());
  std::vector<Cell> shore;
  const auto enter = [&](Cell cell, Answer cost) {
    if (!cost) return;
    if (*cost > level) {
      result.cheapest_refused = better(result.cheapest_refused, cost);
    } else {
      result.dearest_taken = std::max(result.dearest_taken, *cost);
      wet[grid.index(cell)] = 1;
      shore.push_back(cell);
    }
  };
  for (const Cell start : starts) enter(start, problem.start(instance, start));
  while (!shore.empty() && !result.reached_goal) {
    const Cell cell = shore.back();
    shore.pop_back();
    result.reached_goal = problem.goal(instance, cell);
    for (const Direction direction : directions) {
      const Cell next = neighbour(cell, direction);
      if (grid.contains(next) && wet[grid.index(next)] == 0) enter(next, step_cost(problem, grid, cell, direction));
    }
  }
  return result;
}

}  // namespace

Answer flood_fill(const Problem& problem, const Instance& instance) {
  assert(problem.total == Total::max);
  Route starts;
  for (std::int64_t index = 0; index < instance.grid.cells(); ++index) {
    if (problem.start(instance, instance.grid.cell(index))) starts.push_back(instance.grid.cell(index));
  }
  const Flood deluge = flood(problem, instance, starts, std::numeric_limits<Cost>::max());
  if (!deluge.reached_goal) return std::nullopt;

  // The answer lies in [low, high]. Both move to costs that really occur, which spares most of the 64 halvings.
  Cost low = std::numeric_limits<Cost>::min();
  Cost high = deluge.dearest_taken;
  while (low < high) {
    const Flood trial = flood(problem, instance, starts, std::midpoint(low, high));
    if (trial.reached_goal) {
      high = trial.dearest_taken;
    } else {
      low = trial.cheapest_refused.value();
    }
  }
  return high;
}

}  // namespace gridcheck::oracles
