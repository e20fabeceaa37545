// The nine built-in problems.
#pragma once

#include <span>

#include "gridcheck/problem.hpp"

namespace gridcheck {

/// In the order of the manual.
std::span<const Problem> problems();

/// Whether `candidate` is one of `problems()`, or a copy of one in which only its RouteRules may have been changed.
bool is_built_in(const Problem& candidate);

/// Whether a built-in problem has solvers and options for other moves than the usual four.
bool takes_moves(const Problem& problem);

/// A built-in problem under other rules, with a name for tests.
struct Variant {
  std::string_view name;
  Problem problem;
};

/// Those that the properties, the planted bugs and the fuzzers work on. Between them they have every rule.
std::span<const Variant> variants();

const Problem& problem_or_variant(std::string_view name);

}  // namespace gridcheck
