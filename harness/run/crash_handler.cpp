#include "harness/run/crash_handler.hpp"

#include <array>
#include <charconv>
#include <string_view>
#include <utility>
#include <vector>

#include <unistd.h>

#include "problems/rules.hpp"

namespace gridcheck {
namespace {

thread_local const CrashNote* current_note = nullptr;

/// Writes to standard error without the heap, which the solver may have wrecked. That rules out `to_text`.
class SignalSafeWriter {
 public:
  SignalSafeWriter& operator<<(char character) {
    if (size_ == buffer_.size()) flush();
    buffer_[size_++] = character;
    return *this;
  }

  SignalSafeWriter& operator<<(std::string_view text) {
    for (const char character : text) *this << character;
    return *this;
  }

  SignalSafeWriter& operator<<(int number) {
    std::array<char, 12> digits{};
    return *this << std::string_view(digits.data(),
                                     std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr);
  }

  void flush() { [[maybe_unused]] const auto written = write(STDERR_FILENO, buffer_.data(), std::exchange(size_, 0)); }

 private:
  std::array<char, 512> buffer_{};
  std::size_t size_ = 0;
};

/// A stack for the handler, since the commonest crash of all is to run out of the usual one.
class SpareStack {
 public:
  SpareStack() {
    stack_t stack{};
    if (sigaltstack(nullptr, &stack) != 0 || stack.ss_flags != SS_DISABLE) return;
    memory_.resize(std::size_t{128} << 10);
    stack = {.ss_sp = memory_.data(), .ss_flags = 0, .ss_size = memory_.size()};
    sigaltstack(&stack, nullptr);
  }

  ~SpareStack() {
    const stack_t none{.ss_sp = nullptr, .ss_flags = SS_DISABLE, .ss_size = 0};
    if (!memory_.empty()) sigaltstack(&none, nullptr);
  }

 private:
  std::vector<char> memory_;
};

SignalHandlers& handlers();

void print_and_pass_on(int signal) {
  if (const CrashNote* note = std::exchange(current_note, nullptr)) note->print();
  handlers().restore(signal);
  std::raise(signal);
}

SignalHandlers& handlers() {
  static SignalHandlers fatal({SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT}, print_and_pass_on, SA_ONSTACK);
  return fatal;
}

}  // namespace

SignalHandlers::Hold print_crash_notes() { return SignalHandlers::Hold(handlers()); }

CrashNote::CrashNote(const Legend& legend, const Instance& instance)
    : legend_(legend), instance_(instance), outer_(std::exchange(current_note, this)) {
  thread_local const SpareStack stack;
}

CrashNote::~CrashNote() { current_note = outer_; }

void CrashNote::print() const {
  const auto& [grid, from, to] = instance_;
  SignalSafeWriter out;
  out << "\ngridcheck: the solver crashed on this grid (with isolation on, it would be shrunk):\n\n";
  if (legend_.layout != Layout::bare) out << grid.rows() << ' ' << grid.cols() << '\n';
  for (Cell cell; cell.row < grid.rows(); ++cell.row) {
    for (cell.col = 0; cell.col < grid.cols(); ++cell.col) {
      if (cell.col > 0) out << legend_.separator;
      if (legend_.is_numeric()) {
        out << grid[cell];
      } else if (legend_.marked_ends && (cell == from || cell == to)) {
        out << legend_.end_marks[cell == from ? 0 : 1];
      } else {
        out << legend_.symbols[grid[cell] - legend_.values.low];
      }
    }
    out << '\n';
  }
  if (!has_corner_ends(instance_)) {
    out << "\nfrom (" << from.row << ',' << from.col << ") to (" << to.row << ',' << to.col << ")\n";
  }
  out.flush();
}

}  // namespace gridcheck
