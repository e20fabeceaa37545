#include "harness/shrink/shrink_state.hpp"

#include <algorithm>
#include <cstdlib>
#include <tuple>
#include <utility>

#include "problems/rules.hpp"

namespace gridcheck {
namespace {

/// What a call costs beyond its cells, in cells.
constexpr std::int64_t work_per_call = 24;

/// How far the cells are, in all, from the simplest value: the number of walls, or the sum of the heights.
std::int64_t clutter(const Grid& grid, Value simplest) {
  std::int64_t sum = 0;
  for (const Value value : grid.values()) sum += std::abs(std::int64_t{value} - simplest);
  return sum;
}

}  // namespace

ShrinkState::ShrinkState(const Generator& generator, Instance failing, const Fails& fails, const ShrinkOptions& options)
    : generator_(generator), fails_(fails), options_(options), best_(std::move(failing)), random_(fingerprint(best_)) {
  tried_[fingerprint(best_)] = true;
}

bool ShrinkState::fails(Instance& candidate) {
  space().mend(candidate);
  if (!mended_fails(candidate)) return false;
  if (is_simpler(candidate)) best_ = candidate;
  return true;
}

bool ShrinkState::improves(Instance candidate) {
  space().mend(candidate);
  if (!is_simpler(candidate) || !mended_fails(candidate)) {
    work_ += candidate.grid.cells() / 8;  // Making and judging it was not free.
    return false;
  }
  best_ = std::move(candidate);
  return true;
}

bool ShrinkState::spent() {
  const ShrinkBudget& budget = options_.budget;
  const bool late = budget.time && options_.elapsed && options_.elapsed() > share_ * *budget.time;
  out_of_time_ |= late;
  return stopped_ || late || static_cast<double>(work_) > share_ * static_cast<double>(budget.work);
}

bool ShrinkState::is_simpler(const Instance& candidate) const {
  if (candidate.grid.cells() != cells()) return candidate.grid.cells() < cells();
  const auto rank = [&](const Instance& in) {
    return std::tuple{!has_corner_ends(in),
                      in.grid.parameters(),
                      clutter(in.grid, space().simplest_value()),
                      in.grid.rows(),
                      in.from,
                      in.to};
  };
  if (const auto order = rank(candidate) <=> rank(best_); order != std::strong_ordering::equal)
    return std::is_lt(order);
  return std::ranges::lexicographical_compare(candidate.grid.values(), best_.grid.values());
}

bool ShrinkState::mended_fails(const Instance& candidate) {
  if (spent() || !space().shapes.contains(candidate.grid.shape())) return false;
  const auto [known, is_new] = tried_.try_emplace(fingerprint(candidate), false);
  if (!is_new) return known->second;
  work_ += candidate.grid.cells() + work_per_call;
  if (!space().allows(candidate)) return false;
  ++calls_;
  known->second = fails_(candidate);
  if (options_.proceed)
    stopped_ = !options_.proceed(known->second && is_simpler(candidate) ? candidate : best_, calls_);
  return known->second;
}

}  // namespace gridcheck
