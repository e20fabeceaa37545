// Hadlock's reweighting: count only the steps that lead away from the goal.
//
// Each step away must be undone by a step back, so a route's length is the distance between its ends plus twice its
// steps away. That makes half of all steps free, and a search with a level for each step becomes one with very few.
#pragma once

#include <array>

#include "solvers/tiles/tiling.hpp"

namespace gridcheck::solvers::tiles {

/// The length of a route whose ends are `distance` apart, if there is a route.
constexpr Answer route_length(int distance, Answer steps_away) {
  return steps_away ? Answer{distance + 2 * *steps_away} : std::nullopt;
}

/// For each tile, the moves that lead towards a goal.
///
/// A tile is before, level with or past the goal's tile along each axis, so nine sets of moves serve them all.
template <class Tile>
class GoalDirections {
 public:
  explicit GoalDirections(Cell goal)
      : goal_corner_{goal.row - goal.row % Tile::rows, goal.col - goal.col % Tile::cols} {
    using Cells = Tiling<Tile>;
    for (const int row : {goal_corner_.row - Tile::rows, goal_corner_.row, goal_corner_.row + Tile::rows}) {
      for (const int col : {goal_corner_.col - Tile::cols, goal_corner_.col, goal_corner_.col + Tile::cols}) {
        const Cell corner{row, col};
        towards_[region(corner)] = {{Cells::left_of(corner, goal.col), ~Cells::left_of(corner, goal.col + 1),
                                     Cells::above(corner, goal.row), ~Cells::above(corner, goal.row + 1)}};
      }
    }
  }

  /// For the tile whose first cell is `corner`.
  const Moves& towards(Cell corner) const { return towards_[region(corner)]; }

 private:
  static int side(int at, int goal) { return (at >= goal ? 1 : 0) + (at > goal ? 1 : 0); }
  int region(Cell corner) const { return 3 * side(corner.row, goal_corner_.row) + side(corner.col, goal_corner_.col); }

  Cell goal_corner_;
  std::array<Moves, 9> towards_;
};

}  // namespace gridcheck::solvers::tiles
