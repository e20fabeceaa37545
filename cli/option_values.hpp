// Strict readers for the values of options. Each throws an InputError that says what it expected.
#pragma once

#include <string_view>

#include "gridcheck/check.hpp"

namespace gridcheck::cli {

int read_int(std::string_view text);
std::int64_t read_count(std::string_view text);
std::uint64_t read_seed(std::string_view text);
Seconds read_seconds(std::string_view text);
Cell read_cell(std::string_view text);    ///< `R,C`
Shard read_shard(std::string_view text);  ///< `I/N`
Range read_range(std::string_view text);  ///< `LO..HI`

}  // namespace gridcheck::cli
