// The parts of the SVG picture, in pixels from the grid's top-left corner.
#pragma once

#include <string>
#include <string_view>

#include "problems/legend.hpp"

namespace gridcheck::cli {

inline constexpr int shade_count = 16;

/// The colour of a shade from 0 to `shade_count - 1`; for arrows, from 0 to 3.
std::string shade_colour(const Legend& legend, int shade);

/// A ring and a square around a point. They differ in shape, for those who cannot tell their colours apart.
std::string start_mark(double x, double y, double size);
std::string goal_mark(double x, double y, double size);

/// The route along the SVG path data `path`.
std::string route_line(std::string_view path, double width);

/// A solver's route, which is drawn over the best one: thinner, and dashed.
std::string wrong_route_line(std::string_view path, double width);

/// An SVG fragment and the room that it takes.
struct Drawing {
  std::string svg{};
  double width = 0;
  double height = 0;
};

/// The cells, the route and its ends. The size of the text is bounded whatever the grid, but for the route's turns.
Drawing draw_grid(const Problem& problem, const Instance& instance, const Route& route, const Route& theirs);

/// How broad the route is drawn on a grid of this shape.
double route_width(Shape shape);

}  // namespace gridcheck::cli
