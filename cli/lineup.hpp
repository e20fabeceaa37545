// The SOLVER of a command line, ready to be tested.
#pragma once

#include <vector>

#include "cli/arguments.hpp"
#include "properties/check/subject.hpp"

namespace gridcheck::cli {

struct Lineup {
  std::vector<Subject> subjects;
  Constraints constraints;  ///< Those that were asked for, and those that follow from the choice of solver.
};

/// With no SOLVER, or `--solver all`, that is each of our solvers for the problem.
Lineup lineup_for(const Problem& problem, const Arguments& arguments);

/// The command that repeats a failure: a replay if it was saved, and otherwise this run with its seed.
std::string again(const Report& report, const Arguments& arguments);

}  // namespace gridcheck::cli
