#include "problems/catalogue.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <limits>

#include "problems/cell_values.hpp"
#include "problems/messages.hpp"

namespace gridcheck {
namespace {

constexpr Range open_or_wall{open_cell, wall_cell};
constexpr Range any_height{std::numeric_limits<Value>::min(), std::numeric_limits<Value>::max()};

constexpr Answer when(bool allowed, Cost cost) { return allowed ? Answer{cost} : std::nullopt; }

Answer start_unless_walled(const Instance& in, Cell cell) {
  return when(cell == in.from && in.grid[cell] == open_cell, 0);
}

Answer start_at_own_value(const Instance& in, Cell cell) { return when(cell == in.from, in.grid[cell]); }

Answer climb(Step step) { return when(step.to <= step.from + 1, 1); }

Problem staircases() {
  return {.name = "staircases",
          .values = open_or_wall,
          .start = start_unless_walled,
          .step =
              [](Step step) {
                const bool changes_floor = step.direction == Direction::up || step.direction == Direction::down;
                return when(step.to == open_cell, changes_floor ? 1 : 0);
              },
          .notation = Notation::walls,
          .summary = "fewest steps up or down, around walls; sideways is free"};
}

Problem maze() {
  return {.name = "maze",
          .values = open_or_wall,
          .start = start_unless_walled,
          .step = [](Step step) { return when(step.to == open_cell, 1); },
          .notation = Notation::walls,
          .summary = "fewest steps, around walls"};
}

Problem obstacles() {
  return {.name = "obstacles",
          .values = open_or_wall,
          .start = start_at_own_value,
          .step = [](Step step) { return Answer{step.to == wall_cell ? 1 : 0}; },
          .notation = Notation::walls,
          .summary = "fewest obstacles to remove"};
}

Problem arrows() {
  return {.name = "arrows",
          .values = {arrow(Direction::right), arrow(Direction::up)},
          .step = [](Step step) { return Answer{step.from == arrow(step.direction) ? 0 : 1}; },
          .notation = Notation::arrows,
          .summary = "fewest steps against the arrows"};
}

Problem hill() {
  return {.name = "hill",
          .values = {hill_foot, hill_summit},
          .step = climb,
          .notation = Notation::letters,
          .summary = "fewest steps from S to E, climbing at most one at a time"};
}

Problem hill_any() {
  return {.name = "hill-any",
          .values = {hill_foot, hill_summit},
          .start = [](const Instance& in, Cell cell) { return when(in.grid[cell] == hill_foot, 0); },
          .step = climb,
          .notation = Notation::letters,
          .summary = "as hill, from the best cell of height a"};
}

Problem swim() {
  return {.name = "swim",
          .values = any_height,
          .start = start_at_own_value,
          .step = [](Step step) { return Answer{step.to}; },
          .total = Total::max,
          .summary = "the route whose highest cell is lowest"};
}

Problem effort() {
  return {.name = "effort",
          .values = any_height,
          .step = [](Step step) { return Answer{std::abs(Cost{step.to} - step.from)}; },
          .total = Total::max,
          .summary = "the route whose steepest step is gentlest"};
}

}  // namespace

std::span<const Problem> problems() {
  static const std::array all{staircases(), maze(), obstacles(), arrows(), hill(), hill_any(), swim(), effort()};
  return all;
}

bool is_built_in(const Problem& candidate) {
  return std::ranges::any_of(problems(), [&](const Problem& known) { return &known == &candidate; });
}

const Problem& problem(std::string_view name) {
  std::vector<std::string> names;
  for (const Problem& known : problems()) {
    if (known.name == name) return known;
    names.push_back(known.name);
  }
  throw unknown_name("problem", name, names);
}

}  // namespace gridcheck
