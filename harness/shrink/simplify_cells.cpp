#include <algorithm>
#include <bit>
#include <cstdlib>
#include <numeric>
#include <vector>

#include "harness/generate/grid_edits.hpp"
#include "harness/shrink/passes.hpp"
#include "problems/rules.hpp"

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

/// The same for `change(value)`, but a wall among numbers stays one.
template <class Change>
Instance with_numbers_changed(const ShrinkState& state, const Change& change) {
  return changed(state.best(), [&](auto, Value value) -> std::int64_t {
    return value == state.space().wall ? value : change(value);
  });
}

/// Looks for the largest part of `whole` with which `moved(part)` still fails: all of it, then by bisection.
template <class Moved>
void move_as_far_as_fails(ShrinkState& state, std::int64_t whole, const Moved& moved) {
  if (whole == 0 || state.improves(moved(whole))) return;
  if (!state.budget().bisect) {
    while ((whole /= 2) != 0 && !state.spent()) state.improves(moved(whole));
    return;
  }
  const int sign = whole > 0 ? 1 : -1;
  std::int64_t works = 0;
  std::int64_t too_far = whole;
  // A value that cannot move by one or by half is most likely where it has to be.
  if (std::abs(whole) > 2 && !state.improves(moved(sign)) && !state.improves(moved(whole / 2))) return;
  while (std::abs(too_far - works) > 1 && !state.spent()) {
    const std::int64_t middle = std::midpoint(works, too_far);
    Instance candidate = moved(middle);
    (state.fails(candidate) ? works : too_far) = middle;
  }
}

void turn(ShrinkState& state) {
  const Problem& problem = state.space().problem;
  state.improves(corner_to_corner(state.best().grid));
  state.improves(transposed(problem, state.best()));
  state.improves(mirrored(problem, state.best()));
  state.improves(flipped(problem, state.best()));
  state.improves(flipped(problem, mirrored(problem, state.best())));
}

void rank_values(ShrinkState& state) {
  std::vector<Value> values = distinct(state.best().grid.values());
  std::erase(values, state.space().wall);
  const std::int64_t simplest = state.space().simplest_value();
  const auto rank = [&](std::int64_t value) { return std::ranges::lower_bound(values, value) - values.begin(); };
  if (!state.improves(with_numbers_changed(state, [&](Value value) { return simplest + rank(value); }))) {
    state.improves(with_numbers_changed(state, [&](Value value) { return simplest + rank(value) - rank(simplest); }));
  }
}

/// Divides every value's distance from the simplest, which keeps differences roughly in proportion.
void scale_values(ShrinkState& state) {
  const std::int64_t simplest = state.space().simplest_value();
  for (int shift = 16; shift > 0 && !state.spent();) {
    const auto scaled = [&](Value value) { return simplest + (value - simplest) / (1 << shift); };
    if (!state.improves(with_numbers_changed(state, scaled))) shift /= 2;
  }
}

/// Clears ever shorter runs of cells, in reading order.
void clear_runs(ShrinkState& state) {
  const Value simplest = state.space().simplest_value();
  const auto cells = static_cast<std::size_t>(state.cells());
  for (std::size_t length = std::bit_ceil(cells); length > 0; length /= 2) {
    for (std::size_t first = 0; first < cells && !state.spent(); first += length) {
      const auto run = state.best().grid.values().subspan(first, std::min(length, cells - first));
      if (std::ranges::all_of(run, [&](Value value) { return value == simplest; })) continue;
      state.improves(changed(state.best(), [&](std::size_t i, Value value) {
        return i >= first && i < first + length ? simplest : value;
      }));
    }
  }
}

/// Closes the gap below each value, and moves all the higher ones down with it, so that their differences stay.
void close_gaps(ShrinkState& state) {
  const Value simplest = state.space().simplest_value();
  for (std::size_t i = 0; !state.spent(); ++i) {
    const Instance before = state.best();
    const std::vector<Value> values = distinct(before.grid.values());
    if (i >= values.size()) return;
    const Value edge = values[i];
    if (edge <= simplest) continue;
    const std::int64_t gap = std::int64_t{edge} - (i > 0 ? std::max(values[i - 1], simplest) : simplest);
    move_as_far_as_fails(state, gap, [&](std::int64_t drop) {
      return changed(before, [&](auto, Value value) { return value >= edge ? value - drop : value; });
    });
  }
}

void lower_cells(ShrinkState& state) {
  const Value simplest = state.space().simplest_value();
  for (std::int64_t i = 0; i < state.cells() && !state.spent(); ++i) {
    const std::int64_t value = state.best().grid.values()[i];
    move_as_far_as_fails(state, value - simplest, [&](std::int64_t drop) {
      Instance lowered = state.best();
      lowered.grid.values()[i] = static_cast<Value>(value - drop);
      return lowered;
    });
  }
}

void lower_parameters(ShrinkState& state) {
  for (std::size_t i = 0; i < state.space().parameters.size(); ++i) {
    const std::int64_t value = state.best().grid.parameters()[i];
    move_as_far_as_fails(state, value - state.space().parameters[i].low, [&](std::int64_t drop) {
      Instance lowered = state.best();
      lowered.grid.parameters()[i] = static_cast<Value>(value - drop);
      return lowered;
    });
  }
}

/// Moves the simpler of two nearby cells to the front: all that can be done to a permutation.
void swap_cells(ShrinkState& state) {
  constexpr std::int64_t reach = 16;
  for (std::int64_t i = 0; i < state.cells() && !state.spent(); ++i) {
    for (std::int64_t j = i + 1; j < std::min(state.cells(), i + reach); ++j) {
      if (state.best().grid.values()[j] >= state.best().grid.values()[i]) continue;
      Instance swapped = state.best();
      std::swap(swapped.grid.values()[i], swapped.grid.values()[j]);
      state.improves(std::move(swapped));
    }
  }
}

}  // namespace

void simplify_cells(ShrinkState& state) {
  constexpr int most_rounds = 8;  // Two values that hold each other up could otherwise come down one step a round.
  Instance before;
  for (int round = 0; round < most_rounds && before != state.best() && !state.spent(); ++round) {
    before = state.best();
    turn(state);
    lower_parameters(state);
    rank_values(state);
    scale_values(state);
    clear_runs(state);
    if (!state.space().permutation) {
      close_gaps(state);
      lower_cells(state);
    }
    if (state.space().permutation || state.cells() <= 16) swap_cells(state);
  }
}

}  // namespace gridcheck
