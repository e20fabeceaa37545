#include <algorithm>
#include <cmath>
#include <iterator>
#include <utility>

#include <fmt/format.h>

#include "cli/pictures/cell_labels.hpp"
#include "cli/pictures/downsample.hpp"
#include "cli/pictures/svg.hpp"
#include "problems/cell_values.hpp"
#include "problems/legend.hpp"

namespace gridcheck::cli {
namespace {

constexpr double usual_side = 800;
constexpr int longest_side = 1024;
constexpr double thinnest_strip = 32;
constexpr double smallest_font = 7;

/// The pixels that a cell takes. They are whole where they can be, and square unless a strip would be too thin to see.
struct Scale {
  double x = 0;
  double y = 0;

  explicit Scale(Shape shape, std::size_t label_length = 1) {
    const double largest_cell = std::max(64.0, 9.0 * static_cast<double>(label_length));
    const int side = std::max(shape.rows, shape.cols);
    const double cell =
        side > longest_side ? double{longest_side} / side : std::min(std::ceil(usual_side / side), largest_cell);
    const auto stretched = [&](int cells) { return cell * cells < thinnest_strip ? thinnest_strip / cells : cell; };
    x = stretched(shape.cols);
    y = stretched(shape.rows);
  }

  double cell() const { return std::min(x, y); }
  double centre_x(Cell cell) const { return (cell.col + 0.5) * x; }
  double centre_y(Cell cell) const { return (cell.row + 0.5) * y; }
};

/// One path for each shade, with a stroke for each run of tiles: about six bytes a run, where a <rect> takes sixty.
std::string tiles(const Problem& problem, const Grid& grid, Scale scale) {
  // One-cell corridors need every cell. Heights and arrows, which make far more runs, read as well from a quarter.
  const bool exact = legend_of(problem).has_walls || grid.cells() <= longest_side * longest_side / 4;
  const int most = exact ? longest_side : longest_side / 2;
  const Grid shades = shade(problem, grid, {most, most}, shade_count);
  std::array<std::string, shade_count> paths;
  std::array<Cell, shade_count> pens{};
  for (int row = 0; row < shades.rows(); ++row) {
    for (int col = 0, end = 0; col < shades.cols(); col = end) {
      const Value tone = shades(row, col);
      while (end < shades.cols() && shades(row, end) == tone) ++end;
      if (tone == 0) continue;
      fmt::format_to(std::back_inserter(paths[tone]), "m{} {}h{}", col - pens[tone].col, row - pens[tone].row,
                     end - col);
      pens[tone] = {row, end};
    }
  }
  const double width = grid.cols() * scale.x;
  const double height = grid.rows() * scale.y;
  std::string svg = fmt::format(
      "<rect width='{:g}' height='{:g}' fill='{}'/>\n"
      "<g transform='scale({:g} {:g}) translate(0 .5)' shape-rendering='crispEdges'>\n",
      width, height, shade_colour(legend_of(problem), 0), width / shades.cols(), height / shades.rows());
  for (int tone = 0; tone < shade_count; ++tone) {
    if (paths[tone].empty()) continue;
    svg += fmt::format("<path stroke='{}' d='{}'/>\n", shade_colour(legend_of(problem), tone), paths[tone]);
  }
  return svg + "</g>\n";
}

std::string rules(Shape shape, Scale scale) {
  const double width = shape.cols * scale.x;
  const double height = shape.rows * scale.y;
  std::string path = fmt::format("M0 0H{:g}V{:g}H0z", width, height);
  if (scale.cell() >= 10) {
    for (int row = 1; row < shape.rows; ++row) path += fmt::format("M0 {:g}H{:g}", row * scale.y, width);
    for (int col = 1; col < shape.cols; ++col) path += fmt::format("M{:g} 0V{:g}", col * scale.x, height);
  }
  return fmt::format("<path stroke='#64748b' stroke-opacity='.35' d='{}'/>\n", path);
}

/// A path through the centres of the cells at which the route turns. One that leaves the grid ends on its edge.
std::string route_path(const Route& route, Shape shape, Scale scale) {
  const auto step_to = [&](std::size_t i) {
    return std::pair{std::int64_t{route[i].row} - route[i - 1].row, std::int64_t{route[i].col} - route[i - 1].col};
  };
  std::string path;
  for (std::size_t i = 0; i < route.size(); ++i) {
    const bool inner = i > 0 && i + 1 < route.size();
    if (inner && step_to(i) == step_to(i + 1)) continue;
    path +=
        fmt::format("{}{:g} {:g}", i == 0 ? 'M' : ' ', std::clamp(scale.centre_x(route[i]), 0.0, shape.cols * scale.x),
                    std::clamp(scale.centre_y(route[i]), 0.0, shape.rows * scale.y));
  }
  return path;
}

std::string arrow_heads(const Grid& grid, Scale scale) {
  if (scale.cell() < 8) return "";
  std::string path;
  const double arm = std::round(scale.cell() / 4);
  for (std::size_t i = 0; i < grid.values().size(); ++i) {
    const Cell cell = grid.cell(i);
    const Cell unit = neighbour({}, directions.at(grid[cell] - arrow(Direction::right)));
    const double x = unit.col * arm;
    const double y = unit.row * arm;
    const double barb = 0.75;
    path += fmt::format("M{:g} {:g}l{:g} {:g}m{:g} {:g}l{:g} {:g} {:g} {:g}", scale.centre_x(cell) - x,
                        scale.centre_y(cell) - y, 2 * x, 2 * y, barb * (y - x), barb * (x - y), barb * (x - y),
                        barb * (y - x), -barb * (x + y), -barb * (x + y));
  }
  return fmt::format("<path stroke='#1e293b' stroke-width='{:g}' d='{}'/>\n", std::max(1.0, scale.cell() / 24), path);
}

/// The heights in writing, or nothing if that would be too small to read.
std::string labels(const Legend& legend, const Grid& grid, Scale scale) {
  const auto length = static_cast<double>(label_width(legend, grid));
  const double size = std::min({scale.cell() * 0.55, scale.x * 1.15 / length, 22.0});
  if (size < smallest_font) return "";
  std::string svg = fmt::format("<g fill='#0f172a' font-size='{:.3g}' text-anchor='middle'>\n", size);
  for (std::size_t i = 0; i < grid.values().size(); ++i) {
    const Cell cell = grid.cell(i);
    if (grid[cell] == legend.wall) continue;
    svg += fmt::format("<text x='{:g}' y='{:.1f}'>{}</text>\n", scale.centre_x(cell),
                       scale.centre_y(cell) + 0.35 * size, label(legend, grid[cell]));
  }
  return svg + "</g>\n";
}

}  // namespace

Drawing draw_grid(const Problem& problem, const Instance& instance, const Route& route, const Route& theirs) {
  const Grid& grid = instance.grid;
  const Scale scale(grid.shape(), label_width(legend_of(problem), grid));
  std::string svg = tiles(problem, grid, scale) + rules(grid.shape(), scale);
  svg += "<g stroke-linecap='round' stroke-linejoin='round'>\n";
  if (route.size() > 1) svg += route_line(route_path(route, grid.shape(), scale), route_width(grid.shape()));
  if (theirs.size() > 1) svg += wrong_route_line(route_path(theirs, grid.shape(), scale), route_width(grid.shape()));
  if (legend_of(problem).has_arrows) svg += arrow_heads(grid, scale);
  const auto [start, goal] = ends_of(instance, route);
  const double mark = std::max(scale.cell() * 0.88, 14.0);
  svg += goal_mark(scale.centre_x(goal), scale.centre_y(goal), mark);
  svg += start_mark(scale.centre_x(start), scale.centre_y(start), mark) + "</g>\n";
  if (legend_of(problem).has_heights()) {
    svg += labels(legend_of(problem), grid, scale);
  }
  return {std::move(svg), grid.cols() * scale.x, grid.rows() * scale.y};
}

double route_width(Shape shape) { return std::max(Scale(shape).cell() * 0.42, 2.5); }

}  // namespace gridcheck::cli
