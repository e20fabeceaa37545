// The engine: a 0-1 BFS that moves up to 64 cells at a time. O(cells) at worst, and O(tiles) visits at best.
#pragma once

#include <optional>
#include <type_traits>
#include <utility>

#include "solvers/tiles/chart.hpp"
#include "solvers/tiles/corridor.hpp"
#include "solvers/tiles/queue.hpp"
#include "solvers/tiles/trail.hpp"

namespace gridcheck::solvers::tiles {

/// The goals of a search that has just one.
struct OneGoal {
  Spot goal;

  Word operator()(int tile, const auto& /*terrain*/) const { return tile == goal.tile ? goal.cells : 0; }
};

/// Level k holds the cells that k paid steps reach. Free moves flood it, and then paid ones seed the next.
///
/// Since no paid move is made until the free ones have run out, the first way into a cell is a best one.
template <class Tile, Terrain T, class Goals, class Notes>
class Search {
 public:
  struct Arrival {
    Cost paid_steps;
    Cell cell;
  };

  /// Everything is inlined here, so that the whole state of the search can live in registers.
  [[gnu::flatten, gnu::noinline]] static std::optional<Arrival> run(const Tiling<Tile>& tiling, Chart<Tile, T>& chart,
                                                                    Cell start, Goals goals, Notes& trail) {
    Search search(tiling, chart, goals, trail);
    chart.cover(tiling.spot_of(start).tile);
    search.template enter<Front::narrow>(tiling.spot_of(start));
    for (Cost level = 0; !search.waiting_.empty(); ++level) {
      level += search.skip_corridor();
      if (const std::optional<Cell> goal = search.flood()) return Arrival{level, *goal};
      if (search.settled_.size() <= few_tiles) {
        search.template pay<Front::narrow>();
      } else {
        search.template pay<Front::wide>();
      }
    }
    return std::nullopt;
  }

 private:
  /// On a wide front, whether a move finds a vacant cell is a coin toss, and doing the work is cheaper than guessing.
  /// On a narrow one, nearly all moves find none, and a branch skips them.
  enum class Front { narrow, wide };
  static constexpr std::size_t few_tiles = 2;

  Search(const Tiling<Tile>& tiling, Chart<Tile, T>& chart, Goals goals, Notes& trail)
      : tiling_(tiling), chart_(chart), patches_(chart.patches()), goals_(goals), trail_(trail) {}

  /// Claims those cells of `spot` that are vacant, and returns them.
  template <Front front>
  Word enter(Spot spot) {
    Patch<T>& patch = patches_[spot.tile];
    const Word claimed = spot.cells & patch.vacant;
    if (front == Front::narrow && claimed == 0) return 0;
    waiting_.push_if((patch.waiting == 0) & (claimed != 0), spot.tile);
    patch.vacant ^= claimed;
    patch.waiting |= claimed;
    return claimed;
  }

  /// Makes those `moves` from `spot` that lead into other tiles.
  template <Front front>
  void spill(Spot spot, const Moves& moves) {
    each_direction([&](auto direction) {
      const int next = tiling_.beside(spot.tile, direction);
      trail_.note(next, enter<front>({next, Tile::cross(spot.cells & moves[direction], direction)}), direction);
    });
  }

  /// Makes free moves until there are none left, or until they reach a goal.
  std::optional<Cell> flood() {
    while (!waiting_.empty()) {
      const int tile = waiting_.pop();
      chart_.cover(tile);
      Patch<T>& patch = patches_[tile];
      const Moves free = patch.terrain.free();
      const Word seeds = std::exchange(patch.waiting, 0);
      const Word cells = Tile::fill(seeds, free, patch.vacant);
      trail_.note_fill(tile, seeds, free, cells);
      if (const Word found = cells & goals_(tile, patch.terrain)) return tiling_.cell_of({tile, found});
      settled_.push_if(patch.settled == 0, tile);
      patch.vacant &= ~cells;
      patch.settled |= cells;
      if (free.any_way() == 0) continue;
      if (waiting_.size() < few_tiles) {
        spill<Front::narrow>({tile, cells}, free);
      } else {
        spill<Front::wide>({tile, cells}, free);
      }
    }
    waiting_.rewind();
    return std::nullopt;
  }

  /// Makes one paid move from every cell of the level.
  template <Front front>
  void pay() {
    while (!settled_.empty()) {
      const int tile = settled_.pop();
      const Moves paid = patches_[tile].terrain.paid();
      const Word cells = std::exchange(patches_[tile].settled, 0);
      trail_.note_step(tile, cells, paid, enter<front>({tile, Tile::spread(cells, paid)}));
      spill<front>({tile, cells}, paid);
    }
    settled_.rewind();
  }

  /// If a level begins with a single cell, takes it to the end of its corridor. Returns the levels skipped.
  Cost skip_corridor() {
    if (waiting_.size() > 1) return 0;
    const Word seeds = patches_[waiting_.front()].waiting;
    if ((seeds & (seeds - 1)) != 0) return 0;  // Clearing the lowest bit leaves another.
    Spot walker{waiting_.pop(), seeds};
    patches_[walker.tile].waiting = 0;
    const Cost levels = follow_corridor(tiling_, chart_, goals_, trail_, walker);
    patches_[walker.tile].waiting = walker.cells;
    waiting_.push_if(true, walker.tile);
    return levels;
  }

  const Tiling<Tile> tiling_;
  Chart<Tile, T>& chart_;
  Patch<T>* const patches_;
  const Goals goals_;
  Notes& trail_;
  TileQueue waiting_{static_cast<std::size_t>(tiling_.inner_size())};  ///< The tiles that have waiting cells.
  TileQueue settled_{static_cast<std::size_t>(tiling_.inner_size())};  ///< The tiles that have settled cells.
};

/// The fewest paid moves from `start` to a cell of `goals(tile, terrain)`, with `survey(corner)` as the map.
template <class Tile, class Surveyor, class Goals>
Answer fewest_paid_moves(const Tiling<Tile>& tiling, Surveyor survey, Cell start, Goals goals, Route* route) {
  using T = decltype(survey(start).terrain);
  Chart<Tile, T> chart(tiling, start, survey);
  if (route) {
    Trail trail(tiling);
    const auto arrival = Search<Tile, T, Goals, Trail<Tile>>::run(tiling, chart, start, goals, trail);
    if (!arrival) return std::nullopt;
    *route = trail.route(start, arrival->cell);
    return arrival->paid_steps;
  }
  NoTrail trail;
  const auto arrival = Search<Tile, T, Goals, NoTrail>::run(tiling, chart, start, goals, trail);
  return arrival ? Answer{arrival->paid_steps} : std::nullopt;
}

}  // namespace gridcheck::solvers::tiles
