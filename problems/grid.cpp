#include "gridcheck/grid.hpp"

#include <stdexcept>
#include <utility>

namespace gridcheck {
namespace {

std::size_t cells_in(Shape shape) {
  if (shape.rows < 0 || shape.cols < 0) throw std::invalid_argument("a grid cannot have a negative side");
  return static_cast<std::size_t>(shape.cells());
}

}  // namespace

Grid::Grid(Shape shape, Value fill) : shape_(shape), values_(cells_in(shape), fill) {}

Grid::Grid(Shape shape, std::vector<Value> values) : shape_(shape), values_(std::move(values)) {
  if (values_.size() != cells_in(shape)) throw std::invalid_argument("a grid needs one value for each of its cells");
}

}  // namespace gridcheck
