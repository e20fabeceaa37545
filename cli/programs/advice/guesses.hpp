// What might fit a program that does not understand us. Each guess is tried before it is passed on.
#pragma once

#include "cli/programs/advice/advice.hpp"

namespace gridcheck::cli {

/// Values for `--answer` that pick `expected` out of `output`, the plainest first.
std::vector<std::string> answer_patterns(std::string_view output, const Answer& expected);

/// Other ways to hand over a grid, the likeliest first. `outcome` is what came of a simple grid, and a `deaf` program
/// gave no sign of reading it.
std::vector<Setup> other_setups(const Setup& given, const Outcome& outcome, bool deaf);

}  // namespace gridcheck::cli
