#include "properties/shrink/shrinker.hpp"

#include <algorithm>

#include "properties/generate/enumeration.hpp"
#include "properties/shrink/passes.hpp"

namespace gridcheck {
namespace {

/// Most bugs also show on one of the first few generated cases, and a slow solver answers those soonest.
void try_small_grids(Descent& descent, std::int64_t count) {
  constexpr std::int64_t small = 150;
  const std::uint64_t seed = descent.random().next();
  for (std::int64_t number = 1; number <= count && descent.cells() > small && !descent.spent(); ++number) {
    descent.improves(descent.generator().at(seed, number, small));
  }
}

/// Tries every instance of up to `most_cells` cells, size by size, for as long as they number no more than `budget`.
/// Returns the new `clean_below`.
std::int64_t try_all(Descent& descent, std::int64_t clean_below, std::int64_t most_cells, std::int64_t budget) {
  const Space& space = descent.space();
  auto left = static_cast<long double>(budget);
  while (const std::optional<Shape> next = space.shapes.from(clean_below).smallest()) {
    const std::int64_t cells = next->cells();
    if (cells > std::min(most_cells, descent.cells())) return cells;
    const std::vector<Shape> shapes = space.shapes.from(cells).up_to(cells).all();
    for (const Shape shape : shapes) left -= count_instances(space, shape);
    if (left < 0) return cells;
    const Enumeration instances(space, shapes);
    for (std::int64_t index = 0; index < instances.size(); ++index) {
      if (std::optional<Instance> instance = instances.at(index)) descent.improves(std::move(*instance));
      if (descent.spent()) return cells;
    }
    if (descent.cells() == cells) return cells;
    clean_below = cells + 1;
  }
  return clean_below;
}

}  // namespace

Shrunk shrink(const Generator& generator, const Instance& failing, const Fails& fails, const ShrinkOptions& options) {
  const Effort& effort = options.effort;
  Descent descent(generator, failing, fails, options);
  std::int64_t clean_below = options.clean_below;
  const auto try_all_smaller = [&](std::int64_t budget) {
    clean_below = try_all(descent, clean_below, descent.cells() - 1, budget);
  };
  const auto minimal = [&] {
    return !generator.space().shapes.from(clean_below).up_to(descent.cells() - 1).smallest();
  };

  // A quick round first, so that there is a good result early if time runs out.
  descent.allow(0.2);
  try_small_grids(descent, 32);
  cut_bands(descent);
  descent.allow(0.45);
  try_small_grids(descent, std::min(descent.cells() / 8, effort.patience));  // As dear as a few calls on the best.
  cut_bands(descent);
  try_all_smaller(32);
  if (!minimal()) explore(descent, std::min<std::int64_t>(effort.patience, 400));
  descent.allow(0.55);
  simplify_cells(descent);
  cut_bands(descent);

  descent.allow(0.8);
  try_all_smaller(effort.patience / 4);
  // A larger grid takes longer to drift anywhere.
  if (!minimal()) explore(descent, effort.patience * std::clamp<std::int64_t>(descent.cells() / 32, 1, 4));
  descent.allow(0.9);
  // If trying all cannot come near the best, it proves nothing and is unlikely to find anything, so less of it will do.
  try_all_smaller(effort.exhaustive / 8);
  if (2 * clean_below > descent.cells()) try_all_smaller(effort.exhaustive);

  descent.allow(1);
  for (std::int64_t cells = 0; cells != descent.cells(); cut_bands(descent)) {
    cells = descent.cells();
    simplify_cells(descent);
  }
  // Where even the grids of the final size are few, the result is the simplest of them, whatever the seed.
  if (minimal()) try_all(descent, descent.cells(), descent.cells(), effort.exhaustive);
  return {descent.best(), minimal(), descent.calls(), descent.ran_out_of_time()};
}

}  // namespace gridcheck
