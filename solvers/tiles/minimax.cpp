// `swim` and `effort`: the lowest threshold at which floods from the two ends meet, found by bisection.
//
// Bisection alone would flood the grid 32 times. Three things make it cheaper. A threshold is known to be too low as
// soon as the smaller flood stops growing. Both floods then keep what they reached for the next trial. And the bounds
// jump to costs that really occur.
#include <algorithm>
#include <array>
#include <cstdlib>
#include <limits>

#include "solvers/tiles/fewest_steps.hpp"
#include "solvers/tiles/incremental_flood.hpp"
#include "solvers/tiles/solvers.hpp"

namespace gridcheck::solvers::tiles {
namespace {

/// The thresholds from `low` to `high`, both included.
struct Thresholds {
  Cost low;
  Cost high;
};

/// The moves of a tile that some threshold opens. Each of the `same` thresholds opens just the same.
struct OpenMoves {
  Moves open;
  Thresholds same;
};

/// A first upper bound: the largest `cost(left, entered)` on the route that goes along one row and then one column.
template <class StepCost>
Cost direct_route_cost(const Instance& in, StepCost cost) {
  Cell cell = in.from;
  Cost worst = cost(in.grid[cell], in.grid[cell]);
  const auto walk = [&](int& coordinate, int end) {
    for (const int step = coordinate < end ? 1 : -1; coordinate != end;) {
      const Value left = in.grid[cell];
      coordinate += step;
      worst = std::max(worst, cost(left, in.grid[cell]));
    }
  };
  walk(cell.col, in.to.col);
  walk(cell.row, in.to.row);
  return worst;
}

/// Runs the floods in turns at `threshold`, and returns `bounds` narrowed to one side of it.
template <class Tile, class OpenMovesAt>
Thresholds try_threshold(const Tiling<Tile>& tiling, std::array<Flood<Tile>, 2>& floods, OpenMovesAt& open_moves_at,
                         Cost threshold, Thresholds bounds) {
  Cost needed = bounds.low;  // The lowest threshold that would have done all that this one has so far.
  for (int turn = 0;; turn = 1 - turn) {
    const std::optional<int> tile = floods[turn].next(threshold);
    if (!tile) {
      for (Flood<Tile>& flood : floods) flood.keep();
      return {floods[turn].still_up_to() + 1, bounds.high};
    }
    const Cell corner = tiling.cell_of({*tile, every_cell});
    const auto [open, same] = open_moves_at(corner, threshold);
    needed = std::max(needed, same.low);
    floods[turn].spread(*tile, corner, open & tiling.on_grid(corner), same.high);
    // A flood gets onto a cell that is too high, though never off it. Meeting there does not count.
    if ((floods[0].reached(*tile) & floods[1].reached(*tile) & open.any_way()) != 0) {
      for (Flood<Tile>& flood : floods) flood.undo();
      return {bounds.low, needed};
    }
  }
}

/// The answer, which lies within `bounds`. Of the best routes, `route` receives one with the fewest steps.
template <class Tile, class OpenMovesAt>
Cost lowest_threshold(const Tiling<Tile>& tiling, const Instance& in, Thresholds bounds, OpenMovesAt open_moves_at,
                      Route* route) {
  if (bounds.low < bounds.high) {
    std::array floods{Flood(tiling, in.from, in.to), Flood(tiling, in.to, in.from)};
    // A trial that is too high is rolled back, so they aim low: at the lower bound, which is often the answer, and then
    // at 1/65536 of the range, 1/256, 1/16, 1/4 and 1/2. Each that is too high goes one step back down that ladder.
    for (int halvings = 32; bounds.low < bounds.high;) {
      const Cost threshold = bounds.low + ((bounds.high - bounds.low) >> halvings);
      bounds = try_threshold(tiling, floods, open_moves_at, threshold, bounds);
      halvings = bounds.high <= threshold ? 2 * halvings : std::max(halvings / 2, 1);
    }
  }
  const auto allowed = [&](Cell corner) { return open_moves_at(corner, bounds.high).open; };
  if (route) fewest_steps(tiling, allowed, in.from, in.to, route);
  return bounds.high;
}

}  // namespace

// A cell may be left if it is within the threshold. The goal is never left, but the lower bound takes care of it.
Answer swim(const Packer& pack, const Instance& in, Route* route) {
  const Thresholds bounds{std::max(in.grid[in.from], in.grid[in.to]),
                          direct_route_cost(in, [](Value, Value entered) { return Cost{entered}; })};
  return with_tiling<SquareTile>(in.grid.shape(), [&]<class Tile>(const Tiling<Tile>& tiling) {
    WindowReader<Tile> view(in.grid);
    const auto open_moves_at = [&](Cell corner, Cost threshold) {
      const Partition partition = pack.partition_heights(view(corner), threshold);
      return OpenMoves{Moves::any_way_from(partition.within), {partition.highest_within, partition.lowest_beyond - 1}};
    };
    return lowest_threshold(tiling, in, bounds, open_moves_at, route);
  });
}

Answer effort(const Packer& pack, const Instance& in, Route* route) {
  const Thresholds bounds{
      0, direct_route_cost(in, [](Value left, Value entered) { return std::abs(Cost{entered} - left); })};
  return with_tiling<SquareTile>(in.grid.shape(), [&]<class Tile>(const Tiling<Tile>& tiling) {
    StepWindowReader<Tile> steps(in.grid);
    const auto open_moves_at = [&](Cell corner, Cost threshold) {
      Thresholds same{0, std::numeric_limits<Cost>::max()};
      const Moves open = steps(corner, [&](Window left, Window entered) {
        const Partition partition = pack.partition_gaps(left, entered, threshold);
        same = {std::max(same.low, partition.highest_within), std::min(same.high, partition.lowest_beyond - 1)};
        return partition.within;
      });
      return OpenMoves{open, same};
    };
    return lowest_threshold(tiling, in, bounds, open_moves_at, route);
  });
}

}  // namespace gridcheck::solvers::tiles
