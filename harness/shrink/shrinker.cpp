#include "harness/shrink/shrinker.hpp"

#include <algorithm>

#include "harness/generate/enumeration.hpp"
#include "harness/shrink/passes.hpp"

namespace gridcheck {
namespace {

/// Most bugs also show on one of the first few generated cases, and a slow solver answers those soonest.
void try_small_grids(ShrinkState& state, std::int64_t count) {
  constexpr std::int64_t small = 150;
  const std::uint64_t seed = state.random().next();
  for (std::int64_t number = 1; number <= count && state.cells() > small && !state.spent(); ++number) {
    state.improves(state.generator().at(seed, number, small));
  }
}

/// Tries every instance of up to `most_cells` cells, size by size, for as long as they number no more than `budget`.
/// Returns the new `clean_below`.
std::int64_t try_all(ShrinkState& state, std::int64_t clean_below, std::int64_t most_cells, std::int64_t budget) {
  const InputSpace& space = state.space();
  auto left = static_cast<long double>(budget);
  while (const std::optional<Shape> next = space.shapes.from(clean_below).smallest()) {
    const std::int64_t cells = next->cells();
    if (cells > std::min(most_cells, state.cells())) return cells;
    const std::vector<Shape> shapes = space.shapes.from(cells).up_to(cells).all();
    for (const Shape shape : shapes) left -= count_instances(space, shape);
    if (left < 0) return cells;
    const Enumeration instances(space, shapes);
    for (std::int64_t index = 0; index < instances.size(); ++index) {
      if (std::optional<Instance> instance = instances.at(index)) state.improves(std::move(*instance));
      if (state.spent()) return cells;
    }
    if (state.cells() == cells) return cells;
    clean_below = cells + 1;
  }
  return clean_below;
}

}  // namespace

Shrunk shrink(const Generator& generator, const Instance& failing, const Fails& fails, const ShrinkOptions& options) {
  const ShrinkBudget& budget = options.budget;
  ShrinkState state(generator, failing, fails, options);
  std::int64_t clean_below = options.clean_below;
  const auto try_all_smaller = [&](std::int64_t most) {
    clean_below = try_all(state, clean_below, state.cells() - 1, most);
  };
  const auto minimal = [&] { return !generator.space().shapes.from(clean_below).up_to(state.cells() - 1).smallest(); };

  // A quick round first, so that there is a good result early if time runs out.
  state.allow(0.2);
  try_small_grids(state, 32);
  cut_bands(state);
  state.allow(0.45);
  try_small_grids(state, std::min(state.cells() / 8, budget.patience));  // As dear as a few calls on the best.
  cut_bands(state);
  try_all_smaller(32);
  if (!minimal()) search_at_random(state, std::min<std::int64_t>(budget.patience, 400));
  state.allow(0.55);
  simplify_cells(state);
  cut_bands(state);

  state.allow(0.8);
  try_all_smaller(budget.patience / 4);
  // A larger grid takes longer to drift anywhere.
  if (!minimal()) search_at_random(state, budget.patience * std::clamp<std::int64_t>(state.cells() / 32, 1, 4));
  state.allow(0.9);
  // If trying all cannot come near the best, it proves nothing and is unlikely to find anything, so less of it will do.
  try_all_smaller(budget.exhaustive / 8);
  if (2 * clean_below > state.cells()) try_all_smaller(budget.exhaustive);

  state.allow(1);
  for (std::int64_t cells = 0; cells != state.cells(); cut_bands(state)) {
    cells = state.cells();
    simplify_cells(state);
  }
  // Where even the grids of the final size are few, the result is the simplest of them, whatever the seed.
  if (minimal()) try_all(state, state.cells(), state.cells(), budget.exhaustive);
  return {state.best(), minimal(), state.calls(), state.ran_out_of_time()};
}

std::vector<Instance> first_candidates(const Generator& generator, const Instance& failing) {
  std::vector<Instance> candidates;
  const Fails collect = [&](const Instance& candidate) { return candidates.push_back(candidate), false; };
  const ShrinkOptions options{.budget = {.work = 8'000'000, .bisect = false}};  // They are all in memory at once.
  ShrinkState state(generator, failing, collect, options);
  cut_bands(state);
  simplify_cells(state);
  return candidates;
}

}  // namespace gridcheck
