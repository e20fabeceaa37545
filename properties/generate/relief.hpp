// From shades to values. Where cells are numbers, this adds the fine detail that a small palette cannot hold.
#pragma once

#include "properties/generate/palette.hpp"
#include "properties/generate/space.hpp"

namespace gridcheck {

/// An instance whose cells still hold shades, and the route that was planted in it, if one was.
struct Sketch {
  Instance instance;
  Route route{};
};

/// The mended instance that `sketch` stands for.
Instance with_relief(Sketch sketch, const Palette& palette, const Space& space, Random& random);

}  // namespace gridcheck
