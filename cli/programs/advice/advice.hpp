// Help with the first run: options under which a failing program would pass, found by trying them.
#pragma once

#include <string>
#include <vector>

#include "cli/programs/program.hpp"
#include "properties/generate/space.hpp"

namespace gridcheck::cli {

/// A program, how it is sent grids, and which grids it may be sent.
struct Setup {
  Program program;
  Format format;
  Space space;

  Subject subject() const { return program_subject(space.problem, program, format); }
};

/// Notes on `report`, which has a counterexample. No grid that the space rules out is tried. It takes some seconds.
std::vector<std::string> advise(const Setup& setup, const Report& report, int jobs);

}  // namespace gridcheck::cli
