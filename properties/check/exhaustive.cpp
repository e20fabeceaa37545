#include "properties/check/exhaustive.hpp"

#include <cmath>

#include <fmt/format.h>

#include "problems/wording.hpp"

namespace gridcheck {

Enumeration every_grid(const Space& space, std::int64_t cells) {
  const Shapes shapes = space.shapes.up_to(std::max<std::int64_t>(cells, 0));
  if (!shapes.smallest()) throw InputError(fmt::format("--exhaustive {}: no allowed grid is that small", cells));
  const auto too_many = [&](long double count, std::string_view bound) {
    const std::string spelled = count < 1e18L    ? counted(std::llround(count), "grid")
                                : count < 1e300L ? fmt::format("about {:.1e} grids", static_cast<double>(count))
                                                 : "more than 1e+300 grids";
    const bool heights = space.problem.notation == Notation::numbers && !space.permutation;
    return InputError(fmt::format("--exhaustive {} means {}{}, and the limit is {}: ask for fewer cells{}", cells,
                                  bound, spelled, counted(exhaustive_limit, "grid"),
                                  heights ? " or narrow --values" : ""));
  };
  // Listing the shapes would itself take too long.
  constexpr std::int64_t most_cells = 10'000;
  if (shapes.from(most_cells + 1).smallest()) {
    const long double count = count_instances(space, shapes.largest().value());
    if (count > exhaustive_limit) throw too_many(count, count < 1e300L ? "at least " : "");
    throw InputError(fmt::format("--exhaustive is for grids of up to {}", counted(most_cells, "cell")));
  }
  long double count = 0;
  for (const Shape shape : shapes.all()) count += count_instances(space, shape);
  if (count > exhaustive_limit) throw too_many(count, "");
  return {space, shapes.all()};
}

}  // namespace gridcheck
