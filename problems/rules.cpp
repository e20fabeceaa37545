#include "problems/rules.hpp"

#include <utility>

#include <fmt/format.h>

#include "problems/cells.hpp"
#include "problems/wording.hpp"

namespace gridcheck {

std::optional<Direction> direction_between(Cell from, Cell to) {
  for (const Direction direction : directions) {
    if (neighbour(from, direction) == to) return direction;
  }
  return std::nullopt;
}

Answer route_cost(const Problem& problem, const Instance& instance, const Route& route) {
  if (route.empty() || !instance.grid.contains(route.front())) return std::nullopt;
  Answer cost = problem.start(instance, route.front());
  for (std::size_t i = 1; cost && i < route.size(); ++i) {
    const std::optional<Direction> direction = direction_between(route[i - 1], route[i]);
    const Answer step = direction ? step_cost(problem, instance.grid, route[i - 1], *direction) : std::nullopt;
    cost = step ? Answer{extend(problem.total, *cost, *step)} : std::nullopt;
  }
  return cost && problem.goal(instance, route.back()) ? cost : std::nullopt;
}

Answer best_monotone_cost(const Problem& problem, const Instance& instance) {
  const Grid& grid = instance.grid;
  std::vector<Answer> latest(grid.cols());  // For each column, the cost of reaching its last visited cell.
  const auto onward = [&](Cell from, Direction direction) -> Answer {
    const Answer& so_far = latest[from.col];
    const Answer step = so_far ? step_cost(problem, grid, from, direction) : std::nullopt;
    return step ? Answer{extend(problem.total, *so_far, *step)} : std::nullopt;
  };
  Answer best;
  for (int row = 0; row < grid.rows(); ++row) {
    for (int col = 0; col < grid.cols(); ++col) {
      Answer cost = problem.start(instance, {row, col});
      if (row > 0) cost = better(cost, onward({row - 1, col}, Direction::down));
      if (col > 0) cost = better(cost, onward({row, col - 1}, Direction::right));
      latest[col] = cost;
      if (cost && problem.goal(instance, {row, col})) best = better(best, cost);
    }
  }
  return best;
}

bool can_lack_route(const Problem& problem) {
  // Every value of a small range; of a large one, both ends and an even spread between them.
  const std::int64_t gaps = std::clamp<std::int64_t>(problem.values.size() - 1, 1, 63);
  const auto sample = [&](std::int64_t i) {
    return static_cast<Value>(problem.values.low + (problem.values.size() - 1) * i / gaps);
  };
  for (std::int64_t from = 0; from <= gaps; ++from) {
    for (std::int64_t to = 0; to <= gaps; ++to) {
      const auto forbidden = [&](Direction direction) { return !problem.step({sample(from), sample(to), direction}); };
      if (std::ranges::any_of(directions, forbidden)) return true;
    }
  }
  return false;
}

Instance corner_to_corner(Grid grid) {
  const Cell last{grid.rows() - 1, grid.cols() - 1};
  return {std::move(grid), {0, 0}, last};
}

bool has_corner_ends(const Instance& instance) {
  return instance.from == Cell{0, 0} && instance.to == Cell{instance.grid.rows() - 1, instance.grid.cols() - 1};
}

bool has_default_ends(const Problem& problem, const Instance& instance) {
  if (!marks_ends(problem)) return has_corner_ends(instance);
  return instance.grid[instance.from] == hill_foot && instance.grid[instance.to] == hill_summit;
}

void require_valid(const Problem& problem) {
  const auto require = [&](bool present, std::string_view what) {
    if (!present) throw InputError(fmt::format("the problem {} has no {}", excerpt(problem.name), what));
  };
  require(!problem.name.empty(), "name");
  require(problem.values.size() > 0, "values: their low end is above their high end");
  require(static_cast<bool>(problem.start), "start rule");
  require(static_cast<bool>(problem.goal), "goal");
  require(static_cast<bool>(problem.step), "step rule");
}

void require_valid(const Problem& problem, const Instance& instance) {
  const Grid& grid = instance.grid;
  if (grid.cells() == 0) throw InputError("the grid has no cells");
  for (const auto& [name, end] : {std::pair{"start", instance.from}, std::pair{"goal", instance.to}}) {
    if (!grid.contains(end)) {
      throw InputError(fmt::format("the {} {} is outside the {} grid (rows and columns count from 0)", name,
                                   to_string(end), to_string(grid.shape())));
    }
  }
  const auto stray = std::ranges::find_if(grid.values(), [&](Value value) { return !problem.values.contains(value); });
  if (stray != grid.values().end()) {
    throw InputError(fmt::format("cell {} holds {}, but {} cells are {} to {}",
                                 to_string(grid.cell(stray - grid.values().begin())), *stray, problem.name,
                                 problem.values.low, problem.values.high));
  }
}

}  // namespace gridcheck
