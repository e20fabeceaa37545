#include "harness/generate/allowed_shapes.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace gridcheck {
namespace {

struct Span {
  std::int64_t low;
  std::int64_t high;

  bool empty() const { return low > high; }
  int nearest(int wish) const { return static_cast<int>(std::clamp<std::int64_t>(wish, low, high)); }
};

/// The numbers of columns that go with `rows` rows.
Span columns_for(const AllowedShapes& shapes, std::int64_t rows) {
  const Span span{std::max<std::int64_t>(shapes.min_side, (shapes.min_cells + rows - 1) / rows),
                  std::min<std::int64_t>(shapes.max_side, shapes.max_cells / rows)};
  return shapes.square ? Span{std::max(span.low, rows), std::min(span.high, rows)} : span;
}

/// No allowed shape has a number of rows outside this span.
Span possible_rows(const AllowedShapes& shapes) {
  const std::int64_t most = shapes.square ? square_side(shapes.max_cells) : shapes.max_cells / shapes.min_side;
  return {shapes.min_side,
          shapes.min_cells > shapes.max_cells ? 0 : std::min<std::int64_t>({shapes.max_side, shapes.max_rows, most})};
}

}  // namespace

int square_side(std::int64_t cells) { return static_cast<int>(std::sqrt(static_cast<double>(cells))); }

bool AllowedShapes::contains(Shape shape) const {
  return std::min(shape.rows, shape.cols) >= min_side && std::max(shape.rows, shape.cols) <= max_side &&
         shape.rows <= max_rows && shape.cells() >= min_cells && shape.cells() <= max_cells &&
         (!square || shape.rows == shape.cols);
}

AllowedShapes AllowedShapes::up_to(std::int64_t cells) const {
  return {min_side, max_side, min_cells, std::min(max_cells, cells), square, max_rows};
}

AllowedShapes AllowedShapes::from(std::int64_t cells) const {
  return {min_side, max_side, std::max(min_cells, cells), max_cells, square, max_rows};
}

std::optional<Shape> AllowedShapes::nearest(Shape wish) const {
  const Span span = possible_rows(*this);
  if (span.empty()) return std::nullopt;
  const int centre = span.nearest(wish.rows);
  for (int away = 0; centre - away >= span.low || centre + away <= span.high; ++away) {
    for (const int rows : {centre - away, centre + away}) {
      if (rows < span.low || rows > span.high) continue;
      if (const Span cols = columns_for(*this, rows); !cols.empty()) return Shape{rows, cols.nearest(wish.cols)};
    }
  }
  return std::nullopt;
}

std::optional<Shape> AllowedShapes::smallest() const {
  std::optional<Shape> best;
  const Span span = possible_rows(*this);
  // Turning a tall shape keeps it allowed, so the smallest can be taken to have no more rows than columns.
  for (int rows = min_side; rows <= span.high && (!best || Shape{rows, rows}.cells() < best->cells()); ++rows) {
    const Span cols = columns_for(*this, rows);
    if (!cols.empty() && (!best || rows * cols.low < best->cells())) best = Shape{rows, cols.nearest(0)};
  }
  return best;
}

std::optional<Shape> AllowedShapes::largest() const { return nearest({square_side(max_cells), max_side}); }

std::vector<Shape> AllowedShapes::all() const {
  std::vector<Shape> shapes;
  const Span span = possible_rows(*this);
  for (int rows = min_side; rows <= span.high; ++rows) {
    const Span cols = columns_for(*this, rows);
    for (std::int64_t count = cols.low; count <= cols.high; ++count) shapes.push_back({rows, static_cast<int>(count)});
  }
  std::ranges::sort(shapes, {}, [](Shape shape) { return std::pair{shape.cells(), shape.rows}; });
  return shapes;
}

}  // namespace gridcheck
