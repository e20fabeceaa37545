// The passes of the shrinker. Each proposes candidates until it has no more or the budget is spent.
#pragma once

#include "harness/shrink/shrink_state.hpp"

namespace gridcheck {

/// Cuts out bands of rows and columns, wide ones first, until none that it tries can go.
void cut_bands(ShrinkState& state);

/// Looks for a smaller failure where cutting is stuck, and cuts that. Ends after `patience` calls in vain.
void search_at_random(ShrinkState& state, std::int64_t patience);

/// Opens walls and brings values towards the simplest one, at the same size.
void simplify_cells(ShrinkState& state);

// Two of the random search's moves.

/// Cutting a column out of a slope leaves a step that is too steep, which a level stretch further down can make up for.
/// This gives `instance` with cells raised so that the steps across column `col` would still be allowed without that
/// column.
Instance with_gap_closed(const Problem& problem, Instance instance, int col);

/// An instance of `shape` with the values of `route` along a new route, and values from beside it everywhere else.
Instance rerouted(const Generator& generator, const Instance& instance, const Route& route, Shape shape,
                  Random& random);

}  // namespace gridcheck
