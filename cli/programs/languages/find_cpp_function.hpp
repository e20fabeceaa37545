// Which function of a C++ file is the solver.
#pragma once

#include <string>

namespace gridcheck::cli {

struct CppEntry {
  std::string scope;  ///< Such as `Solution::`, or empty.
  std::string name;
  bool is_method = false;
  std::string rivals{};  ///< The other functions that might have been meant, if the choice was ours.
  bool takes_ends = false;
};

/// The function of that name or, if `wanted` is empty, the one that is plainly the solver: it takes a grid
/// alone or, failing that or with `wants_ends`, a grid and two cells.
/// It goes by the look of the text, and leaves the last word to the compiler. Throws an InputError if it cannot tell.
CppEntry find_cpp_entry(std::string code, std::string wanted, bool wants_ends = false);

}  // namespace gridcheck::cli
