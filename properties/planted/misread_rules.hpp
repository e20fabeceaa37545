// Sound searches for the wrong question: a rule misread, or the input misread.
#pragma once

#include "gridcheck/problem.hpp"

namespace gridcheck::planted {

// Each of these solves `problem` but for what its name says.
Answer without_direction(const Problem& problem, const Instance& instance, Direction missing);
Answer with_free_start(const Problem& problem, const Instance& instance);
Answer with_blocked_corners(const Problem& problem, const Instance& instance);
Answer with_goal_tested_first(const Problem& problem, const Instance& instance);
Answer with_drops_limited(const Problem& problem, const Instance& instance);
Answer with_summit_above_z(const Problem& problem, const Instance& instance);
Answer with_start_in_corner(const Problem& problem, const Instance& instance);
Answer with_start_not_an_a(const Problem& problem, const Instance& instance);
Answer with_starts_on_the_edge(const Problem& problem, const Instance& instance);
Answer with_first_row_lost(const Problem& problem, const Instance& instance);
Answer with_square_assumed(const Problem& problem, const Instance& instance);
Answer with_rows_wrapping(const Problem& problem, const Instance& instance);
Answer with_heights_in_16_bits(const Problem& problem, const Instance& instance);
Answer with_heights_as_floats(const Problem& problem, const Instance& instance);

}  // namespace gridcheck::planted
