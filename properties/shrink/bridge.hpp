// Cutting a column out of a slope leaves a step that is too steep. A level stretch further down can make up for it.
#pragma once

#include "gridcheck/problem.hpp"

namespace gridcheck {

/// `instance` with cells raised so that the steps across column `col` would still be allowed without that column.
Instance bridged(const Problem& problem, Instance instance, int col);

}  // namespace gridcheck
