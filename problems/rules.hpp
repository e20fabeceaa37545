// What follows from a problem's rules alone.
#pragma once

#include <algorithm>

#include "gridcheck/problem.hpp"

namespace gridcheck {

/// The cost of a route so far, after one more step.
constexpr Cost extend(Total total, Cost so_far, Cost step) {
  return total == Total::sum ? so_far + step : std::max(so_far, step);
}

/// The lower of two answers, where any route beats none.
constexpr Answer better(Answer a, Answer b) { return a && (!b || *a <= *b) ? a : b; }

/// What leaving `cell` in `direction` costs, or nothing if the rule or the edge of the grid forbids it.
inline Answer step_cost(const Problem& problem, const Grid& grid, Cell cell, Direction direction) {
  const Cell next = neighbour(cell, direction);
  return grid.contains(next) ? problem.step({grid[cell], grid[next], direction}) : std::nullopt;
}

/// The direction of the step from `from` to `to`, if they share a side.
std::optional<Direction> direction_between(Cell from, Cell to);

/// What `route` costs, or nothing unless it is a legal route from a start to a goal.
Answer route_cost(const Problem& problem, const Instance& instance, const Route& route);

/// The least cost of the routes that only ever move right or down.
Answer best_monotone_cost(const Problem& problem, const Instance& instance);

/// Whether the step rule forbids any step, so that "no route" is a possible answer.
bool can_lack_route(const Problem& problem);

/// Whether the grid's text marks its ends, as `S` and `E` do on a hill. Otherwise they default to the corners.
constexpr bool marks_ends(const Problem& problem) { return problem.notation == Notation::letters; }

/// `grid`, to be crossed from its top-left cell to its bottom-right one.
Instance corner_to_corner(Grid grid);

/// Whether the ends are the top-left and the bottom-right cell.
bool has_corner_ends(const Instance& instance);

/// Whether the ends are those that the grid's text gives: the corners, or an `a` and a `z` where they are marked.
bool has_default_ends(const Problem& problem, const Instance& instance);

/// Throws an InputError unless the problem has a name, values and all of its rules.
void require_valid(const Problem& problem);

/// Throws an InputError unless the grid has cells, holds only the problem's values, and contains both ends.
void require_valid(const Problem& problem, const Instance& instance);

}  // namespace gridcheck
