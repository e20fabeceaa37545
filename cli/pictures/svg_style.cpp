#include <algorithm>
#include <array>
#include <cmath>
#include <span>

#include <fmt/format.h>

#include "cli/pictures/svg.hpp"

namespace gridcheck::cli {
namespace {

/// A square with rounded corners, edged in white so that it shows on any ground.
std::string end_mark(double x, double y, double size, double rounding, std::string_view colour) {
  const double stroke = std::clamp(size / 12, 2.5, 4.0);
  const std::string square = fmt::format("<rect x='{:g}' y='{:g}' width='{:g}' height='{:g}' rx='{:g}'", x - size / 2,
                                         y - size / 2, size, size, size * rounding);
  return fmt::format("{0} stroke='#fff' stroke-width='{1:g}'/>\n{0} stroke='{2}' stroke-width='{3:g}'/>\n", square,
                     stroke + 2, colour, stroke);
}

}  // namespace

std::string shade_colour(const Legend& legend, int shade) {
  using Rgb = std::array<double, 3>;
  constexpr std::array<Rgb, 2> walls{{{248, 250, 252}, {51, 65, 85}}};
  constexpr std::array<Rgb, 4> heights{{{247, 252, 240}, {186, 228, 200}, {112, 190, 208}, {84, 128, 200}}};
  constexpr std::array<std::string_view, 4> arrows{"#f1f5f9", "#c4b5fd", "#bbe7d0", "#93c5fd"};
  if (legend.has_arrows) return std::string(arrows.at(shade));
  const bool is_a_wall = legend.has_weights() && shade == shade_count - 1;
  const auto stops = legend.has_walls || is_a_wall ? std::span<const Rgb>(walls) : std::span<const Rgb>(heights);
  const double along = static_cast<double>(shade * (stops.size() - 1)) / (shade_count - 1);
  const std::size_t stop = std::min(static_cast<std::size_t>(along), stops.size() - 2);
  const auto channel = [&](std::size_t i) {
    return std::lround(std::lerp(stops[stop][i], stops[stop + 1][i], along - static_cast<double>(stop)));
  };
  return fmt::format("#{:02x}{:02x}{:02x}", channel(0), channel(1), channel(2));
}

std::string start_mark(double x, double y, double size) { return end_mark(x, y, size, 0.5, "#15803d"); }

std::string goal_mark(double x, double y, double size) { return end_mark(x, y, size, 0.1, "#be123c"); }

std::string wrong_route_line(std::string_view path, double width) {
  const double thin = std::max(width / 5, 2.0);
  return fmt::format("<path stroke='#c026d3' stroke-width='{:g}' stroke-dasharray='{:g} {:g}' d='{}'/>\n", thin, thin,
                     1.6 * thin, path);
}

std::string route_line(std::string_view path, double width) {
  // A broad ribbon is pale enough to write on; a thin line needs a stronger colour to be seen.
  return fmt::format("<path stroke='{}' stroke-width='{:g}' d='{}'/>\n", width > 5 ? "#fbbf24" : "#f4511e", width,
                     path);
}

}  // namespace gridcheck::cli
