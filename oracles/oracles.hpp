// The plain answers that we trust. Each works from the problem's rules alone, and none shares a search with another.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "gridcheck/problem.hpp"

namespace gridcheck::oracles {

/// Boost.Graph's Dijkstra, for every problem. If `route` is not null, it receives one best route, or none.
/// Throws an InputError if a cost that is summed is negative, or if the answer overflows.
Answer dijkstra(const Problem& problem, const Instance& instance, Route* route = nullptr);

/// The least cost of a route to each cell, by the same search.
std::vector<Answer> distances(const Problem& problem, const Instance& instance);

/// Bisects the highest cost at which a flood joins the ends. Only for problems whose total is the maximum.
Answer flood_fill(const Problem& problem, const Instance& instance);

/// Walks every route that visits no cell twice. Only for grids of up to `brute_force_cells`.
Answer brute_force(const Problem& problem, const Instance& instance);

/// Diagonals make far more routes.
inline std::int64_t brute_force_cells(const Problem& problem) {
  return problem.rules.moves == MoveSet::eight ? 12 : 16;
}

struct Oracle {
  std::string_view name;   ///< For `--solver`.
  std::string_view title;  ///< For a sentence.
  std::string_view summary;
  bool (*applies)(const Problem&, Shape);
  Answer (*solve)(const Problem&, const Instance&);
};

/// All three. Dijkstra is first, and always applies.
std::span<const Oracle> all();

}  // namespace gridcheck::oracles
