// The definition of the answer, run as it stands. No cost is negative, so a best route never needs a cell twice.
#include <bitset>
#include <cassert>

#include "oracles/oracles.hpp"
#include "problems/rules.hpp"

namespace gridcheck::oracles {
namespace {

using Visited = std::bitset<brute_force_cells>;

/// The least cost of every way to finish a route that has come to `cell` at a cost of `so_far`.
Answer finish(const Problem& problem, const Instance& instance, Cell cell, Cost so_far, Visited visited) {
  if (problem.goal(instance, cell)) return so_far;
  const Grid& grid = instance.grid;
  visited[grid.index(cell)] = true;
  Answer best;
  for (const Direction direction : directions) {
    const Cell next = neighbour(cell, direction);
    if (!grid.contains(next) || visited[grid.index(next)]) continue;
    if (const Answer step = step_cost(problem, grid, cell, direction)) {
      best = better(best, finish(problem, instance, next, extend(problem.total, so_far, *step), visited));
    }
  }
  return best;
}

}  // namespace

Answer brute_force(const Problem& problem, const Instance& instance) {
  assert(instance.grid.cells() <= brute_force_cells);
  Answer best;
  for (std::int64_t index = 0; index < instance.grid.cells(); ++index) {
    const Cell cell = instance.grid.cell(index);
    if (const Answer cost = problem.start(instance, cell)) {
      best = better(best, finish(problem, instance, cell, *cost, {}));
    }
  }
  return best;
}

}  // namespace gridcheck::oracles
