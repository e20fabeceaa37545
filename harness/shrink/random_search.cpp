// Cutting sticks where every row and column holds a piece of the failure. There are three ways out, tried in turn at
// random: generate afresh at a smaller shape, lay the same route out anew, and drift. To drift is to change a failing
// grid without making it smaller, again and again, until some cut falls free.
#include <algorithm>
#include <utility>

#include "harness/generate/grid_edits.hpp"
#include "harness/shrink/passes.hpp"
#include "oracles/oracles.hpp"

namespace gridcheck {
namespace {

/// Mostly one of the largest shapes with fewer cells than `shape`: what fails in a smaller one usually fails in those.
Shape shape_among(const AllowedShapes& smaller, Shape shape, Random& random) {
  const std::int64_t most = smaller.max_cells;
  const std::int64_t least = smaller.min_cells;
  const int size = random.weighted({6, 3, most > 1000 ? 20 : 1});  // Beside a large grid, small ones are nearly free.
  const std::int64_t cells = std::max(least, size == 0   ? most
                                             : size == 1 ? random.between(most / 2, most)
                                                         : random.magnitude(most));
  const int root = square_side(cells);
  const int narrow = std::min(shape.rows, shape.cols);
  const int thinnest = static_cast<int>((cells + smaller.max_side - 1) / smaller.max_side);
  const int side = std::max(1, random.pick({random.between(1, root), random.between(1, root), random.magnitude(root),
                                            root, narrow, narrow - 1, thinnest}));
  const Shape wide = smaller.nearest({smaller.square ? root : side, static_cast<int>(cells / side)}).value();
  const bool stays_wide =
      shape.rows == shape.cols ? random.percent(50) : (shape.rows < shape.cols) == random.percent(70);
  return stays_wide ? wide : Shape{wide.cols, wide.rows};
}

/// For how many calls a drifter is kept after it last got smaller than ever.
constexpr std::int64_t freshness = 800;

class RandomSearch {
 public:
  explicit RandomSearch(ShrinkState& state)
      : state_(state), space_(state.space()), random_(state.random()), drifter_(state.best()) {}

  /// Proposes one candidate. `smaller` are the allowed shapes with fewer cells than the best.
  void propose(const AllowedShapes& smaller) {
    const bool drifts = state_.budget().drift;
    const bool stale = drifts && state_.calls() > stale_from_;
    switch (random_.weighted({25, 8, 30, drifts ? 37 : 0, stale ? 60 : 0})) {
      case 0:
        return afresh(smaller);
      case 1:
        return anew(smaller);
      case 2:
        return cut();
      case 3:
        return drift();
      default:
        return start_over();
    }
  }

 private:
  Shape next_shape(const AllowedShapes& smaller) { return shape_among(smaller, state_.best().grid.shape(), random_); }

  void afresh(const AllowedShapes& smaller) {
    const Shape shape = next_shape(smaller);
    state_.improves(state_.generator().of_shape(shape, random_, random_.percent(40) ? &drifter_.grid : nullptr));
  }

  void anew(const AllowedShapes& smaller) {
    Route route;
    if (!oracles::dijkstra(space_.problem, drifter_, &route)) return;
    state_.improves(rerouted(state_.generator(), drifter_, route, next_shape(smaller), random_));
  }

  void cut() {
    Instance candidate = drifter_;
    const bool by_rows = random_.percent(50);
    if (space_.shapes.square || by_rows) candidate = turned(narrowed(turned(candidate)));
    if (space_.shapes.square || !by_rows) candidate = narrowed(candidate);
    for (int count = random_.pick({0, 0, 1, 2}); count > 0; --count)
      nudge(candidate.grid, space_.values, random_, space_.wall);
    adopt(std::move(candidate));
  }

