// The part of the SVG picture that shows the grid, in pixels from the grid's top-left corner.
#pragma once

#include <string>

#include "gridcheck/problem.hpp"

namespace gridcheck::cli {

/// An SVG fragment and the room that it takes.
struct Drawing {
  std::string svg{};
  double width = 0;
  double height = 0;
};

/// The cells, the route and its ends. The size of the text is bounded whatever the grid, but for the route's turns.
Drawing draw_grid(const Problem& problem, const Instance& instance, const Route& route);

/// How broad the route is drawn on a grid of this shape.
double route_width(Shape shape);

}  // namespace gridcheck::cli
