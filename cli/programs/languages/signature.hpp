// What a function from a source file must take, after its grid.
#pragma once

#include <cstddef>

namespace gridcheck::cli {

struct Signature {
  bool wants_ends = false;  ///< If not, it still may take them.
  std::size_t numbers = 0;  ///< One for each `--arg`.
};

}  // namespace gridcheck::cli
