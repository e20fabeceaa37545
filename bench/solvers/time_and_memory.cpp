#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <ctime>
#include <new>

#include <malloc.h>

#include "bench/solvers/measurements.hpp"

namespace {

/// Global, because `operator new` is. The benchmark has one thread.
struct {
  bool watched = false;
  std::int64_t bytes = 0;
  std::int64_t peak = 0;
} heap;

void record(void* block, int sign) {
  if (!heap.watched) return;
  heap.bytes += sign * static_cast<std::int64_t>(malloc_usable_size(block));
  heap.peak = std::max(heap.peak, heap.bytes);
}

}  // namespace

// The forms for arrays call these.
[[gnu::noinline]] void* operator new(std::size_t size) {
  void* const block = std::malloc(std::max<std::size_t>(size, 1));
  if (!block) throw std::bad_alloc();
  record(block, +1);
  return block;
}

[[gnu::noinline]] void operator delete(void* block) noexcept {
  record(block, -1);
  std::free(block);
}

void operator delete(void* block, std::size_t /*size*/) noexcept { operator delete(block); }

namespace gridcheck::bench {

double seconds_for(const std::function<void()>& work) {
  const auto seconds_since = [](std::clock_t then) {
    return static_cast<double>(std::clock() - then) / CLOCKS_PER_SEC;
  };
  // The first call finds the caches as another's work has left them, so it counts only if it is too long for that to
  // matter.
  const std::clock_t cold_start = std::clock();
  work();
  if (const double seconds = seconds_since(cold_start); seconds >= 0.1) return seconds;
  const std::clock_t start = std::clock();
  for (int calls = 0, batch = 1;; batch = calls / 2 + 1) {  // Reading the clock is a system call, so it is done seldom.
    for (int i = 0; i < batch; ++i, ++calls) work();
    const double seconds = seconds_since(start);
    if (seconds >= 0.02) return seconds / calls;
  }
}

double peak_bytes_of(const std::function<void()>& work) {
  heap = {.watched = true};
  work();
  heap.watched = false;
  return static_cast<double>(std::max<std::int64_t>(heap.peak, 1));
}

}  // namespace gridcheck::bench
