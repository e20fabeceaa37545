// Showing the reports of `check`, `shrink` and `replay`, and the exit status that they add up to.
#pragma once

#include <vector>

#include "cli/arguments.hpp"
#include "cli/terminal.hpp"
#include "properties/check/run_check.hpp"

namespace gridcheck::cli {

enum class Exit { passed = 0, counterexample = 1, wrong_call = 2, oracles_disagree = 3, interrupted = 130 };

class Results {
 public:
  explicit Results(const Arguments& arguments) : arguments_(arguments) {}

  /// Prints the report at once, unless JSON is wanted.
  void add(Report report);

  /// Prints the JSON and draws the first counterexample, if either is wanted.
  Exit finish() const;

 private:
  const Arguments& arguments_;
  std::vector<Report> reports_;
};

/// Shows on `line` how a run on `problem` is getting on.
Progress progress_on(ProgressLine& line, const Problem& problem);

}  // namespace gridcheck::cli
