#include "harness/run/check_loop.hpp"

#include <algorithm>
#include <deque>
#include <thread>
#include <utility>
#include <vector>

#include "harness/run/verdict.hpp"
#include "oracles/consensus.hpp"
#include "problems/rules.hpp"

namespace gridcheck {
namespace {

FlatCoverage coverage_of(const Problem& problem, const Instance& instance, const Answer& expected) {
  return {.with_route = expected ? 1 : 0,
          .up_or_left = expected && best_monotone_cost(problem, instance) != expected ? 1 : 0,
          .smallest = instance.grid.shape(),
          .largest = instance.grid.shape()};
}

/// One worker, from the start of its solvers to its end.
class Worker {
 public:
  Worker(const CheckLoop& loop, WorkerState& state) : loop_(loop), state_(state) {
    for (const Subject& subject : loop.subjects) runners_.push_back(subject.start());
  }

  /// Returns false if it has a suspicion.
  bool run() {
    while (!deadline_.abandoned() && (state_.owes_turn || state_.cases + state_.skipped == 0 || !queue_.time_is_up)) {
      if (!std::exchange(state_.owes_turn, true) && ++state_.turn >= state_.batch_end) take_turns();
      if (state_.turn > queue_.first_failed || number_of(state_.turn) > plan_.last_case) break;
      if (turns_.empty()) make_cases();
      const auto [recipe, exists] = turns_.front();
      turns_.pop_front();
      state_.recipe = recipe;
      if (!exists) {
        state_.owes_turn = false;
        continue;
      }
      const Instance& instance = cases_[next_case_++];
      deadline_.then = std::span(cases_).subspan(next_case_);
      if (!passes(instance)) return deadline_.abandoned() && state_.owes_turn;
    }
    return true;
  }

 private:
  std::int64_t number_of(std::int64_t turn) const { return turn * plan_.shard.count + plan_.shard.index; }

  /// One turn, or a batch of them. Batches grow with the run, so that an easy bug is still found at once.
  void take_turns() {
    const std::int64_t count = batch_ > 1 ? std::clamp<std::int64_t>(queue_.next, 2, batch_) : 1;
    state_.turn = queue_.next.fetch_add(count);
    state_.batch_end = state_.turn + count;
  }

  void make_cases() {
    cases_.clear();
    next_case_ = 0;
    if (batch_ > 0) state_.answered = 0;  // Each batch has a process of its own.
    for (std::int64_t turn = state_.turn; turn < state_.batch_end && number_of(turn) <= plan_.last_case; ++turn) {
      std::optional<Instance> instance = case_of(number_of(turn));
      turns_.emplace_back(state_.recipe, instance.has_value());
      if (instance) cases_.push_back(std::move(*instance));
    }
  }

  std::optional<Instance> case_of(std::int64_t number) {
    state_.recipe = {number, cell_limit};
    std::optional<Instance> instance = plan_.case_at(number, cell_limit);
    if (!instance || !plan_.limits_sizes) return instance;
    const std::int64_t cells = instance->grid.cells();
    if (loop_.subjects.front().host == Host::program) wait_for_smaller_cases(cells);
    const std::int64_t most_cells = queue_.sizes.most_cells_for(cells);
    if (cells <= most_cells) return instance;
    state_.has_cut = true;
    state_.recipe.most_cells = most_cells;
    return plan_.case_at(number, most_cells);
  }

  /// Many workers would run ahead to the largest grids before the first slow call had ended and warned them.
  void wait_for_smaller_cases(std::int64_t cells) const {
    const auto is_earlier = [&](const WorkerState& other) {
      return other.state == WorkerState::State::working && other.turn < state_.turn;
    };
    while (cells > 4 * queue_.sizes.proven_cells() && std::ranges::any_of(loop_.workers, is_earlier) &&
           !deadline_.abandoned())
      std::this_thread::sleep_for(std::chrono::microseconds(200));
  }

  bool passes(const Instance& instance) {
    const std::int64_t cells = instance.grid.cells();
    const bool knows_the_rules = loop_.subjects.front().oracle.empty();
    const Answer expected = knows_the_rules ? expected_answer(loop_.problem, instance) : Answer{};
    if (knows_the_rules && plan_.disputes && plan_.disputes(state_.recipe.number, expected))
      lower(queue_.first_disputed, state_.recipe.number);
    bool first = state_.answered == 0;
    const bool trial = cells > queue_.sizes.safe_cells();
    state_.suspicion = trial ? Suspicion::overdue_trial : Suspicion::failure;
    deadline_.allowed =
        trial ? std::min(plan_.timeout / 4 + state_.timing.overhead(first), plan_.timeout) : plan_.timeout;

    std::optional<Seconds> took = slowest_answer(instance, expected);
    // A pause can come on any grid. Only a time that the solver needs twice is believed.
    if (took && batch_ == 0 && would_matter(cells, *took)) {
      const std::optional<Seconds> again = slowest_answer(instance, expected);
      if (again && *again < *took / 2 && std::exchange(first, false)) state_.timing.record_start(*took);
      took = again ? std::min(took, again) : again;
    }
    if (!took) return false;
    if (trusted_ && plan_.limits_sizes) queue_.sizes.record(cells, trusted_work(), plan_.timeout);
    if (trusted_ && trusted_->is_missing) {
      ++state_.skipped;
      state_.owes_turn = false;
      return true;
    }

    const bool lead = is_lead(cells, *took);
    if (plan_.limits_sizes) queue_.sizes.record(cells, state_.timing.work_in(*took), plan_.timeout);
    if (!lead) state_.timing.record(cells, *took, first);
    if (cells > queue_.largest_answered) queue_.largest_answered = cells;
    add(state_.coverage, coverage_of(loop_.problem, instance, expected));
    ++state_.cases;
    state_.owes_turn = false;
    if (loop_.after_a_case) loop_.after_a_case(*took);
    if (!lead) return true;
    state_.suspicion = Suspicion::lead;
    state_.outcome.store(timed_out(state_.timing.work_in(*took)));
    return false;
  }

