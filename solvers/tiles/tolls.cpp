// `obstacles` and `arrows`: every step is allowed, and the cell that it leaves decides whether it is paid for.
#include "problems/cells.hpp"
#include "solvers/tiles/search.hpp"
#include "solvers/tiles/tiles.hpp"

namespace gridcheck::solvers::tiles {
namespace {

struct Rubble {
  Word open;

  static Rubble of(const Packer& pack, Window cells) { return {pack.equal(cells, open_cell)}; }
  Moves free() const { return Moves::any_way_from(open); }
  Moves paid() const { return ~free(); }
};

struct Signposts {
  Moves along;

  static Signposts of(const Packer& pack, Window cells) {
    Moves along{};
    for (const Direction direction : {Direction::right, Direction::left, Direction::down}) {
      along[direction] = pack.equal(cells, arrow(direction));
    }
    along[Direction::up] = ~along.any_way();
    return {along};
  }
  Moves free() const { return along; }
  Moves paid() const { return Moves::any_way_from(every_cell); }  // Paying for a free move finds nothing vacant.
};

template <Terrain T>
Cost fewest_tolls(const Packer& pack, const Instance& in, Route* route) {
  return *with_tiling<SquareTile>(in.grid.shape(), [&]<class Tile>(const Tiling<Tile>& tiling) {
    Viewer<Tile> view(in.grid);
    const auto survey = [&](Cell corner) { return Survey<T>{every_cell, T::of(pack, view(corner))}; };
    return fewest_paid_moves(tiling, survey, in.from, OneGoal{tiling.spot_of(in.to)}, route);
  });
}

}  // namespace

// A route leaves each of its cells but the last.
Answer obstacles(const Packer& pack, const Instance& in, Route* route) {
  return fewest_tolls<Rubble>(pack, in, route) + (in.grid[in.to] == wall_cell ? 1 : 0);
}

Answer arrows(const Packer& pack, const Instance& in, Route* route) { return fewest_tolls<Signposts>(pack, in, route); }

}  // namespace gridcheck::solvers::tiles
