// `obstacles` and `arrows`: every step is allowed, and the cell that it leaves decides whether it is paid for.
#include "problems/cell_values.hpp"
#include "solvers/tiles/solvers.hpp"
#include "solvers/tiles/zero_one_bfs.hpp"

namespace gridcheck::solvers::tiles {
namespace {

struct ObstacleMoves {
  Word open;

  static ObstacleMoves of(const Packer& pack, Window cells) { return {pack.equal(cells, open_cell)}; }
  Moves free() const { return Moves::any_way_from(open); }
  Moves paid() const { return ~free(); }
};

struct ArrowMoves {
  Moves along;

  static ArrowMoves of(const Packer& pack, Window cells) {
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

template <MoveCosts T>
Cost fewest_paid_steps(const Packer& pack, const Instance& in, Route* route) {
  return *with_tiling<SquareTile>(in.grid.shape(), [&]<class Tile>(const Tiling<Tile>& tiling) {
    WindowReader<Tile> view(in.grid);
    const auto pack_tile = [&](Cell corner) { return PackedTile<T>{every_cell, T::of(pack, view(corner))}; };
    return fewest_paid_moves(tiling, pack_tile, in.from, OneGoal{tiling.locate(in.to)}, route);
  });
}

}  // namespace

// A route leaves each of its cells but the last.
Answer obstacles(const Packer& pack, const Instance& in, Route* route) {
  return fewest_paid_steps<ObstacleMoves>(pack, in, route) + (in.grid[in.to] == wall_cell ? 1 : 0);
}

Answer arrows(const Packer& pack, const Instance& in, Route* route) {
  return fewest_paid_steps<ArrowMoves>(pack, in, route);
}

}  // namespace gridcheck::solvers::tiles
