#include "harness/generate/grid_edits.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <vector>

#include "problems/legend.hpp"

namespace gridcheck {
namespace {

/// A grid of `shape` whose cells come from where `source` says, with its ends where `target` puts them.
template <class Source, class Target>
Instance remapped(const Instance& instance, Shape shape, const Source& source, const Target& target) {
  Grid grid(shape);
  grid.parameters() = instance.grid.parameters();
  for (int row = 0; row < shape.rows; ++row) {
    for (int col = 0; col < shape.cols; ++col) grid(row, col) = instance.grid[source(Cell{row, col})];
  }
  const auto inside = [&](Cell end) {
    return Cell{std::min(end.row, shape.rows - 1), std::min(end.col, shape.cols - 1)};
  };
  return {std::move(grid), inside(target(instance.from)), inside(target(instance.to))};
}

int before_cut(int index, Band band) { return index < band.first ? index : index + band.count; }
int after_cut(int index, Band band) { return index < band.first ? index : std::max(index - band.count, band.first); }

/// `turned` lists what right, left, down and up become.
Instance with_arrows_turned(const Problem& problem, Instance instance, const std::array<Direction, 4>& turned) {
  const Legend& legend = legend_of(problem);
  for (Value& value : instance.grid.values()) value = legend.turned(value, turned);
  return instance;
}

}  // namespace

Instance without(const Instance& instance, Band rows, Band cols) {
  return remapped(
      instance, {instance.grid.rows() - rows.count, instance.grid.cols() - cols.count},
      [&](Cell cell) {
        return Cell{before_cut(cell.row, rows), before_cut(cell.col, cols)};
      },
      [&](Cell cell) {
        return Cell{after_cut(cell.row, rows), after_cut(cell.col, cols)};
      });
}

Instance without_seam(const Instance& instance, Random& random) {
  const Grid& grid = instance.grid;
  std::vector<Band> seam;
  for (int row = 0, col = random.below(grid.cols()); row < grid.rows(); ++row) {
    std::array<int, 5> appeal{1, 2, 4, 2, 1};
    for (int i = 0; i < 5; ++i) {
      const int there = col + i - 2;
      const auto same = [&](int other) { return grid.contains({row, other}) && grid(row, other) == grid(row, there); };
      appeal[i] *= !grid.contains({row, there}) ? 0 : same(there - 1) || same(there + 1) ? 8 : 1;
    }
    col += random.weighted(appeal) - 2;
    seam.push_back({col, 1});
  }
  return remapped(
      instance, {grid.rows(), grid.cols() - 1},
      [&](Cell cell) {
        return Cell{cell.row, before_cut(cell.col, seam[cell.row])};
      },
      [&](Cell cell) {
        return Cell{cell.row, after_cut(cell.col, seam[cell.row])};
      });
}

Instance with_column_doubled(const Instance& instance, int col) {
  const Band copy{col, 1};
  return remapped(
      instance, {instance.grid.rows(), instance.grid.cols() + 1},
      [&](Cell cell) {
        return Cell{cell.row, after_cut(cell.col, copy)};
      },
      [&](Cell cell) {
        return Cell{cell.row, before_cut(cell.col, copy)};
      });
}

Instance transposed(const Problem& problem, const Instance& instance) {
  const auto swap = [](Cell cell) { return Cell{cell.col, cell.row}; };
  return with_arrows_turned(problem, remapped(instance, {instance.grid.cols(), instance.grid.rows()}, swap, swap),
                            {Direction::down, Direction::up, Direction::right, Direction::left});
}

Instance mirrored(const Problem& problem, const Instance& instance) {
  const auto across = [&](Cell cell) { return Cell{cell.row, instance.grid.cols() - 1 - cell.col}; };
  return with_arrows_turned(problem, remapped(instance, instance.grid.shape(), across, across),
                            {Direction::left, Direction::right, Direction::down, Direction::up});
}

Instance flipped(const Problem& problem, const Instance& instance) {
  return transposed(problem, mirrored(problem, transposed(problem, instance)));
}

void rank(Grid& grid) {
  std::vector<Value> order(grid.cells());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](Value index) { return grid.values()[index]; });
  for (Value place = 0; place < grid.cells(); ++place) grid.values()[order[place]] = place;
}

void slide(Grid& grid, Random& random) {
  const Shape size{random.magnitude(grid.rows()), random.magnitude(grid.cols())};
  const Cell corner = random.cell_in({grid.rows() - size.rows + 1, grid.cols() - size.cols + 1});
  const Direction direction = random.pick(directions);
  const Grid before = grid;
  for (Cell cell = corner; cell.row < corner.row + size.rows; ++cell.row) {
    for (cell.col = corner.col; cell.col < corner.col + size.cols; ++cell.col) {
      if (const Cell source = neighbour(cell, direction); grid.contains(source)) grid[cell] = before[source];
    }
  }
}

void nudge(Grid& grid, Range range, Random& random, std::optional<Value> wall) {
  const Cell cell = random.cell_in(grid.shape());
  if (wall && grid[cell] != wall && random.percent(25)) return void(grid[cell] = *wall);
  const Cell beside = neighbour(cell, random.pick(directions));
  std::int64_t value = grid[random.percent(50) && grid.contains(beside) ? beside : random.cell_in(grid.shape())];
  switch (random.weighted({4, 3, 1, 1})) {
    case 0:
      break;
    case 1:
      value += random.pick({-2, -1, -1, 1, 1, 2});
      break;
    case 2:
      value = std::int64_t{grid[cell]} + random.pick({-1, 1});
      break;
    default:
      value = random.percent(50) ? random.between(range.low, range.high) : (value + grid[cell]) / 2;
  }
  value = std::clamp<std::int64_t>(value, range.low, range.high);
  // Among a few values, a nudge that changes nothing would be the commonest.
  if (value == grid[cell] && range.size() <= 32) value = range.low + (value - range.low + 1) % range.size();
  grid[cell] = static_cast<Value>(value);
}

}  // namespace gridcheck
