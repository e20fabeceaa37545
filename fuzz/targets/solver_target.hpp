// Solvers against the oracles.
#pragma once

#include "fuzz/targets/target.hpp"

namespace gridcheck::fuzz {

/// A problem, what its solvers may assume, and the solvers.
struct Contest {
  Problem problem;
  Constraints constraints;
  std::vector<Subject> subjects;  ///< Isolated ones.
};

/// Each input goes to the contest whose problem it names, or else to the first.
std::unique_ptr<Target> solver_target(std::string name, std::vector<Contest> contests, bool own_solvers = false);

}  // namespace gridcheck::fuzz
