#include "harness/run/check_loop.hpp"

#include <algorithm>
#include <thread>
#include <vector>

#include "harness/run/workers.hpp"
#include "harness/system/child_process.hpp"
#include "oracles/consensus.hpp"
#include "problems/rules.hpp"

namespace gridcheck {
namespace {

void add(Coverage& sum, const Coverage& part) {
  sum.with_route += part.with_route;
  sum.up_or_left += part.up_or_left;
  const auto size = [](Shape shape) { return std::pair{shape.cells(), shape.rows}; };
  if (part.largest.cells() == 0) return;
  if (sum.largest.cells() == 0 || size(part.smallest) < size(sum.smallest)) sum.smallest = part.smallest;
  if (size(part.largest) > size(sum.largest)) sum.largest = part.largest;
}

Coverage coverage_of(const Problem& problem, const Instance& instance, const Answer& expected) {
  return {.with_route = expected ? 1 : 0,
          .up_or_left = expected && best_monotone_cost(problem, instance) != expected ? 1 : 0,
          .smallest = instance.grid.shape(),
          .largest = instance.grid.shape()};
}

class CheckLoop {
 public:
  CheckLoop(const Problem& problem, std::span<const Subject> subjects, const SearchPlan& plan, WorkQueue& queue,
            std::span<const WorkerState> workers)
      : problem_(problem), subjects_(subjects), plan_(plan), queue_(queue), workers_(workers) {}

  std::int64_t number_of(std::int64_t turn) const { return turn * plan_.shard.count + plan_.shard.index; }

  void operator()(WorkerState& worker) const {
    WorkerState::State state = WorkerState::State::faulted;
    try {
      state = run(worker);
    } catch (const std::bad_alloc&) {
      worker.outcome.store({.cause = "out of memory"});
    } catch (const std::exception& error) {
      worker.outcome.store({.cause = error.what()});
    }
    if (state != WorkerState::State::done) queue_.fail(worker.turn);
    worker.state = state;
  }

 private:
  WorkerState::State run(WorkerState& worker) const {
    std::vector<Runner> runners;
    for (const Subject& subject : subjects_) runners.push_back(subject.start());
    const Deadline deadline{plan_.timeout, &worker.dropped};
    while (!deadline.abandoned() && !(plan_.time && worker.cases > 0 && Clock::now() - began_ > *plan_.time)) {
      const std::int64_t turn = queue_.next++;
      if (turn > queue_.first_failed || number_of(turn) > plan_.last_case) break;
      worker.turn = turn;
      std::optional<Instance> instance = case_for(worker);
      if (instance && waits_for_smaller_cases(worker, instance->grid.cells(), deadline)) instance = case_for(worker);
      if (!instance) continue;
      const Answer expected = expected_answer(problem_, *instance);
      for (std::size_t i = 0; i < runners.size(); ++i) {
        worker.subject = i;
        const Clock::time_point since = worker.calling_since = Clock::now();
        const Outcome outcome = judged(runners[i](*instance, deadline), expected);
        worker.calling_since = Clock::time_point::max();
        if (deadline.abandoned()) return WorkerState::State::done;
        if (outcome.verdict != Verdict::timeout)
          worker.timing.record(instance->grid.cells(), Clock::now() - since, worker.cases == 0);
        if (!outcome.failed()) continue;
        worker.outcome.store(outcome);
        return WorkerState::State::failed;
      }
      if (plan_.limits_sizes) worker.affordable_cells = worker.timing.affordable_cells(plan_.timeout);
      if (share_limit_) queue_.proven_cells = std::max<std::int64_t>(queue_.proven_cells, instance->grid.cells());
      add(worker.coverage, coverage_of(problem_, *instance, expected));
      ++worker.cases;
    }
    return WorkerState::State::done;
  }

  std::optional<Instance> case_for(WorkerState& worker) const {
    worker.most_cells = plan_.most_cells;
    for (const WorkerState& other : share_limit_ ? workers_ : std::span<const WorkerState>(&worker, 1))
      worker.most_cells = std::min<std::int64_t>(worker.most_cells, other.affordable_cells);
    return plan_.case_at(number_of(worker.turn), worker.most_cells);
  }

  /// Many workers would run ahead to the largest grids before the first slow call had ended and warned them.
  bool waits_for_smaller_cases(const WorkerState& worker, std::int64_t cells, const Deadline& deadline) const {
    const auto is_earlier = [&](const WorkerState& other) {
      return other.state == WorkerState::State::working && other.turn < worker.turn;
    };
    bool waited = false;
    while (share_limit_ && cells > 4 * queue_.proven_cells && std::ranges::any_of(workers_, is_earlier) &&
           !deadline.abandoned()) {
      std::this_thread::sleep_for(std::chrono::microseconds(200));
      waited = true;
    }
    return waited;
  }

  const Problem& problem_;
  std::span<const Subject> subjects_;
  const SearchPlan& plan_;
  WorkQueue& queue_;
  std::span<const WorkerState> workers_;
  bool share_limit_ = plan_.limits_sizes && subjects_.front().host == Host::program;
  Clock::time_point began_ = Clock::now();
};

}  // namespace

SearchResult search(const Problem& problem, std::span<const Subject> subjects, const SearchPlan& plan) {
  const auto queue = make_shared_with_children<WorkQueue>(1);
  const auto memory = make_shared_with_children<WorkerState>(plan.jobs);
  const std::span<WorkerState> workers(memory.get(), plan.jobs);
  const auto cases = [&] {
    std::int64_t sum = 0;
    for (const WorkerState& worker : workers) sum += worker.cases;
    return sum;
  };
  const CheckLoop loop(problem, subjects, plan, queue[0], workers);
  run_workers(subjects.front().host, queue[0], workers, plan.timeout, std::cref(loop), [&] {
    if (plan.progress) plan.progress(cases());
  });

  SearchResult searched{.cases = cases()};
  const WorkerState* first = nullptr;
  for (const WorkerState& worker : workers) {
    add(searched.coverage, worker.coverage);
    if (worker.cases > 0) searched.most_cells = std::min(searched.most_cells, worker.most_cells);
    if (worker.state != WorkerState::State::done && (first == nullptr || worker.turn < first->turn)) first = &worker;
  }
  if (first == nullptr) return searched;

  // An exception cannot leave a worker. Making the case again throws the same one, unless it came from the runner.
  const std::int64_t number = loop.number_of(first->turn);
  std::optional<Instance> instance = plan.case_at(number, first->most_cells);
  if (instance) expected_answer(problem, *instance);
  if (first->state == WorkerState::State::faulted || !instance) throw InputError(first->outcome.load().cause);
  searched.cases = std::min(searched.cases, first->turn.load()) + 1;
  searched.failure = {number, first->subject, std::move(*instance), first->outcome.load(), first->timing};
  return searched;
}

}  // namespace gridcheck
