// The cases of `--exhaustive`.
#pragma once

#include "properties/generate/enumeration.hpp"

namespace gridcheck {

inline constexpr std::int64_t exhaustive_limit = 100'000'000;

/// Every allowed grid of up to `cells` cells. Throws an InputError that gives the count if they are too many.
Enumeration every_grid(const Space& space, std::int64_t cells);

}  // namespace gridcheck
