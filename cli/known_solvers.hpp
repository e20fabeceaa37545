// Everything that `--solver` can name.
#pragma once

#include <vector>

#include "gridcheck/problem.hpp"
#include "solvers/catalogue.hpp"

namespace gridcheck::cli {

struct KnownSolver : solvers::NamedSolver {
  enum class Kind { solver, oracle, unusual, bug };

  Kind kind = Kind::solver;
  std::int64_t most_cells = 0;  ///< That it can take.

  bool is_planted() const { return kind == Kind::unusual || kind == Kind::bug; }
};

/// The default solver comes first. A planted one leaves the route alone, and an oracle's route is Dijkstra's.
std::vector<KnownSolver> known_solvers(const Problem& problem);

/// Throws an InputError that lists the names.
KnownSolver known_solver(const Problem& problem, std::string_view name);

}  // namespace gridcheck::cli
