// Which shape each case has: small at first, so that easy bugs come at once, and then a steady mix.
#pragma once

#include "properties/generate/random.hpp"
#include "properties/generate/shapes.hpp"

namespace gridcheck {

/// From about this case on, every size that the default constraints allow is in the mix.
inline constexpr std::int64_t full_mix_case = 120;

/// The shape for the case of that number, from 1. `shapes` must not be empty.
Shape scheduled_shape(const Shapes& shapes, std::int64_t number, Random& random);

}  // namespace gridcheck
