// A tree that forks again and again into equal halves, so that a search reaches all its tips at once. No open ground
// gives so wide a front.
#pragma once

#include "harness/generate/random_walk.hpp"

namespace gridcheck {

/// It starts in the top-left corner and leaves room for fences. Each tip opens into the room that is left around it.
Walk h_tree(Shape shape, Random& random);

}  // namespace gridcheck
