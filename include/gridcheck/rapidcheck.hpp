// gridcheck's generators and shrinker as an rc::Gen. Link RapidCheck yourself: the library does not.
//
//   RC_GTEST_PROP(MySwim, NeverAnswersBelowTheStart, ()) {
//     const auto holds = [](const gridcheck::Instance& in) { return my_swim(in) >= in.grid[in.from]; };
//     RC_ASSERT(holds(*gridcheck::instances(gridcheck::problem("swim"), holds)));
//   }
#pragma once

#include <functional>
#include <memory>
#include <ostream>
#include <utility>

#include <rapidcheck.h>

#include "gridcheck/gridcheck.hpp"

namespace gridcheck {

/// Generated instances. They grow with RapidCheck's size, and from about size 35 every allowed shape is in the mix.
///
/// The shrinker searches, so it has to ask many questions of its own, and needs the property itself as `holds`.
/// An exception from it, such as that of a failed RC_ASSERT, counts as false. Without `holds` nothing is shrunk.
inline rc::Gen<Instance> instances(const Problem& problem, const std::function<bool(const Instance&)>& holds = {},
                                   const Constraints& constraints = {}) {
  const auto rules = std::make_shared<const Problem>(problem);
  const auto fails = [holds](const Instance& instance) {
    try {
      return holds && !holds(instance);
    } catch (...) {
      return true;
    }
  };
  return [rules, fails, constraints](rc::Random random, int size) {
    // One seed fills the whole grid: drawing each cell from RapidCheck is 50 times slower.
    const auto value = std::make_shared<const Instance>(generate(*rules, random.next(), 1 + 3 * size, constraints));
    const auto shrinks = [rules, fails, constraints, value] {
      if (!fails(*value)) return rc::Seq<rc::Shrinkable<Instance>>();
      return rc::seq::just(rc::shrinkable::just(shrink(*rules, *value, fails, constraints)));
    };
    return rc::shrinkable::lambda([value] { return *value; }, shrinks);
  };
}

/// How RapidCheck prints an instance, whatever its problem: as numbers.
inline void showValue(const Instance& instance, std::ostream& out) {
  const auto& [grid, from, to] = instance;
  out << grid.rows() << ' ' << grid.cols() << '\n';
  for (int row = 0; row < grid.rows(); ++row) {
    for (int col = 0; col < grid.cols(); ++col) out << grid(row, col) << (col + 1 < grid.cols() ? ' ' : '\n');
  }
  out << "from (" << from.row << ',' << from.col << ") to (" << to.row << ',' << to.col << ')';
}

}  // namespace gridcheck
