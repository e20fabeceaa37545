#include <algorithm>
#include <utility>
#include <vector>

#include "harness/generate/grid_edits.hpp"
#include "harness/shrink/random_moves.hpp"

namespace gridcheck {
namespace {

bool allows(const Problem& problem, Value from, Value to) { return problem.step({from, to}).has_value(); }

/// Raises `first` by one, and with it every cell that could otherwise no longer step to a raised one.
void raise(const Problem& problem, Grid& grid, Cell first) {
  std::vector<char> raised(grid.cells());
  for (Route waiting{first}; !waiting.empty();) {
    const Cell cell = waiting.back();
    waiting.pop_back();
    if (raised[grid.index(cell)] != 0 || grid[cell] == problem.values.high) continue;
    raised[grid.index(cell)] = 1;
    const Value was = grid[cell]++;
    for (const Direction direction : directions) {
      const Cell below = neighbour(cell, direction);
      if (grid.contains(below) && allows(problem, grid[below], was) && !allows(problem, grid[below], grid[cell])) {
        waiting.push_back(below);
      }
    }
  }
}

/// Cutting a column out of a slope leaves a step that is too steep, which a level stretch further down can make up for.
/// This gives `instance` with cells raised so that the steps across column `col` would still be allowed without that
/// column.
Instance with_gap_closed(const Problem& problem, Instance instance, int col) {
  Grid& grid = instance.grid;
  if (col == 0 || col == grid.cols() - 1) return instance;
  for (int row = 0; row < grid.rows(); ++row) {
    for (const int side : {-1, 1}) {
      const Value from = grid(row, col - side);
      const Value via = grid(row, col);
      const Value to = grid(row, col + side);
      if (allows(problem, from, via) && allows(problem, via, to) && !allows(problem, from, to))
        raise(problem, grid, {row, col - side});
    }
  }
  return instance;
}

/// Makes a change to the columns, or to the rows, or to both if it has to stay a square.
Instance along_a_side(const InputSpace& space, Instance instance, Random& random, const auto& change) {
  const bool by_rows = random.percent(50);
  if (space.shapes.square || by_rows) instance = transposed(space.problem, change(transposed(space.problem, instance)));
  return space.shapes.square || !by_rows ? change(instance) : instance;
}

}  // namespace

Shape shape_among(const AllowedShapes& smaller, Shape shape, Random& random) {
  const std::int64_t most = smaller.max_cells;
  const std::int64_t least = smaller.min_cells;
  const int size = random.weighted({6, 3, most > 1000 ? 20 : 1});  // Beside a large grid, small ones are nearly free.
  const std::int64_t cells = std::max(least, size == 0   ? most
                                             : size == 1 ? random.between(most / 2, most)
                                                         : random.magnitude(most));
  const int root = square_side(cells);
  const int narrow = std::min(shape.rows, shape.cols);
  const int thinnest = static_cast<int>((cells + smaller.max_side - 1) / smaller.max_side);
  const int side = std::max(1, random.pick({random.between(1, root), random.between(1, root), random.magnitude(root),
                                            root, narrow, narrow - 1, thinnest}));
  const Shape wide = smaller.nearest({smaller.square ? root : side, static_cast<int>(cells / side)}).value();
  const bool stays_wide =
      shape.rows == shape.cols ? random.percent(50) : (shape.rows < shape.cols) == random.percent(70);
  return stays_wide ? wide : Shape{wide.cols, wide.rows};
}

Instance cut_at_random(const InputSpace& space, Instance instance, Random& random) {
  return along_a_side(space, std::move(instance), random, [&](const Instance& wide) {
    if (wide.grid.cols() == 1) return wide;
    if (random.percent(50)) return without_seam(wide, random);
    const int col = random.below(wide.grid.cols());
    return without(random.percent(75) ? with_gap_closed(space.problem, wide, col) : wide, {}, {col, 1});
  });
}

Instance grown_at_random(const InputSpace& space, Instance instance, Random& random) {
  return along_a_side(space, std::move(instance), random, [&](const Instance& narrow) {
    return with_column_doubled(narrow, random.below(narrow.grid.cols()));
  });
}

}  // namespace gridcheck
