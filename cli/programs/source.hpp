// `--source`: a function in a Python or C++ file becomes a program that speaks `--stream`.
#pragma once

#include "cli/programs/program.hpp"

namespace gridcheck::cli {

/// `program` with a command for its source file, if it has one. Throws an InputError that holds the compiler's own
/// words if the file does not compile or load.
Program adapted(Program program);

}  // namespace gridcheck::cli
