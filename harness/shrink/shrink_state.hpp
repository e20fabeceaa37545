// What every pass of the shrinker shares: the best instance so far, what has been tried, and the budget.
#pragma once

#include <unordered_map>

#include "harness/shrink/shrinker.hpp"

namespace gridcheck {

class ShrinkState {
 public:
  ShrinkState(const Generator& generator, Instance failing, const Fails& fails, const ShrinkOptions& options);

  const Generator& generator() const { return generator_; }
  const InputSpace& space() const { return generator_.space(); }
  const ShrinkBudget& budget() const { return options_.budget; }
  const Instance& best() const { return best_; }
  std::int64_t cells() const { return best_.grid.cells(); }
  std::int64_t calls() const { return calls_; }
  bool ran_out_of_time() const { return out_of_time_; }
  Random& random() { return random_; }

  /// Mends `candidate` and tells whether it is allowed and fails. If it is also simpler, it becomes the best.
  bool fails(Instance& candidate);

  /// Whether `candidate` became the best. One that is no simpler costs no call.
  bool improves(Instance candidate);

  /// Lets the next passes run until this share of the whole budget is used, so that later ones keep theirs.
  void allow(double share) { share_ = share; }

  /// Whether the present pass has to end. From then on no candidate is tried.
  bool spent();

 private:
  bool is_simpler(const Instance& candidate) const;
  bool mended_fails(const Instance& candidate);

  const Generator& generator_;
  const Fails& fails_;
  const ShrinkOptions& options_;
  Instance best_;
  Random random_;
  std::unordered_map<std::uint64_t, bool> tried_;  // By fingerprint.
  double share_ = 1;
  std::int64_t calls_ = 0;
  std::int64_t work_ = 0;
  bool stopped_ = false;
  bool out_of_time_ = false;
};

}  // namespace gridcheck
