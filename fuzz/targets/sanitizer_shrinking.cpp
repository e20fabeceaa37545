#include "fuzz/targets/sanitizer_shrinking.hpp"

#include <cstdlib>

namespace gridcheck::fuzz {
namespace {

bool hushed = false;  // Only ever set in a child process. ASan's hook takes no context.

}  // namespace

/// ASan calls this before it writes a report.
extern "C" void __asan_on_error() {
  if (hushed) std::_Exit(EXIT_FAILURE);
}

void silence_asan() { hushed = true; }

Subject for_shrinking(Subject subject, Verdict verdict) {
  assert(subject.host == Host::isolated);
  subject.budget = {.patience = 4'000, .exhaustive = 20'000, .work = 3'000'000, .time = Seconds{60}};
  if (verdict == Verdict::crash) {  // Each costs a fork, of a process with all of ASan's mappings.
    subject.budget.patience = 1'000;
    subject.budget.drift = false;
  }
  subject.start = [start = std::move(subject.start)] {
    silence_asan();
    return start();
  };
  return subject;
}

}  // namespace gridcheck::fuzz
