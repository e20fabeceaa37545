// A flood fill from one end of a minimax problem. It can try a threshold, and then keep or roll back what it reached.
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

/// Its owner asks it for a tile with `next`, packs that tile's moves at the threshold being tried, and calls `spread`.
///
/// Each trial ends in `keep` or `undo`. The thresholds tried after a `keep` must be higher than the one that was kept.
template <class Tile>
class Flood {
 public:
  Flood(const Tiling<Tile>& tiling, Cell source, Cell target)
      : tiling_(tiling), target_(target), states_(tiling.size()) {
    reach(tiling.locate(source));
    keep();
  }

  Word reached(int tile) const { return states_[tile].reached; }

  /// A tile in which the flood may grow: the latest to get new cells, or else one in which `threshold` opens a move.
  std::optional<int> next(Cost threshold) {
    if (!stack_.empty()) {
      const int tile = stack_.back();
      stack_.pop_back();
      return tile;
    }
    while (unchecked_ > 0) {
      const int tile = reached_tiles_[--unchecked_];
      if (states_[tile].still_up_to < threshold) return tile;
    }
    return std::nullopt;
  }

  /// Fills a tile by the moves that are `open` at this threshold, and steps into its neighbours. No threshold up to
  /// `same_up_to` may open any more.
  void spread(int tile, Cell corner, const Moves& open, Cost same_up_to) {
    FloodedTile& state = change(tile);
    state.reached = Tile::fill(state.reached, open, every_cell);
    state.still_up_to = same_up_to;
    state.stacked = false;
    std::array<TileCells, 4> overflow{};
    each_direction([&](Direction way) {
      overflow[static_cast<int>(way)] = {tiling_.beside(tile, way), Tile::cross(state.reached & open[way], way)};
    });
    for (const Direction way : least_promising_first(corner)) reach(overflow[static_cast<int>(way)]);
  }

  /// Once `next` gives nothing: the highest threshold at which the flood would still not grow.
  Cost still_up_to() const {
    Cost threshold = std::numeric_limits<Cost>::max();
    for (const int tile : reached_tiles_) threshold = std::min(threshold, states_[tile].still_up_to);
    return threshold;
  }

  /// The flood need not be complete: a tile that was still on the stack is visited again at any threshold.
  void keep() {
    for (const auto& [tile, before] : journal_) states_[tile].journaled = states_[tile].stacked = false;
    begin_trial();
  }

  void undo() {
    for (const auto& [tile, before] : journal_) states_[tile] = before;
    reached_tiles_.resize(kept_);
    begin_trial();
  }

 private:
  struct FloodedTile {
    Word reached = 0;
    Cost still_up_to = 0;  ///< No threshold up to this one lets the flood grow in the tile.
    bool journaled = false;
    bool stacked = false;
  };

  /// The last to be stacked is the first to be taken, so the flood heads for the other end. A threshold that is high
  /// enough is then confirmed after few tiles.
  std::array<Direction, 4> least_promising_first(Cell corner) const {
    const int rows_to_go = target_.row - (corner.row + Tile::rows / 2);
    const int cols_to_go = target_.col - (corner.col + Tile::cols / 2);
    Direction best = rows_to_go > 0 ? Direction::down : Direction::up;
    Direction good = cols_to_go > 0 ? Direction::right : Direction::left;
    if (std::abs(cols_to_go) > std::abs(rows_to_go)) std::swap(best, good);
    return {opposite(best), opposite(good), good, best};
  }

  FloodedTile& change(int tile) {
    FloodedTile& state = states_[tile];
    if (!state.journaled) journal_.emplace_back(tile, state);
    state.journaled = true;
    return state;
  }

  void reach(TileCells place) {
    if ((place.cells & ~reached(place.tile)) == 0) return;
    FloodedTile& state = change(place.tile);
    if (state.reached == 0) reached_tiles_.push_back(place.tile);
    if (!state.stacked) stack_.push_back(place.tile);
    state.reached |= place.cells;
    state.still_up_to = std::numeric_limits<Cost>::min();
    state.stacked = true;
  }

  void begin_trial() {
    journal_.clear();
    stack_.clear();
    unchecked_ = kept_ = reached_tiles_.size();
  }

  Tiling<Tile> tiling_;
  Cell target_;
  std::vector<FloodedTile> states_;
  std::vector<std::pair<int, FloodedTile>> journal_;  ///< The tiles that this trial has changed, as they were.
  std::vector<int> stack_;                            ///< The tiles with new cells.
  std::vector<int> reached_tiles_;                    ///< In the order in which they were reached.
  std::size_t kept_ = 0;                              ///< How many of them were reached before this trial.
  std::size_t unchecked_ = 0;                         ///< How many of those it has yet to try to wake.
};

}  // namespace gridcheck::solvers::tiles
