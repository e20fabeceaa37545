// How much the reader takes before it gives up. The limit on cells is `cell_limit`.
#pragma once

#include <cstddef>
#include <cstdint>

namespace gridcheck {

/// Room for `cell_limit` heights of eleven characters, with a comma and a space after each, in UTF-16.
inline constexpr std::int64_t byte_limit = 4'000'000'000;

/// The most bytes from one cell to the next. It ends an endless stream of blank lines long before `byte_limit` would.
inline constexpr std::int64_t gap_limit = 16'000'000;

/// The most title lines above a grid, and the most bytes in one.
inline constexpr std::size_t title_limit = 20;
inline constexpr std::size_t title_length_limit = 1'000'000;

}  // namespace gridcheck
