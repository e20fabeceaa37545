#include <algorithm>
#include <bit>

#include "properties/generate/edits.hpp"
#include "properties/shrink/passes.hpp"

namespace gridcheck {
namespace {

/// Tries bands of one width at both edges and at evenly spread places between. Returns whether one could go.
template <class Cut>
bool cut_somewhere(Descent& descent, int side, int width, const Cut& cut) {
  const int room = side - width;
  if (room < descent.space().shapes.min_side) return false;
  // A call on a large grid is dear, and its bands are much alike.
  const int most = descent.cells() > 10'000 ? 2 : descent.cells() > 500 ? 6 : 16;
  const int gaps = std::min({room, most, (side + width - 1) / width});
  if (descent.improves(cut(Band{room, width}))) return true;
  for (int i = 0; i < gaps && !descent.spent(); ++i) {
    if (descent.improves(cut(Band{static_cast<int>(std::int64_t{room} * i / gaps), width}))) return true;
  }
  return false;
}

bool cut_rows(Descent& descent, int width) {
  return cut_somewhere(descent, descent.best().grid.rows(), width,
                       [&](Band rows) { return without(descent.best(), rows, {}); });
}

bool cut_columns(Descent& descent, int width) {
  return cut_somewhere(descent, descent.best().grid.cols(), width,
                       [&](Band cols) { return without(descent.best(), {}, cols); });
}

/// A square stays one only if as many rows go as columns.
bool cut_crosses(Descent& descent, int width) {
  const int side = descent.best().grid.rows();
  return cut_somewhere(descent, side, width, [&](Band band) { return without(descent.best(), band, band); }) ||
         cut_somewhere(descent, side, width, [&](Band band) {
           return without(descent.best(), band, {side - width - band.first, width});
         });
}

}  // namespace

void cut_bands(Descent& descent) {
  const bool square = descent.space().shapes.square;
  for (std::int64_t before = 0; before != descent.cells() && !descent.spent();) {
    before = descent.cells();
    const Shape shape = descent.best().grid.shape();
    const auto widest = static_cast<int>(std::bit_floor(static_cast<unsigned>(std::max(shape.rows, shape.cols))));
    for (int width = widest; width > 0 && !descent.spent();) {
      const bool cut = square ? cut_crosses(descent, width) : cut_rows(descent, width) || cut_columns(descent, width);
      if (!cut) width /= 2;
    }
  }
}

}  // namespace gridcheck
