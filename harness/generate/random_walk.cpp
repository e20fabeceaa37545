#include "harness/generate/random_walk.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace gridcheck {
namespace {

/// Which cells a walk has taken, and how many taken cells lie beside each. A frame spares the bounds checks.
class VisitedCells {
 public:
  explicit VisitedCells(Shape shape) : shape_(shape), marks_(Shape{shape.rows + 2, shape.cols + 2}.cells()) {}

  void take(Cell cell) {
    at(cell).taken = true;
    for (const Direction direction : directions) ++at(neighbour(cell, direction)).beside;
  }

  bool is_free(Cell cell, bool spaced) {
    return shape_.contains(cell) && !at(cell).taken && (!spaced || at(cell).beside == 1);
  }

  /// Whether a step in `direction` to `cell` would come corner to corner with a taken cell ahead.
  bool touches_a_corner(Cell cell, Direction direction) {
    const Cell ahead = neighbour(cell, direction);
    const bool sideways = ahead.row == cell.row;
    return at(neighbour(ahead, sideways ? Direction::up : Direction::left)).taken ||
           at(neighbour(ahead, sideways ? Direction::down : Direction::right)).taken;
  }

  int closed_sides(Cell cell) {
    return at(cell).beside + (cell.row == 0) + (cell.col == 0) + (cell.row == shape_.rows - 1) +
           (cell.col == shape_.cols - 1);
  }

 private:
  struct Mark {
    bool taken = false;
    std::uint8_t beside = 0;
  };

  Mark& at(Cell cell) { return marks_[(cell.row + std::int64_t{1}) * (shape_.cols + 2) + cell.col + 1]; }

  Shape shape_;
  std::vector<Mark> marks_;
};

}  // namespace

WalkBias random_bias(Random& random) {
  WalkBias bias;
  const int leaning = random.weighted({3, 4, 3});
  if (leaning == 1) {
    for (int& liking : bias.liking) liking = random.pick({1, 2, 4, 16, 64});
  } else if (leaning == 2) {  // A grain: along the rows, or along the columns.
    bias.liking = random.percent(50) ? std::array{32, 32, 1, 1} : std::array{1, 1, 32, 32};
  }
  bias.straight = random.pick({1, 1, 2, 6, 200});
  bias.hug = random.pick({1, 1, 4});
  bias.strict = random.percent(12);
  bias.spaced = random.percent(65);
  bias.lingering = random.percent(65);
  return bias;
}

WalkBias snake_bias(bool along_rows, bool spaced) {
  return {.liking = along_rows ? std::array{3, 3, 2, 1} : std::array{2, 1, 3, 3}, .strict = true, .spaced = spaced};
}

Walk::Walk(Shape shape, Cell from, std::optional<Cell> goal, const WalkBias& bias, Random& random) : bias_(bias) {
  VisitedCells visited(shape);
  visited.take(from);
  if (goal && *goal != from) visited.take(*goal);
  visits_.reserve(shape.cells());
  visits_.push_back({from, 0, 1});
  for (std::vector<int> unfinished{0}; !unfinished.empty();) {
    if (bias.branching > 0 && random.percent(bias.branching))
      std::swap(unfinished.back(), unfinished[random.below(unfinished.size())]);
    const int current = unfinished.back();
    const Visit here = visits_[current];
    const Cell behind = visits_[here.parent].cell;
    const Cell ahead{2 * here.cell.row - behind.row, 2 * here.cell.col - behind.col};
    std::array<int, directions.size()> appeal{};
    for (std::size_t i = 0; i < directions.size(); ++i) {
      const Cell next = neighbour(here.cell, directions[i]);
      if (!visited.is_free(next, bias.spaced)) continue;
      if (bias.apart && bias.spaced && visited.touches_a_corner(next, directions[i])) continue;
      appeal[i] = bias.liking[i] * (next == ahead ? bias.straight : 1);
      for (int side = bias.hug > 1 ? visited.closed_sides(next) : 0; side > 1; --side) appeal[i] *= bias.hug;
    }
    const auto* favourite = std::ranges::max_element(appeal);
    if (*favourite > 0) {
      const Cell next =
          neighbour(here.cell, directions[bias.strict ? favourite - appeal.begin() : random.weighted(appeal)]);
      visited.take(next);
      visits_.push_back({next, current, here.length + 1});
      unfinished.push_back(static_cast<int>(visits_.size()) - 1);
    } else {
      unfinished.pop_back();
    }
  }
}

Route Walk::route_to(Cell goal) const {
  const auto drawback = [&](const Visit& visit) {
    return std::pair{std::max(manhattan_distance(visit.cell, goal), bias_.spaced ? 2 : 1),
                     bias_.lingering ? -visit.length : visit.length};
  };
  if (goal == visits_[0].cell) return {goal};
  Route route = route_to_visit(static_cast<int>(std::ranges::min_element(visits_, {}, drawback) - visits_.begin()));
  for (Cell cell = route.back(); cell != goal; route.push_back(cell)) {
    if (cell.row != goal.row) {
      cell.row += cell.row < goal.row ? 1 : -1;
    } else {
      cell.col += cell.col < goal.col ? 1 : -1;
    }
  }
  return route;
}

Route Walk::route_of_length(int length, Random& random) const {
  const auto count = static_cast<int>(visits_.size());
  const auto miss = [&](int visit) { return std::abs(visits_[visit].length - length); };
  const int first = random.below(count);
  int best = first;
  for (int i = 1; i < count && miss(best) > 0; ++i) {
    if (const int visit = (first + i) % count; miss(visit) < miss(best)) best = visit;
  }
  return route_to_visit(best);
}

Route Walk::route_to_visit(int visit) const {
  Route route(visits_[visit].length);
  for (auto cell = route.rbegin(); cell != route.rend(); ++cell, visit = visits_[visit].parent)
    *cell = visits_[visit].cell;
  return route;
}

}  // namespace gridcheck
