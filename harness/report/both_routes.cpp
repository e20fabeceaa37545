#include "harness/report/both_routes.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "problems/routes.hpp"

namespace gridcheck {
namespace {

constexpr std::size_t screen_width = 120;
constexpr int most_rows = 80;

/// The title, and then the rows. A mark takes the place of a symbol, but stands in front of a number or an arrow.
std::vector<std::string> panel(const Problem& problem, const Instance& instance, const Route& route,
                               std::string title) {
  const Legend& legend = legend_of(problem);
  const Grid& grid = instance.grid;
  std::string marks(grid.cells(), ' ');
  for (const Cell cell : route) {
    if (grid.contains(cell)) marks[grid.index(cell)] = grid[cell] == legend.wall ? 'X' : '*';
  }
  const bool chooses_start = has_many_starts(problem) && !route.empty() && grid.contains(route.front());
  marks[grid.index(instance.to)] = 'B';
  marks[grid.index(chooses_start ? route.front() : instance.from)] = 'A';

  const std::size_t width = label_width(legend, grid) + 1;
  std::vector<std::string> lines{std::move(title)};
  for (std::size_t index = 0; index < marks.size(); ++index) {
    if (index % grid.cols() == 0) lines.emplace_back();
    const std::string cell = label(legend, grid.values()[index]);
    if (legend.separator.empty()) {
      lines.back() += marks[index] == ' ' ? cell[0] : marks[index];
    } else {
      lines.back() += fmt::format("{}{:>{}}", lines.back().empty() ? "" : " ", marks[index] + cell, width);
    }
  }
  return lines;
}

}  // namespace

std::string draw_both_routes(const Problem& problem, const Instance& instance, const Route& best, const Route& theirs) {
  if (instance.grid.rows() > most_rows || std::cmp_greater(instance.grid.cols(), screen_width)) return "";
  const bool is_legal = theirs.empty() || route_cost(problem, instance, theirs);
  const std::vector left = panel(problem, instance, best, "best: " + cost_text(problem, instance, best));
  const std::vector right =
      panel(problem, instance, theirs, "yours: " + (is_legal ? cost_text(problem, instance, theirs) : "not legal"));
  const std::size_t width = std::max(left[0].size(), left[1].size());
  if (width > screen_width) return "";
  std::string text;
  std::string below;
  const bool side_by_side = 2 * width + 4 <= screen_width;
  for (std::size_t line = 0; line < left.size(); ++line) {
    text += side_by_side ? fmt::format("{:<{}}    {}\n", left[line], width, right[line]) : left[line] + '\n';
    below += right[line] + '\n';
  }
  return side_by_side ? text : text + '\n' + below;
}

}  // namespace gridcheck
