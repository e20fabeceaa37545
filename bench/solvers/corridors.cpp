#include <algorithm>
#include <random>
#include <utility>

#include "bench/solvers/workloads.hpp"
#include "problems/cell_values.hpp"
#include "problems/rules.hpp"

namespace gridcheck::bench {
namespace {

void extend(Route& route, Direction direction, int steps) {
  for (int i = 0; i < steps; ++i) route.push_back(neighbour(route.back(), direction));
}

}  // namespace

Route snake_across(int side) {
  Route route{{0, 0}};
  for (Direction way = Direction::right;; way = way == Direction::right ? Direction::left : Direction::right) {
    extend(route, way, side - 1);
    if (route.back().row + 2 >= side) return route;
    extend(route, Direction::down, 2);
  }
}

Route snake_down(int side) {
  Route route = snake_across(side);
  for (Cell& cell : route) std::swap(cell.row, cell.col);
  return route;
}

Route spiral_in(int side) {
  constexpr std::array clockwise{Direction::right, Direction::down, Direction::left, Direction::up};
  Route route{{0, 0}};
  extend(route, Direction::right, side - 1);
  for (int turn = 1, steps = side - 1; steps > 1; steps -= turn++ % 2 == 0 ? 2 : 0) {
    extend(route, clockwise[turn % 4], steps);
  }
  return route;
}

Route zigzag(int side) {
  // A snake between opposite sides of the square, each of whose legs is bent into teeth.
  Route route{{0, 0}};
  for (Direction way = Direction::right;; way = way == Direction::right ? Direction::left : Direction::right) {
    for (int tooth = 0; tooth < (side - 1) / 4; ++tooth) {
      for (const Direction turn : {Direction::down, Direction::up}) {
        extend(route, way, 1);
        extend(route, turn, 1);
        extend(route, way, 1);
      }
    }
    if (route.back().row + 4 >= side) return route;
    extend(route, Direction::down, 3);
  }
}

Instance walled_in(const Problem& problem, int side, const Route& corridor) {
  Instance in{Grid({side, side}), corridor.front(), corridor.back()};
  const int length = static_cast<int>(corridor.size());
  const auto paint = [&](auto wall, auto floor) {
    std::ranges::generate(in.grid.values(), wall);
    for (int i = 0; i < length; ++i) in.grid[corridor[i]] = floor(i);
  };
  std::mt19937 random(1);
  const auto rough = [&] { return static_cast<Value>(random() % 1'000'000); };
  if (legend_of(problem).has_walls) {
    paint([] { return wall_cell; }, [](int) { return open_cell; });
  } else if (problem.walls_among_numbers) {
    paint([] { return terrain_wall; }, [&](int) { return 1 + rough() % 9; });
  } else if (legend_of(problem).has_arrows) {
    const auto onward = [&](int i) { return direction_between(corridor[i], corridor[std::min(i + 1, length - 1)]); };
    paint([] { return arrow(Direction::up); }, [&](int i) { return arrow(onward(i).value_or(Direction::up)); });
  } else if (problem.name == "hill") {  // Cliffs that cannot be climbed, and the ascent at the very end.
    paint([] { return hill_summit; }, [&](int i) { return std::max(hill_foot, hill_summit - (length - 1 - i)); });
  } else if (problem.name == "hill-any") {  // The same for a search that runs backwards: ditches, and the ascent first.
    paint([] { return hill_foot + 1; }, [](int i) { return std::min(hill_summit, i); });
  } else {
    paint([&] { return 1'000'000'000 + rough(); }, [&](int i) { return i == 0 || i == length - 1 ? 0 : rough(); });
  }
  return in;
}

}  // namespace gridcheck::bench
