// Solvers against the oracles.
#pragma once

#include "fuzz/targets/target.hpp"

namespace gridcheck::fuzz {

/// A problem, what its solvers may assume, and the solvers.
struct FuzzedProblem {
  Problem problem;
  Constraints constraints;
  std::vector<Subject> subjects;  ///< Isolated ones.
};

/// Each input goes to the problem that it names with its moves, or else to the first.
std::unique_ptr<Target> solver_target(std::string name, std::vector<FuzzedProblem> fuzzed_problems,
                                      bool own_solvers = false);

}  // namespace gridcheck::fuzz
