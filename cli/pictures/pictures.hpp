// Pictures of a grid and a route, for the terminal and as SVG.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "gridcheck/problem.hpp"

namespace gridcheck::cli {

enum class Colour { off, on };

/// On for a terminal, unless NO_COLOR is set or TERM is `dumb`.
Colour colour_for(int fd);

/// The grid with `route` on it, which is empty if there is none. Colour only stresses what the characters say.
///
/// On walls and hills the route is arrows from `S` to `E`, and `X` is a wall that it crosses or that an end lies on.
/// Numbers and arrows all stay in view: the route runs between them, and its ends are in brackets.
std::string draw_text(const Problem& problem, const Instance& instance, const Route& route, Colour colour);

/// What a wrong solver has to show.
struct SolverSide {
  std::optional<Route> route{};  ///< It may be illegal, and may leave the grid.
  std::string_view printed{};
  bool has_own_oracle = false;  ///< There is then no best route to draw, whether or not one exists.
};

/// A whole SVG document: the cells, the ends, the route and a key. `caption` may be empty, and stays text.
std::string draw_svg(const Problem& problem, const Instance& instance, const Route& route, std::string_view caption,
                     const SolverSide& theirs = {});

}  // namespace gridcheck::cli
