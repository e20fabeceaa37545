#include <algorithm>
#include <vector>

#include "harness/shrink/passes.hpp"

namespace gridcheck {
namespace {

/// Drops runs of values until `length` are left, or as near as it gets. The step across each gap stays allowed.
void shorten(const Problem& problem, std::vector<Value>& values, int length, Random& random) {
  for (int misses = 0; std::ssize(values) > std::max(length, 2) && misses < 100;) {
    const auto size = static_cast<int>(values.size());
    const int count = random.magnitude(size - std::max(length, 2));
    const int first = random.between(1, size - 1 - count);
    if (problem.step({values[first - 1], values[first + count], Direction::right})) {
      values.erase(values.begin() + first, values.begin() + first + count);
    } else {
      ++misses;
    }
  }
}

std::vector<Value> values_off(const Grid& grid, const Route& route) {
  std::vector<char> on_route(grid.cells());
  for (const Cell cell : route) on_route[grid.index(cell)] = 1;
  std::vector<Value> values;
  for (std::size_t i = 0; i < on_route.size(); ++i) {
    if (on_route[i] == 0) values.push_back(grid.values()[i]);
  }
  return values;
}

}  // namespace

Instance rerouted(const Generator& generator, const Instance& instance, const Route& route, Shape shape,
                  Random& random) {
  const auto fitting = static_cast<int>(std::min(std::ssize(route), shape.cells()));
  const Route path =
      generator.route_in(shape, random.percent(50) ? fitting : random.between(fitting / 2 + 1, fitting + 1), random);
  std::vector<Value> along;
  for (const Cell cell : route) along.push_back(instance.grid[cell]);
  shorten(generator.space().problem, along, static_cast<int>(path.size()), random);

  std::vector<Value> beside = values_off(instance.grid, route);
  if (beside.empty() || random.percent(50)) {
    const auto [lowest, highest] = std::ranges::minmax(instance.grid.values());
    beside.assign(1, random.pick({lowest, highest, random.pick(instance.grid.values())}));
  }
  Instance laid{Grid(shape), path.front(), path.back()};
  laid.grid.parameters() = instance.grid.parameters();
  for (Value& value : laid.grid.values()) value = random.pick(beside);
  // Spread evenly: a longer path repeats values, and both ends keep theirs.
  for (std::size_t i = 0; i < path.size(); ++i) {
    laid.grid[path[i]] = along[i * (along.size() - 1) / std::max<std::size_t>(path.size() - 1, 1)];
  }
  return laid;
}

}  // namespace gridcheck
