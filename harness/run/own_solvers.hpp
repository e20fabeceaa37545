// gridcheck's own solvers and oracles, as subjects.
#pragma once

#include <vector>

#include "harness/run/subject.hpp"
#include "solvers/catalogue.hpp"

namespace gridcheck {

/// The first is the default. A problem that is not built in has none.
std::vector<solvers::NamedSolver> solvers_for(const Problem& problem);

/// Asks `solver` twice, for the answer alone and with a route. Unless both agree and the route is legal, joins the
/// ends and costs exactly the answer, a right answer is bad output.
Outcome answer_with_checked_route(const Problem& problem, const solvers::NamedSolver& solver, const Instance& instance);

/// The subject that calls `solver` in that way.
Subject own_subject(const Problem& problem, const solvers::NamedSolver& solver, Host host);

/// One for each solver of a built-in problem.
std::vector<Subject> own_subjects(const Problem& problem, Host host);

}  // namespace gridcheck
