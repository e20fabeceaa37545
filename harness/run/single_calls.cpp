#include "harness/run/single_calls.hpp"

#include <algorithm>

#include "harness/run/isolation.hpp"
#include "harness/system/clock.hpp"
#include "oracles/consensus.hpp"
#include "oracles/oracles.hpp"

namespace gridcheck {

SingleCalls::SingleCalls(const Problem& problem, const Subject& subject, Seconds timeout, const Timing& timing)
    : problem_(problem), subject_(subject), timeout_(timeout), timing_(timing) {}

Outcome SingleCalls::afresh(const Instance& instance, const std::optional<Instance>& earlier) {
  restart(earlier);
  return next(instance);
}

Outcome SingleCalls::next(const Instance& instance) {
  const Answer expected = expected_answer(problem_, instance);
  return judged(call(instance, timeout_), expected);
}

bool SingleCalls::gives(Verdict verdict, const Instance& instance) {
  // A wait shorter than this could be the doing of a busy machine. Where a time-out is wanted, it has to happen twice;
  // where it is not, the wait is generous, so that the machine cannot change the result.
  constexpr Seconds beyond_doubt{0.5};
  const auto attempt = [&] {
    const Seconds patience = timing_.patience(instance.grid.cells(), first_);
    return call(instance, std::min(timeout_, verdict == Verdict::timeout ? patience : beyond_doubt + 3 * patience));
  };
  Outcome outcome = attempt();
  if (outcome.verdict == Verdict::timeout && took_ < beyond_doubt) outcome = attempt();
  if (verdict == Verdict::wrong_answer) outcome = judged(std::move(outcome), oracles::dijkstra(problem_, instance));
  if (outcome.verdict != verdict || interrupted()) return false;
  last_failure_ = std::move(outcome);
  return true;
}

void SingleCalls::restart(const std::optional<Instance>& earlier) {
  runner_ = nullptr;
  first_ = true;
  if (earlier) call(*earlier, timeout_);
}

Outcome SingleCalls::call(const Instance& instance, Seconds allowed) {
  const auto began = Clock::now();
  if (!runner_) runner_ = subject_.host == Host::isolated ? isolated(subject_.start) : subject_.start();
  Outcome outcome = runner_(instance, {allowed});
  took_ = Clock::now() - began;
  if (outcome.verdict != Verdict::timeout) timing_.record(instance.grid.cells(), took_, first_);
  first_ = outcome.verdict == Verdict::timeout || outcome.verdict == Verdict::crash;
  return outcome;
}

}  // namespace gridcheck
