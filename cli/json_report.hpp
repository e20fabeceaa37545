// What `--json` prints.
#pragma once

#include <span>
#include <string>

#include "gridcheck/check.hpp"

namespace gridcheck::cli {

/// The first failure among `reports`, with the cases of all of them summed. `seeded` tells if their seed means
/// anything.
std::string reports_to_json(std::span<const Report> reports, bool seeded);

/// `route` is null for a solver that gives none.
std::string solution_to_json(const Answer& answer, const Route* route);

}  // namespace gridcheck::cli
