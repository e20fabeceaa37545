// A solver that is not isolated takes the process down with it. The grid that it was given is printed first.
#pragma once

#include "harness/system/signal_handlers.hpp"
#include "problems/legend.hpp"

namespace gridcheck {

/// While this is held, a fatal signal prints the thread's CrashNote on standard error and then takes its course.
[[nodiscard]] SignalHandlers::Hold print_crash_notes();

/// Names the instance that this thread is working on, for as long as it lives.
class CrashNote {
 public:
  CrashNote(const Legend& legend, const Instance& instance);
  ~CrashNote();
  CrashNote(const CrashNote&) = delete;
  CrashNote& operator=(const CrashNote&) = delete;

  /// Safe inside a signal handler.
  void print() const;

 private:
  const Legend& legend_;
  const Instance& instance_;
  const CrashNote* outer_;
};

}  // namespace gridcheck
