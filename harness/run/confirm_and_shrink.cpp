#include "harness/run/confirm_and_shrink.hpp"

#include <algorithm>
#include <unordered_map>
#include <utility>

#include "harness/run/single_calls.hpp"

namespace gridcheck {
namespace {

/// `earlier` cropped or stretched to the shape of `like`, since stale state is often kept only for an equal shape.
Instance reshaped(const Instance& earlier, const Instance& like) {
  Instance result = like;
  for (int row = 0; row < like.grid.rows(); ++row) {
    for (int col = 0; col < like.grid.cols(); ++col) {
      result.grid(row, col) = earlier.grid(row % earlier.grid.rows(), col % earlier.grid.cols());
    }
  }
  return result;
}

class FailureShrinker {
 public:
  FailureShrinker(const Generator& generator, const Subject& subject, const Failure& failure, const Options& options,
                  const ShrinkProgress& progress)
      : generator_(generator),
        subject_(subject),
        options_(options),
        progress_(progress),
        timeout_(options.timeout.value_or(default_timeout)),
        calls_(generator.space().problem, subject, timeout_, failure.timing),
        verdict_(failure.outcome.verdict),
        finding_{failure} {}

  std::optional<ShrunkFailure> run() {
    if (verdict_ == Verdict::timeout && !now().earlier) return shrink_hang() ? std::optional{finding_} : std::nullopt;
    const Failure found = now();
    if (!found.from_fresh_solver && !repeats(found.instance) && !find_earlier_grid()) return flaky(found);
    if (!now().earlier) {
      if (settle(shrunk(
              now().instance, [&](const Instance& in) { return calls_.gives(verdict_, in); }, false)))
        return finding_;
      // State that built up during shrinking may have misled it.
      if (!subject_.remembers) return flaky(found);
    }
    return settle(shrunk_with_restarts()) ? finding_ : flaky(found);
  }

 private:
  Failure& now() { return finding_.shrunk; }

  ShrunkFailure flaky(const Failure& found) const {
    return {.shrunk = found, .flaky = !interrupted(), .calls = finding_.calls};
  }

  /// Whether a fresh solver fails on `instance` as it first did. If so, that is the failure from now on.
  bool repeats(const Instance& instance) {
    Outcome outcome = calls_.afresh(instance, now().earlier);
    if (interrupted() || outcome.verdict != verdict_) return false;
    now().instance = instance;
    now().outcome = std::move(outcome);
    return true;
  }

  bool find_earlier_grid() {
    if (!subject_.remembers) return false;
    std::vector<Instance> suspects = now().history ? now().history() : std::vector<Instance>{};
    suspects.push_back(now().instance);
    for (Instance& suspect : suspects) {
      now().earlier = std::move(suspect);
      if (repeats(now().instance)) return true;
    }
    now().earlier.reset();
    return false;
  }

  /// Takes the result of shrinking as final, if it fails every time. After Ctrl-C it is taken as it is.
  bool settle(const Instance& smallest) {
    if (interrupted()) {
      now().instance = smallest;
      now().outcome = best_outcome_.value_or(now().outcome);
      return true;
    }
    // A solver that fails at random would pass one such test by luck. One that is slow gets only one.
    for (int run = 0; run < 4 && (run == 0 || calls_.took() < Seconds{0.5}); ++run) {
      if (!repeats(smallest)) return interrupted() && settle(smallest);
    }
    return true;
  }

  Instance shrunk_with_restarts() {
    const InputSpace& space = generator_.space();
    const auto fails_after = [&](const std::optional<Instance>& earlier, const Instance& in) {
      calls_.restart(earlier);
      return calls_.gives(verdict_, in);
    };
    if (!now().earlier)
      return shrunk(
          now().instance, [&](const Instance& in) { return fails_after({}, in); }, true);

    std::unordered_map<std::uint64_t, Instance> earlier_for{{fingerprint(now().instance), *now().earlier}};
    const auto fails_after_any = [&](const Instance& in) {
      Instance alike = reshaped(*now().earlier, in);
      space.mend(alike);
      for (const Instance& earlier : {in, alike, *now().earlier}) {
        if (space.allows(earlier) && fails_after(earlier, in))
          return earlier_for.emplace(fingerprint(in), earlier).second;
      }
      return false;
    };
    Instance later = shrunk(now().instance, fails_after_any, true);
    now().earlier = shrunk(
        earlier_for.at(fingerprint(later)), [&](const Instance& in) { return fails_after(in, later); }, true);
    finding_.minimal = false;
    return later;
  }

  /// Shrinks with short waits, and then confirms with the full one. Where a short wait made a slow call look like a
  /// hang, it goes back along the way that it came.
  bool shrink_hang() {
    shrunk(
        now().instance, [&](const Instance& in) { return calls_.gives(verdict_, in); }, false);
    for (; !steps_.empty(); steps_.pop_back()) {
      const Instance& step = steps_.back();
      if (step.grid.cells() > small_grid_cells && !options_.timeout) return false;
      if (repeats(step)) return true;
      if (interrupted()) return settle(step);
      finding_.minimal = false;
    }
    // Not even the first grid hangs again. If it was not even close, slowness does not explain it.
    finding_.flaky = calls_.took() < timeout_ / 4;
    return finding_.flaky;
  }

  Instance shrunk(const Instance& failing, const Fails& fails, bool restarting) {
    ShrinkOptions shrinking{.budget = subject_.budget, .clean_below = now().clean_below};
    ShrinkBudget& budget = shrinking.budget;
    if (restarting) {
      budget.patience /= 20;
      budget.exhaustive /= 50;
    }
    if (verdict_ == Verdict::crash && subject_.host == Host::isolated) budget.patience /= 8;  // Each one costs a fork.
    if (verdict_ == Verdict::timeout) {
      budget.drift = false;
      budget.time = Seconds{10};
    }
    // A program that is slow to start gets up to twice as long, or it would hardly be called.
    if (budget.time) *budget.time *= 1 + std::min(calls_.timing().start() / Seconds{1}, 1.0);
    if (options_.shrink_seconds) budget.time = options_.shrink_seconds;
    steps_ = {failing};
    shrinking.proceed = [&](const Instance& best, std::int64_t calls) {
      if (best != steps_.back()) {
        if (steps_.size() > 1 && best.grid.cells() == steps_.back().grid.cells()) steps_.pop_back();
        steps_.push_back(best);
        best_outcome_ = calls_.last_failure();
      }
      if (progress_) progress_(best.grid.shape(), finding_.calls + calls);
      return !interrupted();
    };
    Shrunk result = shrink(generator_, failing, fails, shrinking);
    finding_.calls += result.calls;
    finding_.minimal = result.minimal;
    finding_.out_of_time |= result.out_of_time;
    return std::move(result.instance);
  }

  const Generator& generator_;
  const Subject& subject_;
  const Options& options_;
  const ShrinkProgress& progress_;
  Seconds timeout_;
  SingleCalls calls_;
  Verdict verdict_;
  ShrunkFailure finding_;
  std::vector<Instance> steps_;          // The last instance of each size on the way down.
  std::optional<Outcome> best_outcome_;  // That of `steps_.back()`.
};

}  // namespace

std::optional<ShrunkFailure> confirm_and_shrink(const Generator& generator, const Subject& subject,
                                                const Failure& failure, const Options& options,
                                                const ShrinkProgress& progress) {
  return FailureShrinker(generator, subject, failure, options, progress).run();
}

}  // namespace gridcheck
