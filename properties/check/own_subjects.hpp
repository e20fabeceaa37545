// gridcheck's own solvers and oracles, as subjects.
#pragma once

#include <vector>

#include "properties/check/subject.hpp"
#include "solvers/catalogue.hpp"

namespace gridcheck {

/// Asks `solver` twice, for the answer alone and with a route. Unless both agree and the route is legal, joins the
/// ends and costs exactly the answer, a right answer is bad output.
Outcome answer_with_checked_route(const Problem& problem, const solvers::NamedSolver& solver, const Instance& instance);

/// One subject for each solver of a built-in problem, with its routes checked too.
std::vector<Subject> own_subjects(const Problem& problem, Host host);

}  // namespace gridcheck
