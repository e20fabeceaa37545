// A 0-1 BFS that moves up to 64 cells at a time. O(cells) at worst, and O(tiles) visits at best.
#pragma once

#include <optional>
#include <type_traits>
#include <utility>

#include "solvers/tiles/corridor.hpp"
#include "solvers/tiles/parents.hpp"
#include "solvers/tiles/tile_cache.hpp"
#include "solvers/tiles/tile_queue.hpp"

namespace gridcheck::solvers::tiles {

/// The goals of a search that has just one.
struct OneGoal {
  TileCells goal;

  Word operator()(int tile, const auto& /*costs*/) const { return tile == goal.tile ? goal.cells : 0; }
};

/// Level k holds the cells that k paid steps reach. Free moves flood it, and then paid ones seed the next.
///
/// Since no paid move is made until the free ones have run out, the first way into a cell is a best one.
template <class Tile, MoveCosts T, class Goals, class ParentRecord>
class ZeroOneBfs {
 public:
  struct Arrival {
    Cost paid_steps;
    Cell cell;
  };

  /// Everything is inlined here, so that the whole state of the search can live in registers.
  [[gnu::flatten, gnu::noinline]] static std::optional<Arrival> run(const Tiling<Tile>& tiling,
                                                                    TileCache<Tile, T>& cache, Cell start, Goals goals,
                                                                    ParentRecord& parents) {
    ZeroOneBfs search(tiling, cache, goals, parents);
    cache.cover(tiling.locate(start).tile);
    search.template enter<Frontier::narrow>(tiling.locate(start));
    for (Cost level = 0; !search.waiting_.empty(); ++level) {
      level += search.skip_narrows();
      if (const std::optional<Cell> goal = search.flood()) return Arrival{level, *goal};
      if (search.settled_.size() <= few_tiles) {
        search.template pay<Frontier::narrow>();
      } else {
        search.template pay<Frontier::wide>();
      }
    }
    return std::nullopt;
  }

 private:
  /// On a wide frontier, whether a move finds a vacant cell is a coin toss, and doing the work is cheaper than
  /// guessing. On a narrow one, nearly all moves find none, and a branch skips them.
  enum class Frontier { narrow, wide };
  static constexpr std::size_t few_tiles = 2;

  ZeroOneBfs(const Tiling<Tile>& tiling, TileCache<Tile, T>& cache, Goals goals, ParentRecord& parents)
      : tiling_(tiling), cache_(cache), states_(cache.states()), goals_(goals), parents_(parents) {}

  /// Claims those cells of `place` that are vacant, and returns them.
  template <Frontier front>
  Word enter(TileCells place) {
    TileState<T>& state = states_[place.tile];
    const Word claimed = place.cells & state.vacant;
    if (front == Frontier::narrow && claimed == 0) return 0;
    waiting_.push_if((state.waiting == 0) & (claimed != 0), place.tile);
    state.vacant ^= claimed;
    state.waiting |= claimed;
    return claimed;
  }

  /// Makes those `moves` from `place` that lead into other tiles.
  template <Frontier front>
  void spill(TileCells place, const Moves& moves) {
    each_direction([&](auto direction) {
      const int next = tiling_.beside(place.tile, direction);
      parents_.note(next, enter<front>({next, Tile::cross(place.cells & moves[direction], direction)}), direction);
    });
  }

  /// Makes free moves until there are none left, or until they reach a goal.
  std::optional<Cell> flood() {
    while (!waiting_.empty()) {
      const int tile = waiting_.pop();
      cache_.cover(tile);
      TileState<T>& state = states_[tile];
      const Moves free = state.costs.free();
      const Word seeds = std::exchange(state.waiting, 0);
      const Word cells = Tile::fill(seeds, free, state.vacant);
      parents_.note_fill(tile, seeds, free, cells);
      if (const Word found = cells & goals_(tile, state.costs)) return tiling_.cell_of({tile, found});
      settled_.push_if(state.settled == 0, tile);
      state.vacant &= ~cells;
      state.settled |= cells;
      if (free.any_way() == 0) continue;
      if (waiting_.size() < few_tiles) {
        spill<Frontier::narrow>({tile, cells}, free);
      } else {
        spill<Frontier::wide>({tile, cells}, free);
      }
    }
    waiting_.rewind();
    return std::nullopt;
  }

  /// Makes one paid move from every cell of the level.
  template <Frontier front>
  void pay() {
    while (!settled_.empty()) {
      const int tile = settled_.pop();
      const Moves paid = states_[tile].costs.paid();
      const Word cells = std::exchange(states_[tile].settled, 0);
      parents_.note_step(tile, cells, paid, enter<front>({tile, Tile::spread(cells, paid)}));
      spill<front>({tile, cells}, paid);
    }
    settled_.rewind();
  }

  /// If a level begins in a single tile, takes it as far as it gets without the queues. Returns the levels skipped.
  Cost skip_narrows() {
    if (waiting_.size() > 1) return 0;
    const int tile = waiting_.pop();
    TileCells front{tile, std::exchange(states_[tile].waiting, 0)};
    const bool is_one_cell = (front.cells & (front.cells - 1)) == 0;  // Clearing the lowest bit leaves no other.
    const Cost levels = is_one_cell ? follow_corridor(tiling_, cache_, goals_, parents_, front)
                                    : cross_tile(tiling_, cache_, goals_, parents_, front);
    states_[front.tile].waiting = front.cells;
    waiting_.push_if(true, front.tile);
    return levels;
  }

  const Tiling<Tile> tiling_;
  TileCache<Tile, T>& cache_;
  TileState<T>* const states_;
  const Goals goals_;
  ParentRecord& parents_;
  TileQueue waiting_{static_cast<std::size_t>(tiling_.inner_size())};  ///< The tiles that have waiting cells.
  TileQueue settled_{static_cast<std::size_t>(tiling_.inner_size())};  ///< The tiles that have settled cells.
};

/// The fewest paid moves from `start` to a cell of `goals(tile, costs)`, where `pack_tile(corner)` describes a tile.
template <class Tile, class PackTile, class Goals>
Answer fewest_paid_moves(const Tiling<Tile>& tiling, PackTile pack_tile, Cell start, Goals goals, Route* route) {
  using T = decltype(pack_tile(start).costs);
  TileCache<Tile, T> cache(tiling, start, pack_tile);
  if (route) {
    Parents parents(tiling);
    const auto arrival = ZeroOneBfs<Tile, T, Goals, Parents<Tile>>::run(tiling, cache, start, goals, parents);
    if (!arrival) return std::nullopt;
    *route = parents.route(start, arrival->cell);
    return arrival->paid_steps;
  }
  NoParents parents;
  const auto arrival = ZeroOneBfs<Tile, T, Goals, NoParents>::run(tiling, cache, start, goals, parents);
  return arrival ? Answer{arrival->paid_steps} : std::nullopt;
}

}  // namespace gridcheck::solvers::tiles
