#include <array>

#include "oracles/oracles.hpp"

namespace gridcheck::oracles {

std::span<const Oracle> all() {
  static constexpr std::array oracles{
      Oracle{"dijkstra", "Dijkstra", "Boost.Graph Dijkstra, for every problem",
             [](const Problem&, Shape) { return true; },
             [](const Problem& problem, const Instance& instance) { return dijkstra(problem, instance); }},
      Oracle{"flood-fill", "flood fill", "binary search over flood fills, for the minimax problems",
             [](const Problem& problem, Shape) { return problem.total == Total::max; }, flood_fill},
      Oracle{"brute-force", "brute force", "every simple route, for grids of up to 16 cells, or 12 with diagonals",
             [](const Problem& problem, Shape shape) { return shape.cells() <= brute_force_cells(problem); },
             brute_force}};
  return oracles;
}

}  // namespace gridcheck::oracles
