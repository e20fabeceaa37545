#include "harness/run/search.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include <fmt/format.h>

#include "harness/system/child_process.hpp"
#include "oracles/consensus.hpp"
#include "problems/messages.hpp"

namespace gridcheck {

Search::Search(const Problem& problem, std::span<const Subject> subjects, const SearchPlan& plan)
    : problem_(problem),
      subjects_(subjects),
      plan_(plan),
      queue_(make_shared_with_children<WorkQueue>(1)),
      memory_(make_shared_with_children<WorkerState>(plan.jobs)),
      workers_(memory_.get(), plan.jobs) {}

std::optional<Suspect> Search::run() {
  WorkQueue& queue = queue_[0];
  queue.first_failed = std::numeric_limits<std::int64_t>::max();
  for (WorkerState& worker : workers_) {
    worker.state = WorkerState::State::working;
    worker.calling_since = Clock::time_point::max();
    worker.dropped = false;
    worker.answered = 0;
  }

  const Subject& subject = subjects_.front();
  RunClock clock(subject.now());
  std::int64_t answered = -1;
  const auto tick = [&, before = spent_](Seconds waiting) {
    spent_ = before + clock.read(subject.now(), waiting);
    if (const std::int64_t now = cases(); std::exchange(answered, now) != now) spent_at_last_answer_ = spent_;
    if (queue.next * plan_.shard.count < plan_.untimed_cases) untimed_ = spent_;
    const bool overtime = plan_.time && spent_ - untimed_ > *plan_.time;
    const bool goes_on =
        !overtime || (spent_ + aside_ < plan_.longest_time && (cases() < enough_cases || !has_full_size()));
    if (queue.time_is_up == goes_on) queue.time_is_up = !goes_on;
    if (plan_.progress) plan_.progress(cases(), overtime && goes_on);
  };
  tick({});
  CheckLoop loop{problem_, subjects_, plan_, queue, workers_, {}};
  if (works_alone(subject.host, workers_.size())) loop.after_a_case = tick;
  run_workers(subject.host, queue, workers_, std::cref(loop), [&] { tick({}); });

  const WorkerState* first = nullptr;
  for (const WorkerState& worker : workers_) {
    if (worker.state != WorkerState::State::done && (first == nullptr || worker.turn < first->turn)) first = &worker;
  }
  return first == nullptr ? std::nullopt : std::optional{suspect_of(*first)};
}

Suspect Search::suspect_of(const WorkerState& worker) const {
  // An exception cannot leave a worker. Making the case again throws the same one, unless it came from the runner.
  const auto [number, most_cells] = worker.recipe;
  std::optional<Instance> instance = number > 0 ? plan_.case_at(number, most_cells) : std::nullopt;
  if (instance) expected_answer(problem_, *instance);
  Outcome outcome = worker.outcome.load();
  if (worker.state == WorkerState::State::faulted || !instance) throw InputError(outcome.cause);
  outcome.gives = Gives::cost;  // Its route has stayed with the worker.

  const std::int64_t kept = std::min<std::int64_t>(worker.answered, std::ssize(worker.history));
  const auto sent = [this, &worker, oldest = worker.answered - kept](std::int64_t index) {
    const CaseRecipe& recipe = worker.history[(oldest + index) % worker.history.size()];
    return plan_.case_at(recipe.number, recipe.most_cells).value();
  };
  return {.suspicion = outcome.verdict == Verdict::timeout ? worker.suspicion : Suspicion::failure,
          .recipe = worker.recipe,
          .subject = worker.subject,
          .cases = std::min(cases(), worker.turn.load()) + 1,
          .failure = {.instance = std::move(*instance),
                      .outcome = std::move(outcome),
                      .origin = "",
                      .history = {kept, sent},
                      // A call within a batch has only a share of the time that the program needs to start.
                      .timing = subjects_.front().batch > 0 ? Timing{} : worker.timing}};
}

void Search::give_up_on(const Suspect& suspect) {
  for (WorkerState& worker : workers_) {
    if (worker.turn == queue_[0].first_failed) worker.owes_turn = false;
  }
  // It may need any time at all, so this is a guess.
  const Failure& failure = suspect.failure;
  if (plan_.limits_sizes) queue_[0].sizes.record(failure.instance.grid.cells(), 2 * plan_.timeout, plan_.timeout);
  ++given_up_;
}

void Search::refund_the_wait() { aside_ += std::exchange(spent_, spent_at_last_answer_) - spent_at_last_answer_; }

std::int64_t Search::cases() const {
  std::int64_t sum = 0;
  for (const WorkerState& worker : workers_) sum += worker.cases;
  return sum;
}

std::int64_t Search::skipped() const {
  std::int64_t sum = 0;
  for (const WorkerState& worker : workers_) sum += worker.skipped;
  return sum;
}

std::optional<std::int64_t> Search::first_disputed() const {
  const std::int64_t number = queue_[0].first_disputed;
  return number == std::numeric_limits<std::int64_t>::max() ? std::nullopt : std::optional{number};
}

bool Search::has_full_size() const { return 10 * queue_[0].largest_answered >= 9 * plan_.full_size.cells(); }

std::string Search::weakness() const {
  if (const std::int64_t count = skipped(); count > cases())
    return fmt::format("the oracle failed on {} of {}; rule out what it cannot take", count,
                       counted(count + cases(), "grid"));
  const bool has_cut = std::ranges::any_of(workers_, &WorkerState::has_cut);
  const std::int64_t next_number = queue_[0].next * plan_.shard.count + plan_.shard.index;
  const bool out_of_time = queue_[0].time_is_up && next_number <= plan_.last_case;
  const bool few = out_of_time && cases() < enough_cases;
  const std::string also_few = few ? fmt::format(", and for {} cases", enough_cases) : "";
  const std::string_view remedy = few ? "raise --timeout and --seconds" : "raise --timeout";
  if (given_up_ > 0)
    return fmt::format("the solver was too slow for {}{}; {}", counted(given_up_, "grid"), also_few, remedy);
  const std::string full = to_string(plan_.full_size);
  if (has_cut && !has_full_size())
    return fmt::format("the solver{} was too slow for grids of {}{}; {}",
                       subjects_.front().oracle.empty() ? "" : " or the oracle", full, also_few, remedy);
  if (out_of_time && !has_full_size())
    return fmt::format("there was no time for grids of {}{}; raise --seconds", full, also_few);
  return few ? fmt::format("there was no time for {} cases; raise --seconds", enough_cases) : "";
}

Coverage Search::coverage() const {
  FlatCoverage sum;
  for (const WorkerState& worker : workers_) add(sum, worker.coverage);
  std::string weak = weakness();
  return {sum.with_route, sum.up_or_left, sum.smallest, sum.largest, weak.empty() && !interrupted(), std::move(weak)};
}

}  // namespace gridcheck
