// `staircases` and `maze`: walls are never vacant, and only the steps away from the goal are paid for.
#include <cstdlib>

#include "problems/cells.hpp"
#include "solvers/tiles/compass.hpp"
#include "solvers/tiles/search.hpp"
#include "solvers/tiles/tiles.hpp"

namespace gridcheck::solvers::tiles {
namespace {

struct Floors {
  const Moves* towards;

  Moves free() const { return {{every_cell, every_cell, (*towards)[Direction::down], (*towards)[Direction::up]}}; }
  Moves paid() const { return ~free(); }
};

struct Streets {
  const Moves* towards;

  Moves free() const { return *towards; }
  Moves paid() const { return ~free(); }
};

template <Terrain T, class PreferredTile>
Answer steps_away(const Packer& pack, const Instance& in, Route* route) {
  return with_tiling<PreferredTile>(in.grid.shape(), [&]<class Tile>(const Tiling<Tile>& tiling) {
    const Compass<Tile> compass(in.to);
    Viewer<Tile> view(in.grid);
    const auto survey = [&](Cell corner) {
      return Survey<T>{pack.equal(view(corner), open_cell), {&compass.towards(corner)}};
    };
    return fewest_paid_moves(tiling, survey, in.from, OneGoal{tiling.spot_of(in.to)}, route);
  });
}

}  // namespace

// A level spreads along the floors, so a tile is one long row.
Answer staircases(const Packer& pack, const Instance& in, Route* route) {
  return route_length(std::abs(in.to.row - in.from.row), steps_away<Floors, RowTile>(pack, in, route));
}

Answer maze(const Packer& pack, const Instance& in, Route* route) {
  return route_length(manhattan_distance(in.from, in.to), steps_away<Streets, SquareTile>(pack, in, route));
}

}  // namespace gridcheck::solvers::tiles
