// Which function of a C++ file is the solver.
#pragma once

#include <algorithm>
#include <array>
#include <string>
#include <string_view>

namespace gridcheck::cli {

/// What LeetCode calls the solvers of our problems, and what everybody else does.
inline constexpr std::array<std::string_view, 5> usual_solver_names{"swimInWater", "minimumEffortPath", "minCost",
                                                                    "minimumObstacles", "solve"};

inline bool is_a_usual_solver_name(std::string_view name) { return std::ranges::count(usual_solver_names, name) > 0; }

struct CppEntry {
  std::string scope;  ///< Such as `Solution::`, or empty.
  std::string name;
  bool is_method = false;
  std::string rivals{};  ///< The other functions that might have been meant, if the choice was ours.
};

/// The function of that name or, if `wanted` is empty, the one that takes a grid alone and is plainly the solver.
/// It goes by the look of the text, and leaves the last word to the compiler. Throws an InputError if it cannot tell.
CppEntry find_cpp_entry(std::string code, std::string wanted);

}  // namespace gridcheck::cli
