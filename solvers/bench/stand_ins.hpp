// Generated grids that take the place of the published ones where those are absent.
#pragma once

#include "gridcheck/grid.hpp"

namespace gridcheck::bench {

Grid city_blocks();    ///< For the streets of Berlin.
Grid perfect_maze();   ///< For maze512-1-0.
Grid rolling_hills();  ///< For the Colorado terrain.

}  // namespace gridcheck::bench
