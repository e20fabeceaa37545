#include "cli/pictures/downsample.hpp"

#include <algorithm>
#include <vector>

#include "problems/cell_values.hpp"
#include "problems/legend.hpp"

namespace gridcheck::cli {
namespace {

/// The first of the `cells` rows or columns that fall to a tile.
int first_of_tile(int tile, int tiles, int cells) { return static_cast<int>(std::int64_t{tile} * cells / tiles); }

/// The mean of the cells from `first` up to, but not including, the row and the column of `beyond`. Cells of
/// `wall` are left out, unless they are the most.
double mean(const Grid& grid, Cell first, Cell beyond, std::optional<Value> wall) {
  std::int64_t sum = 0;
  std::int64_t count = 0;
  for (int row = first.row; row < beyond.row; ++row) {
    for (int col = first.col; col < beyond.col; ++col) {
      if (grid(row, col) != wall) sum += grid(row, col), ++count;
    }
  }
  const bool is_mostly_wall = 2 * count < Shape{beyond.row - first.row, beyond.col - first.col}.cells();
  return is_mostly_wall ? wall.value() : static_cast<double>(sum) / static_cast<double>(count);
}

/// If there is a `wall`, the last shade is kept for it.
void replace_by_rank(Grid& tiles, int shades, std::optional<Value> wall) {
  std::vector<Value> heights(tiles.values().begin(), tiles.values().end());
  std::erase(heights, wall);
  std::ranges::sort(heights);
  heights.erase(std::unique(heights.begin(), heights.end()), heights.end());
  const std::int64_t highest = std::max<std::int64_t>(std::ssize(heights) - 1, 1);
  for (Value& tile : tiles.values()) {
    const std::int64_t rank = std::ranges::lower_bound(heights, tile) - heights.begin();
    tile = tile == wall ? shades - 1 : static_cast<Value>((rank * (shades - (wall ? 2 : 1)) + highest / 2) / highest);
  }
}

}  // namespace

Grid shade(const Problem& problem, const Grid& grid, Shape most, int shades) {
  Grid tiles({std::min(grid.rows(), most.rows), std::min(grid.cols(), most.cols)});
  const auto corner = [&](int row, int col) {
    return Cell{first_of_tile(row, tiles.rows(), grid.rows()), first_of_tile(col, tiles.cols(), grid.cols())};
  };
  const std::optional<Value> wall = legend_of(problem).has_weights() ? legend_of(problem).wall : std::nullopt;
  const int scale = legend_of(problem).has_walls ? shades - 1 : 1;
  for (int row = 0; row < tiles.rows(); ++row) {
    for (int col = 0; col < tiles.cols(); ++col) {
      tiles(row, col) = legend_of(problem).has_arrows
                            ? grid[corner(row, col)] - arrow(Direction::right)
                            : static_cast<Value>(mean(grid, corner(row, col), corner(row + 1, col + 1), wall) * scale);
    }
  }
  if (legend_of(problem).has_heights()) replace_by_rank(tiles, shades, wall);
  return tiles;
}

}  // namespace gridcheck::cli
