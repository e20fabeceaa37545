// The two ways to put a grid to a program: a new process for each, or one process for all.
#pragma once

#include "cli/programs/program.hpp"

namespace gridcheck::cli {

/// What becomes the `start` of a Subject. Each runner has a scratch folder of its own.
std::function<Runner()> runners_for(const Problem& problem, const Program& program, const Format& format);

}  // namespace gridcheck::cli
