#include "fuzz/targets/shrinking.hpp"

#include <cstdlib>

#include "properties/check/trial.hpp"

namespace gridcheck::fuzz {
namespace {

bool hushed = false;  // Only ever set in a child process. ASan's hook takes no context.

}  // namespace

/// ASan calls this before it writes a report.
extern "C" void __asan_on_error() {
  if (hushed) std::_Exit(EXIT_FAILURE);
}

Subject for_shrinking(Subject subject, Verdict verdict) {
  assert(subject.host == Host::isolated);
  subject.effort = {.patience = 4'000, .exhaustive = 20'000, .work = 3'000'000, .time = Seconds{60}};
  if (verdict == Verdict::crash) {  // Each costs a fork, of a process with all of ASan's mappings.
    subject.effort.patience = 1'000;
    subject.effort.drift = false;
  }
  subject.start = [start = std::move(subject.start)] {
    hushed = true;
    return start();
  };
  return subject;
}

std::string last_words(const Problem& problem, const Subject& subject, const Instance& instance,
                       const std::optional<Instance>& earlier) {
  return Trial(problem, subject, default_timeout).afresh(instance, earlier).errors;
}

}  // namespace gridcheck::fuzz