  void drift() {
    Instance candidate = drifter_;
    switch (random_.weighted({50, 30, 3, 2, space_.has_free_ends() ? 6 : 0, 4})) {
      case 0:
        for (auto count = random_.magnitude(1 + candidate.grid.cells() / 8); count > 0; --count) {
          nudge(candidate.grid, space_.values, random_, space_.wall);
        }
        break;
      case 1:
        slide(candidate.grid, random_);
        break;
      case 2:
        candidate = turned(candidate);
        break;
      case 3:
        candidate = flipped(space_.problem, mirrored(space_.problem, candidate));
        break;
      case 4: {
        Cell& end = random_.percent(50) ? candidate.from : candidate.to;
        end = neighbour(end, random_.pick(directions));
        break;
      }
      default:  // Growing a little is the way from one shape to another, such as from 2×9 to 3×5.
        if (4 * candidate.grid.cells() > 5 * state_.cells()) return;
        const bool by_rows = random_.percent(50);
        if (space_.shapes.square || by_rows) candidate = turned(widened(turned(candidate)));
        if (space_.shapes.square || !by_rows) candidate = widened(candidate);
    }
    adopt(std::move(candidate));
  }

  /// The same bug often shows in grids that are built quite differently, and no drift leads from one to another.
  /// Such a grid is easier to come by with room to spare.
  void start_over() {
    const AllowedShapes roomy = space_.shapes.from(state_.cells()).up_to(random_.between(2, 4) * state_.cells());
    const Shape shape = shape_among(roomy, state_.best().grid.shape(), random_);
    Instance candidate = state_.generator().of_shape(shape, random_);
    if (!state_.fails(candidate)) return;
    drifter_ = std::move(candidate);
    fewest_cells_ = drifter_.grid.cells();
    stale_from_ = state_.calls() + freshness;
  }

  Instance turned(const Instance& instance) const { return transposed(space_.problem, instance); }

  Instance narrowed(const Instance& instance) {
    const int cols = instance.grid.cols();
    if (cols == 1) return instance;
    if (random_.percent(50)) return without_seam(instance, random_);
    const int col = random_.below(cols);
    return without(random_.percent(75) ? with_gap_closed(space_.problem, instance, col) : instance, {}, {col, 1});
  }

  Instance widened(const Instance& instance) {
    return with_column_doubled(instance, random_.below(instance.grid.cols()));
  }

  void adopt(Instance candidate) {
    // A smaller grid often needs a smaller number with it, such as fewer walls to break.
    for (Value& parameter : candidate.grid.parameters()) {
      if (random_.percent(25))
        parameter = static_cast<Value>(
            std::clamp<std::int64_t>(std::int64_t{parameter} + random_.pick({-2, -1, -1, 1}), INT32_MIN, INT32_MAX));
    }
    if (!state_.fails(candidate)) return;
    drifter_ = std::move(candidate);
    if (drifter_.grid.cells() < fewest_cells_) stale_from_ = state_.calls() + freshness;
    fewest_cells_ = std::min(fewest_cells_, drifter_.grid.cells());
  }

  ShrinkState& state_;
  const InputSpace& space_;
  Random& random_;
  Instance drifter_;                            // A failing instance, about as large as the best.
  std::int64_t fewest_cells_ = state_.cells();  // The fewest cells that this drifter has had.
  std::int64_t stale_from_ = state_.calls() + freshness;
};

}  // namespace

void search_at_random(ShrinkState& state, std::int64_t patience) {
  for (std::int64_t cells = 0; cells != state.cells() && !state.spent(); cut_bands(state)) {
    cells = state.cells();
    const AllowedShapes smaller = state.space().shapes.up_to(cells - 1);
    if (!smaller.smallest()) return;
    RandomSearch search(state);
    const std::int64_t last_call = state.calls() + patience;
    // Proposals are limited too: those that were tried before, or are not allowed, cost no call.
    for (std::int64_t left = 4 * patience; left > 0 && state.calls() < last_call; --left) {
      if (state.cells() < cells || state.spent()) break;
      search.propose(smaller);
    }
  }
}

}  // namespace gridcheck