  /// Asks every solver. Gives nothing if one fails, or if the case is abandoned.
  std::optional<Seconds> slowest_answer(const Instance& instance, const Answer& expected) {
    Seconds slowest{};
    std::size_t slowest_subject = 0;
    for (std::size_t i = 0; i < runners_.size(); ++i) {
      deadline_.to_start = state_.answered == 0 ? loop_.subjects[i].time_to_start : Seconds{};
      state_.subject = i;
      state_.allowed.store(deadline_.allowed, std::memory_order_relaxed);
      state_.calling_since.store(Clock::now(), std::memory_order_release);
      const Outcome outcome = judged(runners_[i](instance, deadline_), loop_.problem, instance, expected);
      state_.calling_since.store(Clock::time_point::max(), std::memory_order_release);
      if (deadline_.abandoned()) return std::nullopt;
      if (outcome.failed()) return state_.outcome.store(outcome), std::nullopt;
      trusted_ = outcome.trusted;
      if (outcome.is_skipped()) return Seconds{};
      if (outcome.took > slowest) slowest_subject = i;
      slowest = std::max(slowest, outcome.took);
    }
    state_.subject = slowest_subject;
    state_.history[state_.answered++ % state_.history.size()] = state_.recipe;
    return slowest;
  }

  /// The time that the user's oracle has just taken, beyond the least that it ever takes.
  Seconds trusted_work() {
    least_trusted_ = std::min(least_trusted_, trusted_->took);
    return trusted_->took - least_trusted_;
  }

  bool would_matter(std::int64_t cells, Seconds took) const {
    if (is_lead(cells, took)) return true;
    const std::int64_t safe = SizeLimit::safe_cells_after(cells, state_.timing.work_in(took), plan_.timeout);
    return plan_.limits_sizes && safe < std::min(queue_.sizes.safe_cells(), plan_.full_size.cells());
  }

  bool is_lead(std::int64_t cells, Seconds took) const {
    constexpr std::int64_t most_cells = 50 * 50;
    constexpr Seconds least_work{0.05};
    constexpr double times_the_usual = 30;
    constexpr std::int64_t fewest_others = 4;
    if (batch_ > 0) return false;  // Its grids are not timed one by one.
    if (cells > most_cells || took < least_work || state_.cases < fewest_others) return false;
    const Seconds work = state_.timing.work_in(took);
    const Seconds bar = std::max(times_the_usual * state_.timing.work_for_a_cell(), plan_.lead_work_for_a_cell);
    return work >= least_work && work / static_cast<double>(cells) > bar;
  }

  const CheckLoop& loop_;
  WorkerState& state_;
  const SearchPlan& plan_ = loop_.plan;
  WorkQueue& queue_ = loop_.queue;
  Deadline deadline_{.dropped = &state_.dropped};
  std::vector<Runner> runners_;
  const int batch_ = loop_.subjects.front().batch;
  std::deque<std::pair<CaseRecipe, bool>> turns_;  // Those that are left of its batch, and whether each has a case.
  std::vector<Instance> cases_;                    // All of that batch.
  std::size_t next_case_ = 0;
  std::optional<TrustedAnswer> trusted_;  // For the last case.
  Seconds least_trusted_ = Seconds::max();
};

}  // namespace

void CheckLoop::operator()(WorkerState& worker) const {
  WorkerState::State state = WorkerState::State::faulted;
  try {
    state = Worker(*this, worker).run() ? WorkerState::State::done : WorkerState::State::failed;
  } catch (const std::bad_alloc&) {
    worker.outcome.store({.cause = "out of memory"});
  } catch (const std::exception& error) {
    worker.outcome.store({.cause = error.what()});
  }
  if (state != WorkerState::State::done) queue.fail(worker.turn);
  worker.state = state;
}

void add(FlatCoverage& sum, const FlatCoverage& part) {
  sum.with_route += part.with_route;
  sum.up_or_left += part.up_or_left;
  const auto size = [](Shape shape) { return std::pair{shape.cells(), shape.rows}; };
  if (part.largest.cells() == 0) return;
  if (sum.largest.cells() == 0 || size(part.smallest) < size(sum.smallest)) sum.smallest = part.smallest;
  if (size(part.largest) > size(sum.largest)) sum.largest = part.largest;
}

}  // namespace gridcheck
