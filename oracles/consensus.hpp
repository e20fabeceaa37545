// The expected answer, on which every oracle that applies has to agree.
#pragma once

#include <string>
#include <vector>

#include "gridcheck/check.hpp"

namespace gridcheck {

/// Throws an OracleError, with the grid, if two oracles disagree.
Answer expected_answer(const Problem& problem, const Instance& instance);

/// The expected answer as it is printed.
std::string expected_text(const Problem& problem, const Instance& instance);

/// The titles of the oracles that `expected_answer` asks about a grid of that shape.
std::vector<std::string> oracles_asked(const Problem& problem, Shape shape);

}  // namespace gridcheck
