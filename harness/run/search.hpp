// A search through the cases of a plan. It stops at each suspicion, and can go on from there.
#pragma once

#include <memory>

#include "harness/run/check_loop.hpp"
#include "harness/run/failure.hpp"

namespace gridcheck {

struct Suspect {
  Suspicion suspicion;
  CaseRecipe recipe;
  std::size_t subject;
  std::int64_t cases;  ///< Up to and including this one.
  Failure failure;     ///< With no origin. Its history lasts until the search goes on.
};

class Search {
 public:
  /// The subjects must all have one kind of host. Isolated ones get processes as workers, and others get threads.
  /// All three arguments must outlive the search.
  Search(const Problem& problem, std::span<const Subject> subjects, const SearchPlan& plan);

  /// Starts the solvers anew, and gives the suspect with the lowest number, however the workers were scheduled.
  /// Gives nothing once the budget is spent. A suspect that was not answered is tried again by the next run.
  std::optional<Suspect> run();

  /// Leaves the last suspect unanswered, since the solver is too slow for it, and limits the sizes of later cases.
  void give_up_on(const Suspect& suspect);

  /// Gives the budget back the time since a case was last answered. It still counts towards the longest time.
  void refund_the_wait();

  /// Counts time between two runs towards the longest time.
  void spent_aside(Seconds time) { aside_ += time; }

  std::int64_t cases() const;

  /// The grids on which the user's oracle failed.
  std::int64_t skipped() const;

  /// The lowest number that the plan disputes, among the cases so far.
  std::optional<std::int64_t> first_disputed() const;

  /// What the cases so far were like, and whether time has made a pass on them weak.
  Coverage coverage() const;

 private:
  bool has_full_size() const;
  std::string weakness() const;
  Suspect suspect_of(const WorkerState& worker) const;

  const Problem& problem_;
  std::span<const Subject> subjects_;
  const SearchPlan& plan_;
  std::shared_ptr<WorkQueue[]> queue_;
  std::shared_ptr<WorkerState[]> memory_;
  std::span<WorkerState> workers_;
  Seconds spent_{};
  Seconds spent_at_last_answer_{};
  Seconds untimed_{};
  Seconds aside_{};
  std::int64_t given_up_ = 0;
};

}  // namespace gridcheck
