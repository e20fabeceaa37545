// The fewest steps between two cells when only some moves are allowed: `hill`, and the routes of `swim` and `effort`.
#pragma once

#include "solvers/tiles/compass.hpp"
#include "solvers/tiles/search.hpp"

namespace gridcheck::solvers::tiles {

struct Footpaths {
  Moves allowed;
  const Moves* towards;

  Moves free() const { return allowed & *towards; }
  Moves paid() const { return allowed & ~*towards; }
};

/// `allowed(corner)` gives the moves of the tile whose first cell that is.
template <class Tile, class Allowed>
Answer shortest_walk(const Tiling<Tile>& tiling, Allowed allowed, Cell from, Cell to, Route* route) {
  const Compass<Tile> compass(to);
  const auto survey = [&](Cell corner) {
    return Survey<Footpaths>{every_cell, {allowed(corner), &compass.towards(corner)}};
  };
  const Answer steps_away = fewest_paid_moves(tiling, survey, from, OneGoal{tiling.spot_of(to)}, route);
  return route_length(manhattan_distance(from, to), steps_away);
}

}  // namespace gridcheck::solvers::tiles
