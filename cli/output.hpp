// Results go to standard output; notes and progress go to standard error.
#pragma once

#include <string>
#include <string_view>

#include "harness/system/clock.hpp"

namespace gridcheck::cli {

/// Thrown when whoever reads our output has gone, as `head` does. The program then cleans up and ends quietly.
struct OutputClosed {};

/// Thrown when Ctrl-C comes before there is anything to report.
struct Interrupted {};

/// Throws OutputClosed, or an InputError if the text cannot be written.
void print(std::string_view text);

void print_note(std::string_view note);

/// One line that is rewritten in place on a terminal. Elsewhere it appears now and then, and only if asked to.
class ProgressLine {
 public:
  ProgressLine();
  ~ProgressLine();
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;

  /// Whether it is time for another `show`.
  bool due(bool even_in_a_log) const;

  bool on_terminal() const { return on_terminal_; }

  void show(std::string_view text);

 private:
  bool on_terminal_;
  bool shown_ = false;
  Clock::time_point last_ = Clock::now();
};

}  // namespace gridcheck::cli
