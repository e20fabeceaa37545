#include "harness/generate/open_fields.hpp"

#include <algorithm>

namespace gridcheck {

Grid open_field(Shape shape, int shades, Random& random) {
  Grid grid(shape);
  const int ground_shades = random.percent(50) ? 1 : random.between(1, std::max(shades - 1, 1));
  for (Value& shade : grid.values()) shade = random.below(ground_shades);

  const int longest = random.pick({1, 1, 3, 6, std::max(shape.rows, shape.cols)});
  const int slanted = random.pick({0, 50, 100});
  for (std::int64_t left = 1 + shape.cells() * random.pick({2, 5, 10, 20, 30}) / 100; left > 0;) {
    const int sign = random.pick({-1, 1});
    const bool upright = random.percent(50);
    const Cell step = random.percent(slanted) ? Cell{1, sign} : upright ? Cell{sign, 0} : Cell{0, sign};
    Cell cell = random.cell_in(shape);
    for (int length = random.between(1, longest); length > 0 && shape.contains(cell); --length, --left) {
      grid[cell] = shades - 1;
      cell = {cell.row + step.row, cell.col + step.col};
    }
  }
  return grid;
}

}  // namespace gridcheck
