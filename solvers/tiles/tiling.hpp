// How a grid is cut into tiles, and how the tiles are numbered.
#pragma once

#include <algorithm>
#include <bit>

#include "solvers/tiles/tile.hpp"

namespace gridcheck::solvers::tiles {

/// Some cells of one tile.
struct TileCells {
  int tile;
  Word cells;
};

/// Tiles are numbered row by row. A margin of tiles with no cells surrounds them, so that no step needs a bounds check.
/// One tile between two rows is the margin of both.
template <class Tile>
class Tiling {
 public:
  explicit Tiling(Shape grid) : grid_(grid), stride_((grid.cols - 1) / Tile::cols + 2) {}

  // A band is a row of tiles. These count the margin.
  int bands() const { return (grid_.rows - 1) / Tile::rows + 3; }
  int tiles_per_band() const { return stride_; }
  int size() const { return bands() * stride_; }

  /// How many tiles hold cells.
  int inner_size() const { return (bands() - 2) * (stride_ - 1); }

  TileCells locate(Cell cell) const {
    return {(cell.row / Tile::rows + 1) * stride_ + cell.col / Tile::cols,
            Word{1} << (cell.row % Tile::rows * Tile::cols + cell.col % Tile::cols)};
  }

  /// The inverse of `locate`. Of several cells, it gives the first.
  Cell cell_of(TileCells place) const {
    const int bit = std::countr_zero(place.cells);
    return {(place.tile / stride_ - 1) * Tile::rows + bit / Tile::cols,
            place.tile % stride_ * Tile::cols + bit % Tile::cols};
  }

  int beside(int tile, Direction direction) const {
    const Cell offset = neighbour({0, 0}, direction);
    return tile + offset.row * stride_ + offset.col;
  }

  /// Of the tile whose first cell is `corner`, the cells that lie above `row`.
  static Word above(Cell corner, int row) { return Tile::first_rows(std::clamp(row - corner.row, 0, Tile::rows)); }

  /// Of the tile whose first cell is `corner`, the cells that lie left of `col`.
  static Word left_of(Cell corner, int col) { return Tile::first_cols(std::clamp(col - corner.col, 0, Tile::cols)); }

  /// Of the tile whose first cell is `corner`, the moves that do not step off the grid.
  Moves on_grid(Cell corner) const {
    return {{left_of(corner, grid_.cols - 1), ~left_of(corner, 1), above(corner, grid_.rows - 1), ~above(corner, 1)}};
  }

  /// Calls `body(corner, cells)` for each tile of a band but the margin, with those of its cells that are in the grid.
  template <class Body>
  void each_tile_of(int band, Body body) const {
    if (band == 0 || band == bands() - 1) return;
    Cell corner{(band - 1) * Tile::rows, 0};
    const Word rows = above(corner, grid_.rows);
    for (; corner.col + Tile::cols < grid_.cols; corner.col += Tile::cols) body(corner, rows);
    body(corner, rows & left_of(corner, grid_.cols));
  }

 private:
  Shape grid_;
  int stride_;
};

/// Returns `solve(tiling)`, in the `Preferred` tiles unless the grid is a strip that would leave them mostly empty.
template <class Preferred, class Solve>
auto with_tiling(Shape grid, Solve solve) {
  const Tiling<Preferred> preferred(grid);
  const Tiling<RowTile> by_rows(grid);
  const Tiling<ColumnTile> by_columns(grid);
  if (preferred.size() <= 2 * std::min(by_rows.size(), by_columns.size())) return solve(preferred);
  return by_rows.size() <= by_columns.size() ? solve(by_rows) : solve(by_columns);
}

}  // namespace gridcheck::solvers::tiles
