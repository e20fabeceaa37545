// A solver that is not isolated takes the process down with it. Its last words are the grid that it was given.
#pragma once

#include "gridcheck/problem.hpp"
#include "properties/check/signal_handlers.hpp"

namespace gridcheck {

/// While this is held, a fatal signal prints the thread's CrashNote on standard error and then takes its course.
[[nodiscard]] SignalHandlers::Hold print_crash_notes();

/// Names the instance that this thread is working on, for as long as it lives.
class CrashNote {
 public:
  CrashNote(Notation notation, const Instance& instance);
  ~CrashNote();
  CrashNote(const CrashNote&) = delete;
  CrashNote& operator=(const CrashNote&) = delete;

  /// Safe inside a signal handler.
  void print() const;

 private:
  Notation notation_;
  const Instance& instance_;
  const CrashNote* outer_;
};

}  // namespace gridcheck
