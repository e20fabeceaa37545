// Short cuts for a search whose whole frontier is one cell or in one tile, where a queue and its levels are pure
// overhead.
#pragma once

#include <bit>

#include "solvers/tiles/tile_cache.hpp"

namespace gridcheck::solvers::tiles {

/// Moves `front` on for as long as it has exactly one way to go and is not on a goal. Returns the steps paid for.
///
/// It must be the only way out of the cells that have been reached: then each step is forced, and its distance final.
/// A straight stretch within a tile is taken in one slide.
template <class Tile, MoveCosts T, class Goals, class ParentRecord>
[[gnu::flatten, gnu::noinline]] Cost follow_corridor(const Tiling<Tile> tiling, TileCache<Tile, T>& cache, Goals goals,
                                                     ParentRecord& parents, TileCells& front) {
  TileState<T>* const states = cache.states();
  TileCells at = front;
  Cost paid_steps = 0;

  // The cells of the front's tile from which a move in `direction` leads to a vacant cell.
  const auto exits = [&](Direction direction) {
    const TileState<T>& state = states[at.tile];
    const Word facing_vacant = Tile::step(state.vacant, opposite(direction)) |
                               Tile::cross(states[tiling.beside(at.tile, direction)].vacant, opposite(direction));
    return facing_vacant & (state.costs.free()[direction] | state.costs.paid()[direction]);
  };

  const auto advance = [&](auto ahead) {
    TileState<T>& state = states[at.tile];
    if ((at.cells & exits(ahead)) == 0) return false;
    // Only the first cell need look behind it: each later one has the stretch itself there.
    const Direction aside = sideways(ahead) ? Direction::down : Direction::right;
    const Word choices = exits(aside) | exits(opposite(aside)) | (exits(opposite(ahead)) & at.cells);
    const Word forced = exits(ahead) & ~choices & ~goals(at.tile, state.costs);
    if ((at.cells & forced) == 0) return false;

    Word stretch = at.cells | Tile::step(at.cells, ahead);
    const bool is_long = (stretch & forced) != at.cells;  // A single step is not worth a slide and a count.
    if (is_long) stretch = Tile::slide(stretch, forced & ~Tile::edge(ahead), ahead);
    const Word paid = stretch & forced & state.costs.paid()[ahead] & ~state.costs.free()[ahead];
    paid_steps += is_long ? std::popcount(paid) : paid != 0;
    state.vacant &= ~stretch;
    parents.note(at.tile, stretch & ~at.cells, ahead);
    if (const Word stop = stretch & ~forced) {
      at.cells = stop;
    } else {
      at = {tiling.beside(at.tile, ahead), Tile::cross(stretch, ahead)};
      states[at.tile].vacant &= ~at.cells;
      parents.note(at.tile, at.cells, ahead);
      cache.cover(at.tile);
    }
    return true;
  };

  cache.cover(at.tile);
  for (bool moved = true; moved;) {
    moved = false;
    each_direction([&](auto ahead) {
      while (advance(ahead)) moved = true;
    });
  }
  front = at;
  return paid_steps;
}

/// Takes `front`, which is the whole frontier, through each level that stays in its tile and meets no goal. Returns how
/// many those were.
template <class Tile, MoveCosts T, class Goals, class ParentRecord>
Cost cross_tile(const Tiling<Tile>& tiling, TileCache<Tile, T>& cache, Goals goals, ParentRecord& parents,
                TileCells& front) {
  cache.cover(front.tile);
  TileState<T>& state = cache.states()[front.tile];
  const Moves free = state.costs.free();
  const Moves paid = state.costs.paid();
  Word stops = goals(front.tile, state.costs);
  each_direction([&](auto direction) {
    stops |= Tile::cross(cache.states()[tiling.beside(front.tile, direction)].vacant, opposite(direction));
  });
  for (Cost levels = 0;; ++levels) {
    const Word cells = Tile::fill(front.cells, free, state.vacant);
    const Word next = Tile::spread(cells, paid) & state.vacant & ~cells;
    if ((cells & stops) != 0 || next == 0) return levels;
    parents.note_fill(front.tile, front.cells, free, cells);
    parents.note_step(front.tile, cells, paid, next);
    state.vacant &= ~(cells | next);
    front.cells = next;
  }
}

}  // namespace gridcheck::solvers::tiles
