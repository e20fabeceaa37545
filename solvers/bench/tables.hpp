// The figures as rows of three tables, beside their targets. A `!` marks a figure that misses its target.
#pragma once

#include <string>
#include <string_view>

#include "solvers/bench/trials.hpp"

namespace gridcheck::bench {

/// How one benchmark is shown. The heading is printed whenever it differs from that of the row before.
struct Row {
  std::string heading;
  std::function<std::string(std::string_view name, const Figures&)> text;
};

Row race_row(const Problem& problem, Kind kind);
Row growth_row();
Row reading_row();

}  // namespace gridcheck::bench
