// A grid reduced to what the eye can take in: a bounded number of tiles, each in one of a few shades.
#pragma once

#include "gridcheck/problem.hpp"

namespace gridcheck::cli {

/// A grid of at most `most` tiles, each holding a shade from 0 to `shades - 1`. Small grids have a tile for each cell.
///
/// Walls are shaded by their share of the tile. Heights are shaded by rank, so that one huge height does not flatten
/// the rest. Arrows have no mean, so a tile has shade 0 to 3 for the arrow of its first cell.
Grid shade(const Problem& problem, const Grid& grid, Shape most, int shades);

}  // namespace gridcheck::cli
