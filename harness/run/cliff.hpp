// A cliff is a grid that gets no answer, beside one that is as much work and is answered at once. Slowness has none.
#pragma once

#include "harness/generate/generator.hpp"
#include "harness/run/single_calls.hpp"

namespace gridcheck {

/// From a grid that outlasts a short wait, goes down to one that still does, but is a row, a column or a cell away from
/// one that does not, and beside which grids of half the size are quick. It finishes what shrinking had no time for.
/// It takes a few dozen calls and has no time limit, since a verdict rests on it.
Instance at_the_edge(const Generator& generator, SingleCalls& calls, Instance slow);

/// Whether a grid that differs from `hang` by a row, a column or a cell is as much work, and is answered at once.
bool is_cliff(const InputSpace& space, SingleCalls& calls, const Instance& hang);

}  // namespace gridcheck
