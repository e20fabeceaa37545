// Which function of a C++ file is the solver.
#pragma once

#include <string>

#include "cli/programs/languages/signature.hpp"

namespace gridcheck::cli {

struct CppEntry {
  std::string scope;  ///< Such as `Solution::`, or empty.
  std::string name;
  bool is_method = false;
  std::string rivals{};  ///< The other functions that might have been meant, if the choice was ours.
  bool takes_ends = false;
};

/// The function of that name or, if `wanted` is empty, the one that is plainly the solver: it takes a grid
/// alone or, failing that or if `signature` wants them, a grid and two cells.
/// It goes by the look of the text, and leaves the last word to the compiler. Throws an InputError if it cannot tell.
CppEntry find_cpp_entry(std::string code, std::string wanted, Signature signature = {}, bool may_give_truth = false);

}  // namespace gridcheck::cli
