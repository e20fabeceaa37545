// Whether `123` is one weight or three. The reader has to know before it begins.
#pragma once

#include <string_view>

#include "gridcheck/text.hpp"

namespace gridcheck {

/// Judges by the `beginning` of a text. Rows of one word each are weights that run together, unless the format or the
/// size line says that they are a single column.
bool weights_run_together(std::string_view beginning, const Format& format);

}  // namespace gridcheck
