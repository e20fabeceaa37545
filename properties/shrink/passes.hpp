// The passes of the shrinker. Each proposes candidates to the descent until it has no more or the budget is spent.
#pragma once

#include "properties/shrink/descent.hpp"

namespace gridcheck {

/// Cuts out bands of rows and columns, wide ones first, until none that it tries can go.
void cut_bands(Descent& descent);

/// Looks for a smaller failure where cutting is stuck, and cuts that. Ends after `patience` calls in vain.
void explore(Descent& descent, std::int64_t patience);

/// Opens walls and brings values towards the simplest one, at the same size.
void simplify_cells(Descent& descent);

}  // namespace gridcheck
