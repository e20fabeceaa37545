// A few values to paint a grid with, and what the step rule says about each pair of them.
//
// This is all that the generators know of a problem. An easy step is a step along an arrow, into an open cell, up one
// letter or under water, and none of them has to be told so.
#pragma once

#include <array>
#include <vector>

#include "gridcheck/problem.hpp"
#include "harness/generate/random.hpp"

namespace gridcheck {

/// An index into a palette.
using Shade = int;

/// A set of shades, one bit each.
using Shades = std::uint32_t;

inline constexpr int most_shades = 32;

/// The steps that are allowed and cost no more than some limit.
class EasySteps {
 public:
  void add(Shade from, Direction direction, Shade to) {
    after_[static_cast<int>(direction)][from] |= Shades{1} << to;
    before_[static_cast<int>(direction)][to] |= Shades{1} << from;
  }

  /// Where an easy step from `from` can lead.
  Shades after(Shade from, Direction direction) const { return after_[static_cast<int>(direction)][from]; }

  /// Where an easy step to `to` can come from.
  Shades before(Shade to, Direction direction) const { return before_[static_cast<int>(direction)][to]; }

 private:
  std::array<std::array<Shades, most_shades>, directions.size()> after_{};
  std::array<std::array<Shades, most_shades>, directions.size()> before_{};
};

/// Each of `values` once, in rising order.
std::vector<Value> distinct(std::span<const Value> values);

class Palette {
 public:
  /// Takes 1 to `most_shades` values in any order. Shades rise with their values, but a wall among numbers
  /// comes last, as it does in a maze.
  Palette(const Problem& problem, std::span<const Value> values);

  int size() const { return static_cast<int>(values_.size()); }
  Shades all() const { return ~Shades{0} >> (most_shades - size()); }
  Value operator[](Shade shade) const { return values_[shade]; }

  /// How many different costs its steps have.
  int tiers() const { return static_cast<int>(tiers_.size()); }

  /// The steps of the cheapest `tier` + 1 costs. A direction with no such step gets its own cheapest ones.
  EasySteps easy_steps(int tier) const { return tier == 0 ? easiest_ : steps_up_to(tier); }

 private:
  EasySteps steps_up_to(int tier) const;

  std::vector<Value> values_;
  std::array<std::vector<Cost>, directions.size()> costs_;  // For each direction, by from * size() + to.
  std::vector<Cost> tiers_;
  EasySteps easiest_;  // Most palettes with many shades have no other tier, and serve many cases.
};

/// A few values of a wide range: close together or far apart, at its ends, or where number types run out.
std::vector<Value> sample_values(Range range, Random& random);

}  // namespace gridcheck
