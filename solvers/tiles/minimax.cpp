// `swim` and `effort`: the lowest level at which floods from the two ends meet, found by bisection.
//
// Bisection alone would flood the grid 32 times. But a level that is too low keeps its water for the next trial, and
// it is found out as soon as the smaller flood runs dry; and the bounds jump to costs that really occur.
#include <algorithm>
#include <array>
#include <cstdlib>
#include <limits>

#include "solvers/tiles/flood.hpp"
#include "solvers/tiles/tiles.hpp"
#include "solvers/tiles/walk.hpp"

namespace gridcheck::solvers::tiles {
namespace {

/// The levels from `low` to `high`, both included.
struct Levels {
  Cost low;
  Cost high;
};

/// The moves of a tile that some level opens. Each of the `same` levels opens just the same.
struct Sluices {
  Moves open;
  Levels same;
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

/// Runs the floods in turns at `level`, and returns `bounds` narrowed to one side of it.
template <class Tile, class SluicesAt>
Levels try_level(const Tiling<Tile>& tiling, std::array<Flood<Tile>, 2>& floods, SluicesAt& sluices_at, Cost level,
                 Levels bounds) {
  Cost needed = bounds.low;  // The lowest level that would have done all that this one has so far.
  for (int turn = 0;; turn = 1 - turn) {
    const std::optional<int> tile = floods[turn].next(level);
    if (!tile) {
      for (Flood<Tile>& flood : floods) flood.keep();
      return {floods[turn].still_up_to() + 1, bounds.high};
    }
    const Cell corner = tiling.cell_of({*tile, every_cell});
    const auto [open, same] = sluices_at(corner, level);
    needed = std::max(needed, same.low);
    floods[turn].spread(*tile, corner, open & tiling.on_grid(corner), same.high);
    // Water gets onto a cell that is too high, though never off it. Meeting there does not count.
    if ((floods[0].wet(*tile) & floods[1].wet(*tile) & open.any_way()) != 0) {
      for (Flood<Tile>& flood : floods) flood.undo();
      return {bounds.low, needed};
    }
  }
}

/// The answer, which lies within `bounds`. Of the best routes, `route` receives one with the fewest steps.
template <class Tile, class SluicesAt>
Cost lowest_level(const Tiling<Tile>& tiling, const Instance& in, Levels bounds, SluicesAt sluices_at, Route* route) {
  if (bounds.low < bounds.high) {
    std::array floods{Flood(tiling, in.from, in.to), Flood(tiling, in.to, in.from)};
    // The lower bound is often the answer, so it goes first. After that, a level that is too high wastes its water, so
    // a run of those aims ever lower: at 1/2 of the range, then 1/4, 1/16, 1/256. No run is then longer than six.
    bounds = try_level(tiling, floods, sluices_at, bounds.low, bounds);
    for (int halvings = 1; bounds.low < bounds.high;) {
      const Cost level = bounds.low + ((bounds.high - bounds.low) >> halvings);
      bounds = try_level(tiling, floods, sluices_at, level, bounds);
      halvings = bounds.high <= level ? 2 * halvings : 1;
    }
  }
  const auto allowed = [&](Cell corner) { return sluices_at(corner, bounds.high).open; };
  if (route) shortest_walk(tiling, allowed, in.from, in.to, route);
  return bounds.high;
}

}  // namespace

// A cell may be left if it is under water. The goal is never left, but the lower bound takes care of it.
Answer swim(const Packer& pack, const Instance& in, Route* route) {
  const Levels bounds{std::max(in.grid[in.from], in.grid[in.to]),
                      direct_route_cost(in, [](Value, Value entered) { return Cost{entered}; })};
  return with_tiling<SquareTile>(in.grid.shape(), [&]<class Tile>(const Tiling<Tile>& tiling) {
    Viewer<Tile> view(in.grid);
    const auto sluices_at = [&](Cell corner, Cost level) {
      const Cut cut = pack.cut_heights(view(corner), level);
      return Sluices{Moves::any_way_from(cut.within), {cut.highest_within, cut.lowest_beyond - 1}};
    };
    return lowest_level(tiling, in, bounds, sluices_at, route);
  });
}

Answer effort(const Packer& pack, const Instance& in, Route* route) {
  const Levels bounds{0,
                      direct_route_cost(in, [](Value left, Value entered) { return std::abs(Cost{entered} - left); })};
  return with_tiling<SquareTile>(in.grid.shape(), [&]<class Tile>(const Tiling<Tile>& tiling) {
    StepViewer<Tile> steps(in.grid);
    const auto sluices_at = [&](Cell corner, Cost level) {
      Levels same{0, std::numeric_limits<Cost>::max()};
      const Moves open = steps(corner, [&](Window left, Window entered) {
        const Cut cut = pack.cut_gaps(left, entered, level);
        same = {std::max(same.low, cut.highest_within), std::min(same.high, cut.lowest_beyond - 1)};
        return cut.within;
      });
      return Sluices{open, same};
    };
    return lowest_level(tiling, in, bounds, sluices_at, route);
  });
}

}  // namespace gridcheck::solvers::tiles
