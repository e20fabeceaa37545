// Reading a grid from a file or from standard input.
#pragma once

#include <string>
#include <vector>

#include "gridcheck/text.hpp"

namespace gridcheck {

/// As `parse`, with the file's name in every message. The path `-` is standard input.
Instance read_grid_file(const Problem& problem, const std::string& path, const Format& format = {},
                        std::vector<std::string>* notes = nullptr);

}  // namespace gridcheck
