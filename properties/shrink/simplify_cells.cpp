#include <algorithm>
#include <bit>
#include <cstdlib>
#include <numeric>
#include <vector>

#include "problems/rules.hpp"
#include "properties/generate/edits.hpp"
#include "properties/shrink/passes.hpp"

namespace gridcheck {
namespace {

/// `instance` with each value replaced by what `change(index, value)` gives.
template <class Change>
Instance changed(Instance instance, const Change& change) {
  const std::span<Value> values = instance.grid.values();
  for (std::size_t i = 0; i < values.size(); ++i) {
    values[i] = static_cast<Value>(std::clamp<std::int64_t>(change(i, values[i]), INT32_MIN, INT32_MAX));
  }
  return instance;
}

/// Looks for the largest part of `whole` with which `moved(part)` still fails: all of it, then by bisection.
template <class Moved>
void move_as_far_as_fails(Descent& descent, std::int64_t whole, const Moved& moved) {
  if (whole == 0 || descent.improves(moved(whole))) return;
  const int sign = whole > 0 ? 1 : -1;
  std::int64_t works = 0;
  std::int64_t too_far = whole;
  // A value that cannot move by one or by half is most likely where it has to be.
  if (std::abs(whole) > 2 && !descent.improves(moved(sign)) && !descent.improves(moved(whole / 2))) return;
  while (std::abs(too_far - works) > 1 && !descent.spent()) {
    const std::int64_t middle = std::midpoint(works, too_far);
    Instance candidate = moved(middle);
    (descent.fails(candidate) ? works : too_far) = middle;
  }
}

void turn(Descent& descent) {
  const Problem& problem = descent.space().problem;
  descent.improves(corner_to_corner(descent.best().grid));
  descent.improves(transposed(problem, descent.best()));
  descent.improves(mirrored(problem, descent.best()));
  descent.improves(flipped(problem, descent.best()));
  descent.improves(flipped(problem, mirrored(problem, descent.best())));
}

void rank_values(Descent& descent) {
  const std::vector<Value> values = distinct(descent.best().grid.values());
  const std::int64_t simplest = descent.space().simplest_value();
  const auto rank = [&](std::int64_t value) { return std::ranges::lower_bound(values, value) - values.begin(); };
  if (!descent.improves(changed(descent.best(), [&](auto, Value value) { return simplest + rank(value); }))) {
    descent.improves(
        changed(descent.best(), [&](auto, Value value) { return simplest + rank(value) - rank(simplest); }));
  }
}

/// Divides every value's distance from the simplest, which keeps differences roughly in proportion.
void scale_values(Descent& descent) {
  const std::int64_t simplest = descent.space().simplest_value();
  for (int shift = 16; shift > 0 && !descent.spent();) {
    const auto scaled = [&](auto, Value value) { return simplest + (value - simplest) / (1 << shift); };
    if (!descent.improves(changed(descent.best(), scaled))) shift /= 2;
  }
}

/// Clears ever shorter runs of cells, in reading order.
void clear_runs(Descent& descent) {
  const Value simplest = descent.space().simplest_value();
  const auto cells = static_cast<std::size_t>(descent.cells());
  for (std::size_t length = std::bit_ceil(cells); length > 0; length /= 2) {
    for (std::size_t first = 0; first < cells && !descent.spent(); first += length) {
      const auto run = descent.best().grid.values().subspan(first, std::min(length, cells - first));
      if (std::ranges::all_of(run, [&](Value value) { return value == simplest; })) continue;
      descent.improves(changed(descent.best(), [&](std::size_t i, Value value) {
        return i >= first && i < first + length ? simplest : value;
      }));
    }
  }
}

/// Closes the gap below each value, and moves all the higher ones down with it, so that their differences stay.
void close_gaps(Descent& descent) {
  const Value simplest = descent.space().simplest_value();
  for (std::size_t i = 0; !descent.spent(); ++i) {
    const Instance before = descent.best();
    const std::vector<Value> values = distinct(before.grid.values());
    if (i >= values.size()) return;
    const Value edge = values[i];
    if (edge <= simplest) continue;
    const std::int64_t gap = std::int64_t{edge} - (i > 0 ? std::max(values[i - 1], simplest) : simplest);
    move_as_far_as_fails(descent, gap, [&](std::int64_t drop) {
      return changed(before, [&](auto, Value value) { return value >= edge ? value - drop : value; });
    });
  }
}

void lower_cells(Descent& descent) {
  const Value simplest = descent.space().simplest_value();
  for (std::int64_t i = 0; i < descent.cells() && !descent.spent(); ++i) {
    const std::int64_t value = descent.best().grid.values()[i];
    move_as_far_as_fails(descent, value - simplest, [&](std::int64_t drop) {
      Instance lowered = descent.best();
      lowered.grid.values()[i] = static_cast<Value>(value - drop);
      return lowered;
    });
  }
}

/// Moves the simpler of two nearby cells to the front: all that can be done to a permutation.
void swap_cells(Descent& descent) {
  constexpr std::int64_t reach = 16;
  for (std::int64_t i = 0; i < descent.cells() && !descent.spent(); ++i) {
    for (std::int64_t j = i + 1; j < std::min(descent.cells(), i + reach); ++j) {
      if (descent.best().grid.values()[j] >= descent.best().grid.values()[i]) continue;
      Instance swapped = descent.best();
      std::swap(swapped.grid.values()[i], swapped.grid.values()[j]);
      descent.improves(std::move(swapped));
    }
  }
}

}  // namespace

void simplify_cells(Descent& descent) {
  constexpr int most_rounds = 8;  // Two values that hold each other up could otherwise come down one step a round.
  Instance before;
  for (int round = 0; round < most_rounds && before != descent.best() && !descent.spent(); ++round) {
    before = descent.best();
    turn(descent);
    rank_values(descent);
    scale_values(descent);
    clear_runs(descent);
    if (!descent.space().permutation) {
      close_gaps(descent);
      lower_cells(descent);
    }
    if (descent.space().permutation || descent.cells() <= 16) swap_cells(descent);
  }
}

}  // namespace gridcheck
