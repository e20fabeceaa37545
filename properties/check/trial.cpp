#include "properties/check/trial.hpp"

#include <algorithm>

#include "oracles/oracles.hpp"
#include "properties/check/isolation.hpp"
#include "properties/check/panel.hpp"

namespace gridcheck {

Trial::Trial(const Problem& problem, const Subject& subject, Seconds timeout, const Pace& pace)
    : problem_(problem), subject_(subject), timeout_(timeout), pace_(pace) {}

Outcome Trial::afresh(const Instance& instance, const std::optional<Instance>& earlier) {
  restart(earlier);
  return next(instance);
}

Outcome Trial::next(const Instance& instance) {
  const Answer expected = expected_answer(problem_, instance);
  return judged(call(instance, timeout_), expected);
}

bool Trial::gives(Verdict verdict, const Instance& instance) {
  // A wait shorter than this could be the doing of a busy machine. Where a time-out is wanted, it has to happen twice;
  // where it is not, the wait is generous, so that the machine cannot change the result.
  constexpr Seconds beyond_doubt{0.5};
  const auto attempt = [&] {
    const Seconds patience = pace_.patience(instance.grid.cells(), first_);
    return call(instance, std::min(timeout_, verdict == Verdict::timeout ? patience : beyond_doubt + 3 * patience));
  };
  Outcome outcome = attempt();
  if (outcome.verdict == Verdict::timeout && took_ < beyond_doubt) outcome = attempt();
  if (verdict == Verdict::wrong_answer) outcome = judged(std::move(outcome), oracles::dijkstra(problem_, instance));
  if (outcome.verdict != verdict || interrupted()) return false;
  last_failure_ = std::move(outcome);
  return true;
}

void Trial::restart(const std::optional<Instance>& earlier) {
  runner_ = nullptr;
  first_ = true;
  if (earlier) call(*earlier, timeout_);
}

Outcome Trial::call(const Instance& instance, Seconds allowed) {
  const auto began = std::chrono::steady_clock::now();
  if (!runner_) runner_ = subject_.host == Host::isolated ? isolated(subject_.start) : subject_.start();
  Outcome outcome = runner_(instance, {allowed});
  took_ = std::chrono::steady_clock::now() - began;
  if (outcome.verdict != Verdict::timeout) pace_.record(instance.grid.cells(), took_, first_);
  first_ = outcome.verdict == Verdict::timeout || outcome.verdict == Verdict::crash;
  return outcome;
}

}  // namespace gridcheck
