// What a user would pick instead: Boost.Graph and LEMON, each given every advantage.
//
// The graph is built beforehand, compact, with 32-bit costs. The search keeps no parents and stops at the goal. It is
// BFS where all steps cost 1, and it runs backwards where there are many starts. With diagonals it is Boost's A*, and
// its sums have 64 bits.
#pragma once

#include <functional>
#include <optional>
#include <utility>
#include <vector>

#include "gridcheck/problem.hpp"

namespace gridcheck::bench {

/// A problem's steps on one grid, as arcs between the indices of cells, in the order of their tails.
struct Arcs {
  int nodes = 0;
  std::vector<std::pair<int, int>> ends;
  std::vector<int> costs;
  bool all_cost_one = true;
  Total total = Total::sum;

  /// With diagonals: the cost between two nodes on open ground of the lightest cells. Boost then runs A*.
  struct Octile {
    int cols;
    Cost straight;
    Cost diagonal;
  };
  std::optional<Octile> octile{};
};

/// The least cost from `source` to a node that is `goal`.
struct Query {
  int source;
  int target;
  const Value* heights;  ///< If not null, every foot of this hill is a goal, in place of `target`.

  bool goal(int node) const { return heights ? heights[node] == 0 : node == target; }
};

using GraphSearch = std::function<Answer(const Query&)>;

GraphSearch boost_search(const Arcs& arcs);
GraphSearch lemon_search(const Arcs& arcs);

/// Builds a library's graph for `grid`, and returns a solver for any ends in that grid. No cost may be negative.
std::function<Answer(const Instance&)> peer(GraphSearch (*library)(const Arcs&), const Problem& problem,
                                            const Grid& grid);

}  // namespace gridcheck::bench
