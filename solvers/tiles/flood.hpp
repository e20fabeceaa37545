// Water that spreads from one end of a minimax problem. It can try a level, and then keep or undo what it reached.
#pragma once

#include <algorithm>
#include <array>
#include <cstdlib>
#include <limits>
#include <optional>
#include <utility>
#include <vector>

#include "solvers/tiles/tiling.hpp"

namespace gridcheck::solvers::tiles {

/// Its owner asks it for a tile with `next`, packs that tile's moves at the level being tried, and calls `spread`.
///
/// Each trial ends in `keep` or `undo`. The levels tried after a `keep` must be higher than the one that was kept.
template <class Tile>
class Flood {
 public:
  Flood(const Tiling<Tile>& tiling, Cell source, Cell target)
      : tiling_(tiling), target_(target), pools_(tiling.size()) {
    pour(tiling.spot_of(source));
    keep();
  }

  Word wet(int tile) const { return pools_[tile].wet; }

  /// A tile in which the water may move at `level`: the latest to get new water, or else one that the rise has woken.
  std::optional<int> next(Cost level) {
    if (!stack_.empty()) {
      const int tile = stack_.back();
      stack_.pop_back();
      return tile;
    }
    while (unchecked_ > 0) {
      const int tile = wet_tiles_[--unchecked_];
      if (pools_[tile].still_up_to < level) return tile;
    }
    return std::nullopt;
  }

  /// Fills a tile by the moves that are `open` at this level, and lets it overflow. No level up to `same_up_to` may
  /// open any more.
  void spread(int tile, Cell corner, const Moves& open, Cost same_up_to) {
    Pool& pool = change(tile);
    pool.wet = Tile::fill(pool.wet, open, every_cell);
    pool.still_up_to = same_up_to;
    pool.stacked = false;
    std::array<Spot, 4> overflow{};
    each_direction([&](Direction way) {
      overflow[static_cast<int>(way)] = {tiling_.beside(tile, way), Tile::cross(pool.wet & open[way], way)};
    });
    for (const Direction way : least_promising_first(corner)) pour(overflow[static_cast<int>(way)]);
  }

  /// Once `next` has run dry: the highest level at which the water would still not move.
  Cost still_up_to() const {
    Cost level = std::numeric_limits<Cost>::max();
    for (const int tile : wet_tiles_) level = std::min(level, pools_[tile].still_up_to);
    return level;
  }

  /// The water need not have come to rest: a tile that was still on the stack is woken by any level.
  void keep() {
    for (const auto& [tile, before] : journal_) pools_[tile].journaled = pools_[tile].stacked = false;
    begin_trial();
  }

  void undo() {
    for (const auto& [tile, before] : journal_) pools_[tile] = before;
    wet_tiles_.resize(kept_);
    begin_trial();
  }

 private:
  struct Pool {
    Word wet = 0;
    Cost still_up_to = 0;  ///< No level up to this one moves the water in the tile.
    bool journaled = false;
    bool stacked = false;
  };

  /// The last to be stacked is the first to be taken, so the water makes for the target: a level that is high enough
  /// is then proved so by one thin stream.
  std::array<Direction, 4> least_promising_first(Cell corner) const {
    const int rows_to_go = target_.row - (corner.row + Tile::rows / 2);
    const int cols_to_go = target_.col - (corner.col + Tile::cols / 2);
    Direction best = rows_to_go > 0 ? Direction::down : Direction::up;
    Direction good = cols_to_go > 0 ? Direction::right : Direction::left;
    if (std::abs(cols_to_go) > std::abs(rows_to_go)) std::swap(best, good);
    return {opposite(best), opposite(good), good, best};
  }

  Pool& change(int tile) {
    Pool& pool = pools_[tile];
    if (!pool.journaled) journal_.emplace_back(tile, pool);
    pool.journaled = true;
    return pool;
  }

  void pour(Spot spot) {
    if ((spot.cells & ~wet(spot.tile)) == 0) return;
    Pool& pool = change(spot.tile);
    if (pool.wet == 0) wet_tiles_.push_back(spot.tile);
    if (!pool.stacked) stack_.push_back(spot.tile);
    pool.wet |= spot.cells;
    pool.still_up_to = std::numeric_limits<Cost>::min();
    pool.stacked = true;
  }

  void begin_trial() {
    journal_.clear();
    stack_.clear();
    unchecked_ = kept_ = wet_tiles_.size();
  }

  Tiling<Tile> tiling_;
  Cell target_;
  std::vector<Pool> pools_;
  std::vector<std::pair<int, Pool>> journal_;  ///< The pools that this trial has changed, as they were before it.
  std::vector<int> stack_;                     ///< The tiles with new water.
  std::vector<int> wet_tiles_;                 ///< In the order in which they got wet.
  std::size_t kept_ = 0;                       ///< How many of them were wet before this trial.
  std::size_t unchecked_ = 0;                  ///< How many of those it has yet to try to wake.
};

}  // namespace gridcheck::solvers::tiles
