#include "solvers/textbook/solvers.hpp"

#include <algorithm>
#include <cstdlib>
#include <functional>

#include "problems/cell_values.hpp"
#include "solvers/textbook/a_star.hpp"
#include "solvers/textbook/bfs.hpp"
#include "solvers/textbook/minimax.hpp"
#include "solvers/textbook/zero_one_bfs.hpp"

namespace gridcheck::solvers::textbook {

Answer staircases(const Instance& in, Route* route) {
  if (in.grid[in.from] == wall_cell) return std::nullopt;
  const auto price = [](Value, Value entered, Direction direction) {
    if (entered == wall_cell) return Price::forbidden;
    return direction == Direction::left || direction == Direction::right ? Price::free : Price::paid;
  };
  return zero_one_bfs(in, price, route);
}

Answer maze(const Instance& in, Route* route) {
  if (in.grid[in.from] == wall_cell) return std::nullopt;
  const auto is_goal = [&](Cell cell) { return cell == in.to; };
  const auto allowed = [](Value, Value entered) { return entered == open_cell; };
  return bfs(in.grid, in.from, is_goal, allowed, route);
}

Answer obstacles(const Instance& in, Route* route) {
  const auto price = [](Value, Value entered, Direction) { return entered == wall_cell ? Price::paid : Price::free; };
  return *zero_one_bfs(in, price, route) + (in.grid[in.from] == wall_cell ? 1 : 0);
}

Answer arrows(const Instance& in, Route* route) {
  const auto price = [](Value left, Value, Direction direction) {
    return left == arrow(direction) ? Price::free : Price::paid;
  };
  return zero_one_bfs(in, price, route);
}

Answer hill(const Instance& in, Route* route) {
  const auto is_goal = [&](Cell cell) { return cell == in.to; };
  const auto allowed = [](Value left, Value entered) { return entered - left <= 1; };
  return bfs(in.grid, in.from, is_goal, allowed, route);
}

// One search from the summit, with every step reversed, in place of one from each start.
Answer hill_any(const Instance& in, Route* route) {
  const auto is_goal = [&](Cell cell) { return in.grid[cell] == hill_foot; };
  const auto allowed = [](Value left, Value entered) { return left - entered <= 1; };
  const Answer steps = bfs(in.grid, in.to, is_goal, allowed, route);
  if (route) std::ranges::reverse(*route);
  return steps;
}

Answer swim(const Instance& in, Route* route) {
  const auto height = [](Value, Value entered) { return Cost{entered}; };
  return minimax(in, in.grid[in.from], height, route);
}

Answer effort(const Instance& in, Route* route) {
  const auto steepness = [](Value left, Value entered) { return std::abs(Cost{entered} - left); };
  return minimax(in, 0, steepness, route);
}

Answer maze_with(const Movement& movement, const Instance& in, Route* route) {
  const auto weight_of = [](Value value) { return value == wall_cell ? -1 : 1; };
  return a_star(in, movement, weight_of, 1, route);
}

Answer terrain(const Movement& movement, const Instance& in, Route* route) {
  Value lightest = heaviest_terrain;
  for (const Value value : in.grid.values()) lightest = value == terrain_wall ? lightest : std::min(lightest, value);
  return a_star(in, movement, std::identity{}, lightest, route);
}

}  // namespace gridcheck::solvers::textbook
