// The short cut for a search whose whole front is one cell, where a queue and its levels are pure overhead.
#pragma once

#include <bit>

#include "solvers/tiles/chart.hpp"

namespace gridcheck::solvers::tiles {

/// Moves `walker` on for as long as it has exactly one way to go and is not on a goal. Returns the steps paid for.
///
/// It must be the only way out of the cells that have been reached: then each step is forced, and its distance final.
/// A straight stretch within a tile is taken in one slide.
template <class Tile, Terrain T, class Goals, class Notes>
[[gnu::flatten, gnu::noinline]] Cost follow_corridor(const Tiling<Tile> tiling, Chart<Tile, T>& chart, Goals goals,
                                                     Notes& trail, Spot& walker) {
  Patch<T>* const patches = chart.patches();
  Spot at = walker;
  Cost paid_steps = 0;

  // The cells of the walker's tile from which a move in `direction` leads to a vacant cell.
  const auto exits = [&](Direction direction) {
    const Patch<T>& patch = patches[at.tile];
    const Word facing_vacant = Tile::step(patch.vacant, opposite(direction)) |
                               Tile::cross(patches[tiling.beside(at.tile, direction)].vacant, opposite(direction));
    return facing_vacant & (patch.terrain.free()[direction] | patch.terrain.paid()[direction]);
  };

  const auto advance = [&](auto ahead) {
    Patch<T>& patch = patches[at.tile];
    if ((at.cells & exits(ahead)) == 0) return false;
    // Only the first cell need look behind it: each later one has the stretch itself there.
    const Direction aside = sideways(ahead) ? Direction::down : Direction::right;
    const Word choices = exits(aside) | exits(opposite(aside)) | (exits(opposite(ahead)) & at.cells);
    const Word forced = exits(ahead) & ~choices & ~goals(at.tile, patch.terrain);
    if ((at.cells & forced) == 0) return false;

    const Word stretch = Tile::slide(at.cells, forced & ~Tile::edge(ahead), ahead);
    const Word tolls = stretch & forced & patch.terrain.paid()[ahead] & ~patch.terrain.free()[ahead];
    paid_steps += Tile::length(ahead) == 1 ? (tolls != 0) : std::popcount(tolls);
    patch.vacant &= ~stretch;
    trail.note(at.tile, stretch & ~at.cells, ahead);
    if (const Word stop = stretch & ~forced) {
      at.cells = stop;
    } else {
      at = {tiling.beside(at.tile, ahead), Tile::cross(stretch, ahead)};
      patches[at.tile].vacant &= ~at.cells;
      trail.note(at.tile, at.cells, ahead);
      chart.cover(at.tile);
    }
    return true;
  };

  chart.cover(at.tile);
  for (bool moved = true; moved;) {
    moved = false;
    each_direction([&](auto ahead) {
      while (advance(ahead)) moved = true;
    });
  }
  walker = at;
  return paid_steps;
}

}  // namespace gridcheck::solvers::tiles
