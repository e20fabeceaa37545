// What must hold of a solver on every instance.
#pragma once

#include <optional>
#include <string>

#include "gridcheck/problem.hpp"
#include "solvers/catalogue.hpp"

namespace gridcheck::laws {

/// What went wrong, with both answers, or nothing if the law holds.
using Violation = std::optional<std::string>;

/// A pure function, so that it can be shrunk: whatever it picks at random is seeded by the instance.
using Law = Violation (*)(const Problem&, const solvers::NamedSolver&, const Instance&);

// Against the oracles and the rules.
Violation agrees_with_the_oracles(const Problem& problem, const solvers::NamedSolver& solver, const Instance& in);
Violation agrees_between_other_ends(const Problem& problem, const solvers::NamedSolver& solver, const Instance& in);
Violation returns_a_best_route(const Problem& problem, const solvers::NamedSolver& solver, const Instance& in);

// With no oracle: these would still fail if a solver and the rules shared a mistake.
Violation survives_mirroring(const Problem& problem, const solvers::NamedSolver& solver, const Instance& in);
Violation survives_transposing(const Problem& problem, const solvers::NamedSolver& solver, const Instance& in);
Violation survives_swapping_ends(const Problem& problem, const solvers::NamedSolver& solver, const Instance& in);
Violation lowering_never_hurts(const Problem& problem, const solvers::NamedSolver& solver, const Instance& in);
Violation no_detour_is_cheaper(const Problem& problem, const solvers::NamedSolver& solver, const Instance& in);
Violation has_parity_of_rows(const Problem& problem, const solvers::NamedSolver& solver, const Instance& in);
Violation commutes_with_rescaling(const Problem& problem, const solvers::NamedSolver& solver, const Instance& in);
Violation is_best_single_start(const Problem& problem, const solvers::NamedSolver& solver, const Instance& in);

}  // namespace gridcheck::laws
