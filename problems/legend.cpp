#include "problems/legend.hpp"

#include <algorithm>
#include <limits>

#include <fmt/format.h>

#include "problems/cell_values.hpp"
#include "problems/messages.hpp"

namespace gridcheck {
namespace {

constexpr std::string_view alphabet = "abcdefghijklmnopqrstuvwxyz";

/// In the order of Notation.
constexpr std::array legends{
    Legend{.values = {std::numeric_limits<Value>::min(), std::numeric_limits<Value>::max()}, .separator = " "},
    Legend{.values = {open_cell, wall_cell},
           .symbols = ".#",
           .other_symbols = "01",
           .drawn_symbols = ".#",
           .end_marks = "ABSE",
           .has_walls = true,
           .wall = wall_cell},
    Legend{.values = {arrow(Direction::right), arrow(Direction::up)},
           .symbols = "1234",
           .other_symbols = "><v^",
           .drawn_symbols = "><v^",
           .separator = " ",
           .has_arrows = true},
    Legend{.values = {hill_foot, hill_summit},
           .symbols = alphabet,
           .drawn_symbols = alphabet,
           .end_marks = "SE",
           .marked_ends = EndValues{hill_foot, hill_summit},
           .layout = Layout::bare}};

constexpr Legend weights{
    .values = {terrain_wall, std::numeric_limits<Value>::max()}, .separator = " ", .wall = terrain_wall};

}  // namespace

Value Legend::turned(Value value, const std::array<Direction, 4>& directions_after) const {
  return has_arrows ? arrow(directions_after[value - values.low]) : value;
}

const Legend& legend_of(const Problem& problem) {
  return problem.walls_among_numbers ? weights : legends.at(static_cast<std::size_t>(problem.notation));
}

std::string label(const Legend& legend, Value value) {
  if (!legend.is_numeric()) return {legend.drawn_symbols[value - legend.values.low]};
  return value == legend.wall ? "#" : std::to_string(value);
}

std::size_t label_width(const Legend& legend, const Grid& grid) {
  const auto [low, high] = std::ranges::minmax(grid.values());
  return std::max(label(legend, low).size(), label(legend, high).size());
}

void require_fitting_notation(const Problem& problem) {
  const Legend& legend = legend_of(problem);
  const auto [low, high] = problem.values;
  if (problem.walls_among_numbers && (problem.notation != Notation::numbers || low != terrain_wall || high < 0)) {
    throw InputError(
        fmt::format("the problem {} has walls among numbers, so it needs Notation::numbers and values from -1",
                    excerpt(problem.name)));
  }
  const bool spelled = legend.values.contains(low) && legend.values.contains(high);
  if (legend.marked_ends ? problem.values == legend.values : spelled) return;
  throw InputError(
      fmt::format("the problem {} has values {} to {}, but its notation is for {} to {}: use Notation::numbers",
                  excerpt(problem.name), low, high, legend.values.low, legend.values.high));
}

}  // namespace gridcheck
