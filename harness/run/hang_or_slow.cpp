#include "harness/run/hang_or_slow.hpp"

#include <algorithm>
#include <cmath>

#include "harness/generate/grid_edits.hpp"
#include "harness/run/cliff.hpp"

namespace gridcheck {
namespace {

struct TimedGrid {
  Instance instance;
  Seconds work;
};

/// The slowest sound algorithms, such as Floyd and Warshall's, need time that grows with the cube of the cells.
bool is_steep(const TimedGrid& from, const Instance& to, Seconds work) {
  constexpr double steep_power = 4;
  const double growth = static_cast<double>(to.grid.cells()) / static_cast<double>(from.instance.grid.cells());
  return work > from.work * std::pow(growth, steep_power);
}

/// With one more row and one more column, where those are allowed: copies of the ones at these shares of the sides.
Instance enlarged(const InputSpace& space, const Instance& instance, double down, double across) {
  const auto wider = [](const Instance& in, double share) {
    return with_column_doubled(in, static_cast<int>(share * in.grid.cols()));
  };
  const auto taller = [&](const Instance& in) {
    return transposed(space.problem, wider(transposed(space.problem, in), down));
  };
  for (Instance larger : {taller(wider(instance, across)), wider(instance, across), taller(instance)}) {
    space.mend(larger);
    if (larger.grid.cells() <= small_grid_cells && space.allows(larger)) return larger;
  }
  return instance;
}

/// Follows a slow grid with ones like it, a little larger, for as long as the time grows steeply.
std::optional<Hang> grow_until_it_hangs(const InputSpace& space, SingleCalls& calls, TimedGrid slow) {
  constexpr int most_tries = 8;
  Random random(fingerprint(slow.instance));
  const auto share = [&](int tries) { return tries == 0 ? 0.5 : random.below(100) / 100.0; };
  bool has_grown = false;
  for (int tries = 0; tries < most_tries && !interrupted(); ++tries) {
    const double down = share(tries);
    const double across = share(tries);
    Instance larger = enlarged(space, slow.instance, down, across);
    if (larger == slow.instance) continue;
    // The last step is a double one, since a grid that only just runs out of time might not do so again.
    if (has_grown && slow.work > calls.timeout() / 8) larger = enlarged(space, larger, down, across);
    if (!has_grown && !is_steep(slow, larger, calls.timeout())) break;
    Outcome outcome = calls.next(larger);
    if (outcome.failed()) return Hang{std::move(larger), std::move(outcome), true};
    const Seconds work = calls.timing().work_in(outcome.took);
    if (!is_steep(slow, larger, work)) continue;
    slow = {std::move(larger), work};
    has_grown = true;
    tries = -1;
  }
  return std::nullopt;
}

}  // namespace

std::optional<Instance> grid_to_warm_up_with(const Failure& failure) {
  constexpr std::int64_t looked_at = 16;
  constexpr Seconds little{0.25};
  std::optional<Instance> largest;
  for (auto index = std::max<std::int64_t>(failure.history.size - looked_at, 0); index < failure.history.size;
       ++index) {
    Instance grid = failure.history.at(index);
    const bool cheap = grid != failure.instance && failure.timing.patience(grid.grid.cells(), false) < little;
    if (cheap && (!largest || grid.grid.cells() > largest->grid.cells())) largest = std::move(grid);
  }
  return largest;
}

std::optional<Hang> find_hang(const InputSpace& space, SingleCalls& calls, std::span<const Instance> steps,
                              bool any_will_do) {
  constexpr Seconds measurable{0.02};
  std::optional<TimedGrid> slow;  // The smallest step that is answered, but not at once.
  for (auto step = steps.rbegin(); step != steps.rend() && !interrupted(); ++step) {
    const bool small = step->grid.cells() <= small_grid_cells;
    if (slow && !any_will_do && !(small && is_steep(*slow, *step, calls.timeout()))) continue;
    Outcome outcome = calls.afresh(*step);
    if (outcome.failed()) {
      const bool may_be_slow = outcome.verdict == Verdict::timeout && !small && !any_will_do;
      // Only the rules can tell that two grids are as much work.
      if (may_be_slow && !(calls.knows_the_rules() && is_cliff(space, calls, *step))) return std::nullopt;
      return Hang{*step, std::move(outcome), slow.has_value()};
    }
    const Seconds work = calls.timing().work_in(outcome.took);
    if (slow || work < measurable) continue;
    slow = {*step, work};
    if (std::optional<Hang> hang = grow_until_it_hangs(space, calls, *slow)) return hang;
  }
  return std::nullopt;
}

}  // namespace gridcheck
