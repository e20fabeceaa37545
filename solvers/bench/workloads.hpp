// The grids that the solvers are timed on.
#pragma once

#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "gridcheck/problem.hpp"

namespace gridcheck::bench {

/// Decides which targets apply. The `other` inputs have none but not to be much slower than the textbook.
enum class Kind { random, open, worst, other };

/// One way to make a grid of `side` squared cells, for any side.
struct Pattern {
  std::string name;
  Kind kind;
  std::function<Instance(int side, int seed)> make;
};

std::vector<Pattern> patterns_for(const Problem& problem);

/// A grid, and the pairs of ends to solve it for.
struct Map {
  Instance instance;
  std::vector<std::pair<Cell, Cell>> ends;
};

/// Several grids or several ends, so that no branch predictor learns a search by heart.
struct Workload {
  std::string name;
  Kind kind;
  std::function<std::vector<Map>()> make;
};

/// `count` grids of a pattern, with the seeds from 1 on.
std::vector<Map> maps_of(const Pattern& pattern, int side, int count);

/// The patterns at the sizes that the targets name, and the published maps or, in their absence, stand-ins.
std::vector<Workload> workloads_for(const Problem& problem);

}  // namespace gridcheck::bench
