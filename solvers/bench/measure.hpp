// Time and memory.
#pragma once

#include <functional>

namespace gridcheck::bench {

/// The processor time that one call of `work` takes, averaged over as many calls as fill a fiftieth of a second.
double seconds_for(const std::function<void()>& work);

/// The most that `work` has allocated at any one time, whether or not it touches the memory. At least 1.
double peak_bytes_of(const std::function<void()>& work);

}  // namespace gridcheck::bench
