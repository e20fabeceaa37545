// Ways to make one instance from another. The ends move with their cells; `InputSpace::mend` repairs the rest.
#pragma once

#include "gridcheck/problem.hpp"
#include "harness/generate/random.hpp"

namespace gridcheck {

/// `count` consecutive rows or columns.
struct Band {
  int first = 0;
  int count = 0;
};

/// Without those rows and columns, which must leave a cell. An end that is cut moves to a cell that stays.
Instance without(const Instance& instance, Band rows, Band cols);

/// Without one cell from each row, along a crooked line that prefers cells equal to a neighbour. Needs two columns.
Instance without_seam(const Instance& instance, Random& random);

/// With one column twice.
Instance with_column_doubled(const Instance& instance, int col);

/// Rows become columns. Arrows turn too.
Instance transposed(const Problem& problem, const Instance& instance);

/// Left becomes right. Arrows turn too.
Instance mirrored(const Problem& problem, const Instance& instance);

/// Top becomes bottom. Arrows turn too.
Instance flipped(const Problem& problem, const Instance& instance);

/// Replaces each value by its rank. Equal values are ranked in reading order.
void rank(Grid& grid);

/// Moves the cells of a random rectangle by one step, which shifts a piece of wall or corridor as a whole.
void slide(Grid& grid, Random& random);

/// Changes one cell to a value of `range` that is likely to matter: another cell's, or one close to its own.
/// Now and then it is `wall`, if that is given.
void nudge(Grid& grid, Range range, Random& random, std::optional<Value> wall = {});

}  // namespace gridcheck
