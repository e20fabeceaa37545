// The two readers that take files from outside. Neither may crash, and what one accepts must read back the same.
#pragma once

#include "fuzz/targets/target.hpp"

namespace gridcheck::fuzz {

/// An input is three digits, which choose the problem, the layout and the spelling, and then the text.
std::unique_ptr<Target> grid_reader_target();

/// An input is a case file.
std::unique_ptr<Target> case_file_target();

}  // namespace gridcheck::fuzz
