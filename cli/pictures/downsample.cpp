#include "cli/pictures/downsample.hpp"

#include <algorithm>
#include <vector>

#include "problems/cell_values.hpp"
#include "problems/legend.hpp"

namespace gridcheck::cli {
namespace {

/// The first of the `cells` rows or columns that fall to a tile.
int first_of_tile(int tile, int tiles, int cells) { return static_cast<int>(std::int64_t{tile} * cells / tiles); }

/// The mean of the cells from `first` up to, but not including, the row and the column of `beyond`.
double mean(const Grid& grid, Cell first, Cell beyond) {
  std::int64_t sum = 0;
  for (int row = first.row; row < beyond.row; ++row) {
    for (int col = first.col; col < beyond.col; ++col) sum += grid(row, col);
  }
  return static_cast<double>(sum) / (beyond.row - first.row) / (beyond.col - first.col);
}

void replace_by_rank(Grid& tiles, int shades) {
  std::vector<Value> heights(tiles.values().begin(), tiles.values().end());
  std::ranges::sort(heights);
  heights.erase(std::unique(heights.begin(), heights.end()), heights.end());
  const std::int64_t highest = std::max<std::int64_t>(std::ssize(heights) - 1, 1);
  for (Value& tile : tiles.values()) {
    const std::int64_t rank = std::ranges::lower_bound(heights, tile) - heights.begin();
    tile = static_cast<Value>((rank * (shades - 1) + highest / 2) / highest);
  }
}

}  // namespace

Grid shade(const Problem& problem, const Grid& grid, Shape most, int shades) {
  Grid tiles({std::min(grid.rows(), most.rows), std::min(grid.cols(), most.cols)});
  const auto corner = [&](int row, int col) {
    return Cell{first_of_tile(row, tiles.rows(), grid.rows()), first_of_tile(col, tiles.cols(), grid.cols())};
  };
  const int scale = legend_of(problem).has_walls ? shades - 1 : 1;
  for (int row = 0; row < tiles.rows(); ++row) {
    for (int col = 0; col < tiles.cols(); ++col) {
      tiles(row, col) = legend_of(problem).has_arrows
                            ? grid[corner(row, col)] - arrow(Direction::right)
                            : static_cast<Value>(mean(grid, corner(row, col), corner(row + 1, col + 1)) * scale);
    }
  }
  if (legend_of(problem).has_heights()) replace_by_rank(tiles, shades);
  return tiles;
}

}  // namespace gridcheck::cli
