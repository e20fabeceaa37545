#include "properties/check/search.hpp"

#include <algorithm>
#include <thread>
#include <vector>

#include "problems/rules.hpp"
#include "properties/check/child.hpp"
#include "properties/check/crew.hpp"
#include "properties/check/panel.hpp"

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

class Loop {
 public:
  Loop(const Problem& problem, std::span<const Subject> subjects, const Search& plan, Turns& turns,
       std::span<const Desk> desks)
      : problem_(problem), subjects_(subjects), plan_(plan), turns_(turns), desks_(desks) {}

  std::int64_t number_of(std::int64_t turn) const { return turn * plan_.shard.count + plan_.shard.index; }

  void operator()(Desk& desk) const {
    Desk::State state = Desk::State::faulted;
    try {
      state = run(desk);
    } catch (const std::bad_alloc&) {
      desk.outcome.store({.cause = "out of memory"});
    } catch (const std::exception& error) {
      desk.outcome.store({.cause = error.what()});
    }
    if (state != Desk::State::done) turns_.fail(desk.turn);
    desk.state = state;
  }

 private:
  Desk::State run(Desk& desk) const {
    std::vector<Runner> runners;
    for (const Subject& subject : subjects_) runners.push_back(subject.start());
    const Deadline deadline{plan_.timeout, &desk.dropped};
    while (!deadline.abandoned() && !(plan_.time && desk.cases > 0 && Clock::now() - began_ > *plan_.time)) {
      const std::int64_t turn = turns_.next++;
      if (turn > turns_.first_failed || number_of(turn) > plan_.last_case) break;
      desk.turn = turn;
      std::optional<Instance> instance = case_for(desk);
      if (instance && waits_for_smaller_cases(desk, instance->grid.cells(), deadline)) instance = case_for(desk);
      if (!instance) continue;
      const Answer expected = expected_answer(problem_, *instance);
      for (std::size_t i = 0; i < runners.size(); ++i) {
        desk.subject = i;
        const Clock::time_point since = desk.calling_since = Clock::now();
        const Outcome outcome = judged(runners[i](*instance, deadline), expected);
        desk.calling_since = Clock::time_point::max();
        if (deadline.abandoned()) return Desk::State::done;
        if (outcome.verdict != Verdict::timeout)
          desk.pace.record(instance->grid.cells(), Clock::now() - since, desk.cases == 0);
        if (!outcome.failed()) continue;
        desk.outcome.store(outcome);
        return Desk::State::failed;
      }
      if (plan_.paced) desk.affordable_cells = desk.pace.affordable_cells(plan_.timeout);
      if (paces_together_) turns_.proven_cells = std::max<std::int64_t>(turns_.proven_cells, instance->grid.cells());
      add(desk.coverage, coverage_of(problem_, *instance, expected));
      ++desk.cases;
    }
    return Desk::State::done;
  }

  std::optional<Instance> case_for(Desk& desk) const {
    desk.most_cells = plan_.most_cells;
    for (const Desk& other : paces_together_ ? desks_ : std::span<const Desk>(&desk, 1))
      desk.most_cells = std::min<std::int64_t>(desk.most_cells, other.affordable_cells);
    return plan_.case_at(number_of(desk.turn), desk.most_cells);
  }

  /// Many workers would run ahead to the largest grids before the first slow call had ended and warned them.
  bool waits_for_smaller_cases(const Desk& desk, std::int64_t cells, const Deadline& deadline) const {
    const auto is_earlier = [&](const Desk& other) {
      return other.state == Desk::State::working && other.turn < desk.turn;
    };
    bool waited = false;
    while (paces_together_ && cells > 4 * turns_.proven_cells && std::ranges::any_of(desks_, is_earlier) &&
           !deadline.abandoned()) {
      std::this_thread::sleep_for(std::chrono::microseconds(200));
      waited = true;
    }
    return waited;
  }

  const Problem& problem_;
  std::span<const Subject> subjects_;
  const Search& plan_;
  Turns& turns_;
  std::span<const Desk> desks_;
  bool paces_together_ = plan_.paced && subjects_.front().host == Host::program;
  Clock::time_point began_ = Clock::now();
};

}  // namespace

Searched search(const Problem& problem, std::span<const Subject> subjects, const Search& plan) {
  const auto turns = make_shared_with_children<Turns>(1);
  const auto memory = make_shared_with_children<Desk>(plan.jobs);
  const std::span<Desk> desks(memory.get(), plan.jobs);
  const auto cases = [&] {
    std::int64_t sum = 0;
    for (const Desk& desk : desks) sum += desk.cases;
    return sum;
  };
  const Loop loop(problem, subjects, plan, turns[0], desks);
  run_crew(subjects.front().host, turns[0], desks, plan.timeout, std::cref(loop), [&] {
    if (plan.progress) plan.progress(cases());
  });

  Searched searched{.cases = cases()};
  const Desk* first = nullptr;
  for (const Desk& desk : desks) {
    add(searched.coverage, desk.coverage);
    if (desk.cases > 0) searched.most_cells = std::min(searched.most_cells, desk.most_cells);
    if (desk.state != Desk::State::done && (first == nullptr || desk.turn < first->turn)) first = &desk;
  }
  if (first == nullptr) return searched;

  // An exception cannot leave a worker. Making the case again throws the same one, unless it came from the runner.
  const std::int64_t number = loop.number_of(first->turn);
  std::optional<Instance> instance = plan.case_at(number, first->most_cells);
  if (instance) expected_answer(problem, *instance);
  if (first->state == Desk::State::faulted || !instance) throw InputError(first->outcome.load().cause);
  searched.cases = std::min(searched.cases, first->turn.load()) + 1;
  searched.failure = {number, first->subject, std::move(*instance), first->outcome.load(), first->pace};
  return searched;
}

}  // namespace gridcheck
