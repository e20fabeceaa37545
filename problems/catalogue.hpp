// The eight built-in problems.
#pragma once

#include <span>

#include "gridcheck/problem.hpp"

namespace gridcheck {

/// In the order of the manual.
std::span<const Problem> problems();

/// Whether `candidate` is one of `problems()` itself. A copy is not: its rules may have been changed.
bool is_built_in(const Problem& candidate);

}  // namespace gridcheck
