// The variables that change how a solver is built or run, which an `again:` line has to bring along.
#pragma once

#include <string>
#include <string_view>

#include "cli/programs/program.hpp"

namespace gridcheck::cli {

/// `NAME=VALUE ` for each of them that is set and bears on `program`. No other is ever printed: it may be a secret.
std::string assignments_for(const Program& program);

/// Whether any shell has a variable of this name, or gets it from `assignments_for`.
bool is_in_a_new_shell(std::string_view name);

/// Whether the limit on the stack is below the usual 8 MiB.
bool has_a_small_stack();

}  // namespace gridcheck::cli
