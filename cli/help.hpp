// The words of `--help` that belong to no single option.
#pragma once

#include <string>

#include "cli/arguments.hpp"

namespace gridcheck::cli {

struct Help {
  const char* name;
  const char* summary;
  const char* examples;
};

const Help& overview();
const Help& help_for(Command command);

/// `staircases, maze, ...`
std::string problem_names();

}  // namespace gridcheck::cli
