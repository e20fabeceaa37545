// The clocks that the harness reads.
#pragma once

#include <ctime>

#include <sys/times.h>
#include <unistd.h>

#include "gridcheck/check.hpp"

namespace gridcheck {

using Clock = std::chrono::steady_clock;

inline Seconds processor_time_of(clockid_t clock) {
  timespec time{};
  clock_gettime(clock, &time);
  return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

inline Seconds own_processor_time() { return processor_time_of(CLOCK_PROCESS_CPUTIME_ID); }

/// What the children that have been waited for have used, in all. A busy machine does not stretch it.
inline Seconds childrens_processor_time() {
  tms spent{};
  times(&spent);
  return Seconds{spent.tms_cutime + spent.tms_cstime} / static_cast<double>(sysconf(_SC_CLK_TCK));
}

}  // namespace gridcheck
