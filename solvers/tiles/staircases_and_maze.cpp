// `staircases` and `maze`: walls are never vacant, and only the steps away from the goal are paid for.
#include <cstdlib>

#include "problems/cell_values.hpp"
#include "solvers/tiles/hadlock.hpp"
#include "solvers/tiles/solvers.hpp"
#include "solvers/tiles/zero_one_bfs.hpp"

namespace gridcheck::solvers::tiles {
namespace {

struct StaircaseMoves {
  const Moves* towards;

  Moves free() const { return {{every_cell, every_cell, (*towards)[Direction::down], (*towards)[Direction::up]}}; }
  Moves paid() const { return ~free(); }
};

struct MazeMoves {
  const Moves* towards;

  Moves free() const { return *towards; }
  Moves paid() const { return ~free(); }
};

template <MoveCosts T, class PreferredTile>
Answer steps_away(const Packer& pack, const Instance& in, Route* route) {
  return with_tiling<PreferredTile>(in.grid.shape(), [&]<class Tile>(const Tiling<Tile>& tiling) {
    const GoalDirections<Tile> goal_directions(in.to);
    WindowReader<Tile> view(in.grid);
    const auto pack_tile = [&](Cell corner) {
      return PackedTile<T>{pack.equal(view(corner), open_cell), {&goal_directions.towards(corner)}};
    };
    return fewest_paid_moves(tiling, pack_tile, in.from, OneGoal{tiling.locate(in.to)}, route);
  });
}

}  // namespace

// A level spreads along the floors, so a tile is one long row.
Answer staircases(const Packer& pack, const Instance& in, Route* route) {
  return route_length(std::abs(in.to.row - in.from.row), steps_away<StaircaseMoves, RowTile>(pack, in, route));
}

Answer maze(const Packer& pack, const Instance& in, Route* route) {
  return route_length(manhattan_distance(in.from, in.to), steps_away<MazeMoves, SquareTile>(pack, in, route));
}

}  // namespace gridcheck::solvers::tiles
