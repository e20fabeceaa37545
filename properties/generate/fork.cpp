//   @aAAAAA     Route a roams in the box A, and route b in the box B.
//   b.AAAAA     The dots are left for a fence.
//   b.....a
//   BBBBB.a
//   BBBBBb@
#include "properties/generate/fork.hpp"

#include <algorithm>
#include <utility>

#include "properties/generate/walk.hpp"

namespace gridcheck {
namespace {

/// The upper route, with a box of `depth` rows. Turned by half a turn, it is the lower one.
Route upper_route(Shape shape, int depth, Random& random) {
  Taste taste = random_taste(random);
  taste.spaced = true;
  const Shape box{depth, shape.cols - 2};
  const Cell exit{box.rows - 1, box.cols - 1};
  Route route{{0, 0}, {0, 1}};
  for (const Cell cell : Walk(box, {0, 0}, exit, taste, random).route_to(exit))
    route.push_back({cell.row, cell.col + 2});
  for (int row = depth; row < shape.rows; ++row) route.push_back({row, shape.cols - 1});
  return route;
}

}  // namespace

std::array<Route, 2> fork_routes(Shape shape, Random& random) {
  const bool turned = random.percent(50);
  if (turned) std::swap(shape.rows, shape.cols);
  const int gap = random.percent(50) ? shape.rows / 2 : random.between(1, shape.rows - 2);
  std::array routes{upper_route(shape, gap, random), upper_route(shape, shape.rows - 1 - gap, random)};
  std::ranges::reverse(routes[1]);
  for (Cell& cell : routes[1]) cell = {shape.rows - 1 - cell.row, shape.cols - 1 - cell.col};
  for (Route& route : routes) {
    for (Cell& cell : route) cell = turned ? Cell{cell.col, cell.row} : cell;
  }
  random.shuffle(routes);
  return routes;
}

}  // namespace gridcheck
