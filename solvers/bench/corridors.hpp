// Corridors one cell wide, which leave a word-parallel search nothing to do in parallel.
#pragma once

#include "gridcheck/problem.hpp"

namespace gridcheck::bench {

// Each winds through a square, with one cell of wall between its turns.
Route snake_across(int side);
Route snake_down(int side);
Route spiral_in(int side);

/// Diagonals of single steps, with a turn at every cell.
Route zigzag(int side);

/// A square in which `corridor` is the way to go from end to end.
Instance walled_in(const Problem& problem, int side, const Route& corridor);

}  // namespace gridcheck::bench
