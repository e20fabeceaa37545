// A problem that is not among the eight: the least total ascent of a hiker who cannot climb more than 3 in one step.
//
// usage: climb right|wrong
#include <algorithm>
#include <iostream>
#include <map>
#include <set>

#include <gridcheck/gridcheck.hpp>

using namespace gridcheck;

const Problem climb{
    .name = "climb",
    .values = {0, 9},
    .step = [](Step step) { return step.to - step.from > 3 ? Answer{} : Answer{std::max(step.to - step.from, 0)}; },
    .total = Total::sum,
};

// Dijkstra's algorithm. With `first_way_wins` it has a classic bug: it closes a cell as soon as it sees it.
Answer least_ascent(const Instance& in, bool first_way_wins) {
  std::map<Cell, Cost> best{{in.from, 0}};
  for (std::set<std::pair<Cost, Cell>> open{{0, in.from}}; !open.empty();) {
    const auto [ascent, cell] = open.extract(open.begin()).value();
    if (cell == in.to) return ascent;
    for (const Direction direction : directions) {
      const Cell next = neighbour(cell, direction);
      if (!in.grid.contains(next) || in.grid[next] - in.grid[cell] > 3) continue;
      const Cost total = ascent + std::max(in.grid[next] - in.grid[cell], 0);
      if (best.contains(next) && (first_way_wins || best[next] <= total)) continue;
      best[next] = total;
      open.emplace(total, next);
    }
  }
  return std::nullopt;
}

int main(int argc, char** argv) {
  const bool wrong = argc > 1 && std::string_view(argv[1]) == "wrong";
  const auto solver = [wrong](const Instance& in) { return least_ascent(in, wrong); };
  const Report report = check(climb, solver, {.seed = 1, .cases = 1000, .constraints = {.max_size = 12}});
  std::cout << report;
  return report.passed() ? 0 : 1;
}
