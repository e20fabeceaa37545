// The nine problems solved as a textbook would: a queue, a deque or a heap over flat arrays.
#pragma once

#include "gridcheck/grid.hpp"
#include "solvers/movement.hpp"

namespace gridcheck::solvers::textbook {

// Each takes a valid instance. If `route` is not null and there is a route, it receives a best one.
Answer staircases(const Instance& in, Route* route);
Answer maze(const Instance& in, Route* route);
Answer obstacles(const Instance& in, Route* route);
Answer arrows(const Instance& in, Route* route);
Answer hill(const Instance& in, Route* route);
Answer hill_any(const Instance& in, Route* route);
Answer swim(const Instance& in, Route* route);
Answer effort(const Instance& in, Route* route);
Answer maze_with(const Movement& movement, const Instance& in, Route* route);
Answer terrain(const Movement& movement, const Instance& in, Route* route);

}  // namespace gridcheck::solvers::textbook
