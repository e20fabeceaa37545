// Waiting for another process, but not for ever.
#pragma once

#include <atomic>

#include "harness/system/clock.hpp"
#include "harness/system/interrupt.hpp"

namespace gridcheck {

inline constexpr Seconds default_timeout{10};

struct Deadline {
  Seconds allowed = default_timeout;
  const std::atomic<bool>* dropped = nullptr;

  /// Whether nobody wants the result any more. Whoever waits asks often, and may then return anything.
  bool abandoned() const { return interrupted() || (dropped != nullptr && *dropped); }
};

/// Calls `done`, which should block for a moment, until it is true. Returns false if the deadline comes first.
bool wait_until(const Deadline& deadline, const auto& done) {
  for (const Clock::time_point began = Clock::now();;) {
    // The clock is read first, so that an answer that came while we were not running still counts.
    const Clock::time_point now = Clock::now();
    if (done()) return true;
    if (now - began > deadline.allowed || deadline.abandoned()) return false;
  }
}

}  // namespace gridcheck
