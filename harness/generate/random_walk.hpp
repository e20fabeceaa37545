// Walks that leave a tree. One walker, with different biases, draws snakes, spirals, mazes, combs and nearly straight
// lines.
#pragma once

#include <array>
#include <optional>
#include <utility>
#include <vector>

#include "harness/generate/random.hpp"
#include "problems/geometry.hpp"

namespace gridcheck {

struct WalkBias {
  std::array<int, directions.size()> liking{1, 1, 1, 1};
  int straight = 1;       ///< How much more it likes to go on as before.
  int hug = 1;            ///< How much more it likes a cell for each side that is already closed.
  bool strict = false;    ///< It always takes what it likes best.
  bool spaced = false;    ///< It never comes beside its own trail, which leaves room for a wall.
  bool lingering = true;  ///< It joins the goal as late as it can.
  int branching = 0;      ///< How often, in percent, it goes on from an earlier cell, which leaves many dead ends.
  bool apart = false;     ///< If it is spaced, it does not touch its own trail at a corner either.
};

WalkBias random_bias(Random& random);

/// Sweeps to and fro from the top-left corner, along the rows or along the columns: the longest route there is.
WalkBias snake_bias(bool along_rows, bool spaced);

/// The tree that a walk leaves.
class Walk {
 public:
  struct Visit {
    Cell cell;
    int parent;  ///< An index into `visits()`; the first visit is its own parent.
    int length;  ///< The number of cells on the way here.
  };

  /// Walks from `from` until there is nowhere left to go, keeping off `goal`.
  Walk(Shape shape, Cell from, std::optional<Cell> goal, const WalkBias& bias, Random& random);

  /// A tree that was made in another way.
  explicit Walk(std::vector<Visit> visits) : bias_{.lingering = true}, visits_(std::move(visits)) {}

  /// Parents come before their children.
  const std::vector<Visit>& visits() const { return visits_; }

  /// The route along the tree to a place near `goal`, and from there straight to it.
  Route route_to(Cell goal) const;

  /// A route along the tree with as near to `length` cells as there is.
  Route route_of_length(int length, Random& random) const;

 private:
  Route route_to_visit(int visit) const;

  WalkBias bias_;
  std::vector<Visit> visits_;
};

}  // namespace gridcheck
