#include <algorithm>
#include <bit>

#include "harness/generate/grid_edits.hpp"
#include "harness/shrink/passes.hpp"

namespace gridcheck {
namespace {

/// Tries bands of one width at both edges and at evenly spread places between. Returns whether one could go.
template <class Cut>
bool cut_somewhere(ShrinkState& state, int side, int width, const Cut& cut) {
  const int room = side - width;
  if (room < state.space().shapes.min_side) return false;
  // A call on a large grid is dear, and its bands are much alike.
  const int most = state.cells() > 10'000 ? 2 : state.cells() > 500 ? 6 : 16;
  const int gaps = std::min({room, most, (side + width - 1) / width});
  if (state.improves(cut(Band{room, width}))) return true;
  for (int i = 0; i < gaps && !state.spent(); ++i) {
    if (state.improves(cut(Band{static_cast<int>(std::int64_t{room} * i / gaps), width}))) return true;
  }
  return false;
}

bool cut_rows(ShrinkState& state, int width) {
  return cut_somewhere(state, state.best().grid.rows(), width,
                       [&](Band rows) { return without(state.best(), rows, {}); });
}

bool cut_columns(ShrinkState& state, int width) {
  return cut_somewhere(state, state.best().grid.cols(), width,
                       [&](Band cols) { return without(state.best(), {}, cols); });
}

/// A square stays one only if as many rows go as columns.
bool cut_crosses(ShrinkState& state, int width) {
  const int side = state.best().grid.rows();
  return cut_somewhere(state, side, width, [&](Band band) { return without(state.best(), band, band); }) ||
         cut_somewhere(state, side, width, [&](Band band) {
           return without(state.best(), band, {side - width - band.first, width});
         });
}

}  // namespace

void cut_bands(ShrinkState& state) {
  const bool square = state.space().shapes.square;
  for (std::int64_t before = 0; before != state.cells() && !state.spent();) {
    before = state.cells();
    const Shape shape = state.best().grid.shape();
    const auto widest = static_cast<int>(std::bit_floor(static_cast<unsigned>(std::max(shape.rows, shape.cols))));
    for (int width = widest; width > 0 && !state.spent();) {
      const bool cut = square ? cut_crosses(state, width) : cut_rows(state, width) || cut_columns(state, width);
      if (!cut) width /= 2;
    }
  }
}

}  // namespace gridcheck
