// Help with the first run: options under which a failing program would pass, found by trying them.
#pragma once

#include <string>
#include <vector>

#include "cli/programs/program.hpp"
#include "harness/generate/input_space.hpp"

namespace gridcheck::cli {

/// A program, how it is sent grids, and which grids it may be sent.
struct Setup {
  Program program;
  Format format;
  InputSpace space;

  Subject subject() const { return program_subject(space.problem, program, format); }
};

/// Notes on `report`, which has a counterexample. No grid that the space rules out is tried. It takes some seconds.
std::vector<std::string> hints_for(const Setup& setup, const Report& report, int jobs);

/// A note that names the fewest options with which a short search finds no failure, if there are any.
std::optional<std::string> hidden_assumptions(const Setup& setup, const Report& report, int jobs);

/// Whether a program and gridcheck understand each other at all.
struct IoMismatch {
  std::optional<std::string> trouble{};  ///< If it fails the simplest grids: what it was sent, and what it printed.
  std::optional<std::string> remedy{};   ///< Options with which it was seen to answer them.
  std::string guess{};                   ///< What to look at if there is trouble and no remedy.
  bool ever_answers = true;              ///< Whether any of them got anything but a time-out.
};

IoMismatch find_io_mismatch(const Setup& setup);

// Guesses at what might fit a program that does not understand us. Each is tried before it is passed on.

/// Values for `--answer` that pick `expected` out of `output`, the plainest first.
std::vector<std::string> answer_patterns(std::string_view output, const Answer& expected);

/// Other ways to hand over a grid, the likeliest first. `outcome` is what came of a simple grid, and a `deaf` program
/// gave no sign of reading it.
std::vector<Setup> other_setups(const Setup& given, const Outcome& outcome, bool deaf);

}  // namespace gridcheck::cli
