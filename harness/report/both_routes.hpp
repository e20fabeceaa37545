// The solver's route beside the best one, as text.
#pragma once

#include <string>

#include "gridcheck/problem.hpp"

namespace gridcheck {

/// Two copies of the grid, each under the cost of its route: `A` and `B` are the ends, `*` is a cell of the route, and
/// `X` is a wall that it enters. Wide ones stand one above the other. It is empty if the grid would not fit a screen.
std::string draw_both_routes(const Problem& problem, const Instance& instance, const Route& best, const Route& theirs);

}  // namespace gridcheck
