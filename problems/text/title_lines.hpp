// Telling a title from a damaged row. In doubt it is a row: an error costs a minute, a dropped row a wrong answer.
#pragma once

#include <string_view>

#include "problems/text/alphabet.hpp"

namespace gridcheck {

/// Whether every word of `line` is a number. Such a line is never a title.
bool is_line_of_numbers(std::string_view line);

/// Whether `line`, which is no row as it stands, might be a damaged row of a grid with `cols` columns.
bool might_be_row(std::string_view line, const Problem& problem, const Alphabet& alphabet, int cols);

}  // namespace gridcheck
