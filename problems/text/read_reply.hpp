// What a solver prints, where that is more than a number: a route, or a cost and a route.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "gridcheck/grid.hpp"

namespace gridcheck {

struct PrintedReply {
  std::optional<std::string_view> cost{};   ///< A number, or a word for no route. It lies in the text.
  std::optional<Route> cells{};             ///< Each with its two numbers in the order that they were printed.
  std::optional<std::string_view> moves{};  ///< In place of `cells`: letters from `UDLR`.
};

/// Reads a cost, a route, a pair of them in either order, or an object with "cost" and "route", as JSON or Python
/// prints them. Throws an InputError that says what it expected, and at which character.
PrintedReply read_reply(std::string_view text);

/// The cells that `moves` pass, with `start` in front.
Route route_of_moves(Cell start, std::string_view moves);

}  // namespace gridcheck
