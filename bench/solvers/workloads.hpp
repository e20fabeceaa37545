// The grids that the solvers are timed on.
#pragma once

#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "gridcheck/problem.hpp"

namespace gridcheck::bench {

/// One way to make a grid of `side` squared cells, for any side.
struct Pattern {
  std::string name;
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
  std::function<std::vector<Map>()> make;
};

/// `count` grids of a pattern, with the seeds from 1 on.
std::vector<Map> maps_of(const Pattern& pattern, int side, int count);

/// The patterns at the sizes that the targets name, and the published maps or, in their absence, stand-ins.
std::vector<Workload> workloads_for(const Problem& problem);

// Corridors one cell wide leave a word-parallel search nothing to do in parallel. Each of these winds through a square,
// with one cell of wall between its turns.
Route snake_across(int side);
Route snake_down(int side);
Route spiral_in(int side);

/// Diagonals of single steps, with a turn at every cell.
Route zigzag(int side);

/// A square in which `corridor` is the way to go from end to end.
Instance walled_in(const Problem& problem, int side, const Route& corridor);

// Generated grids that take the place of the published ones where those are absent.
Grid city_blocks();    ///< For the streets of Berlin.
Grid perfect_maze();   ///< For maze512-1-0.
Grid rolling_hills();  ///< For the Colorado terrain.

}  // namespace gridcheck::bench
