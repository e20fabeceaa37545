// What `--source` needs of a language: a command that runs a function from the user's file over the `--stream`
// protocol.
#pragma once

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "cli/programs/program.hpp"

namespace gridcheck::cli {

using Words = std::vector<std::string>;

struct Source {
  std::string file;
  std::string name;  ///< Of the function. Empty if it was left to us.
  Signature signature;
  bool gives_any_value = false;     ///< It may return a truth value.
  std::filesystem::path scratch{};  ///< For the adapter and what is built. It lasts as long as the program.
};

// Each sets the `command`, the `load_time` and `takes_ends` of `program`, or throws an InputError.
void adapt_python(Program& program, const Source& source);
void adapt_javascript(Program& program, const Source& source);
void adapt_java(Program& program, const Source& source);
void adapt_cpp(Program& program, const Source& source);

/// What LeetCode calls the solvers of our problems, and what everybody else does.
inline constexpr std::array<std::string_view, 7> usual_solver_names{
    "swimInWater", "minimumEffortPath", "minCost", "minimumObstacles", "shortestPathBinaryMatrix", "minPathSum",
    "solve"};

inline bool is_a_usual_solver_name(std::string_view name) { return std::ranges::count(usual_solver_names, name) > 0; }

/// The words of an environment variable, or `otherwise`.
Words words_of(const char* variable, const char* otherwise);

Words operator+(Words words, const Words& more);

/// Runs `command` with no input, and gives its output and its time. If it fails, throws `failure` and what it said.
Outcome run_to_its_end(const Words& command, const Source& source, std::string_view failure);

/// A pass means nothing if it was some other function that passed, so a choice that was a guess is spoken.
void note_choice(const Source& source, const std::string& chosen, const std::string& rivals);

/// For an adapter that chooses the function itself. It is run as `command FILE NAME ENDS NUMBERS USUAL_NAME...`. ENDS
/// is `yes` or `maybe`, and NUMBERS is how many whole numbers come last. When its input ends it prints four lines: the
/// function, `yes` if that takes the ends, the others that might have been meant, and the path of its interpreter,
/// which is returned.
std::string load_script(Program& program, const Source& source, const Words& command);

}  // namespace gridcheck::cli
