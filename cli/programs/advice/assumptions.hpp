// What a program takes for granted: that grids are square, that there is a route, that heights are small.
#pragma once

#include "cli/programs/advice/advice.hpp"

namespace gridcheck::cli {

/// A note that names the fewest options with which a short search finds no failure, if there are any.
std::optional<std::string> hidden_assumptions(const Setup& setup, const Report& report, int jobs);

}  // namespace gridcheck::cli
