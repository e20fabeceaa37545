// Laying a route out anew: the same values in the same order, along another walk in another grid.
#pragma once

#include "properties/generate/generator.hpp"

namespace gridcheck {

/// An instance of `shape` with the values of `route` along a new route, and values from beside it everywhere else.
Instance relay(const Generator& generator, const Instance& instance, const Route& route, Shape shape, Random& random);

}  // namespace gridcheck
