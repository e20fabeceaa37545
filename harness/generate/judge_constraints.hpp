// What the statements of well-known judges promise about their inputs.
#pragma once

#include <string_view>

#include "gridcheck/check.hpp"

namespace gridcheck {

/// No real input of Advent of Code has more rows. Constraints cannot say that, so `space_of` adds it.
inline constexpr int advent_rows = 41;

/// The judge that `--judge` calls `name`. Throws an InputError that lists the names.
Judge judge_named(std::string_view name);

/// Whether `judge` has a statement for the problem.
bool poses(Judge judge, const Problem& problem);

/// `constraints`, with its judge's promises wherever it is silent. Throws an InputError if the judge has none.
Constraints with_promises(const Constraints& constraints, const Problem& problem);

}  // namespace gridcheck
