// The parts of the two searches, each on its own, on terrain whose answers can be counted.
#include <set>
#include <utility>
#include <vector>

#include <gtest/gtest.h>

#include "solvers/tiles/corridor.hpp"
#include "solvers/tiles/flood.hpp"
#include "solvers/tiles/queue.hpp"
#include "solvers/tiles/trail.hpp"

namespace gridcheck::solvers::tiles {
namespace {

using Squares = Tiling<SquareTile>;

struct PaidDownwards {
  Moves free() const { return {{every_cell, every_cell, 0, every_cell}}; }
  Moves paid() const { return ~free(); }
};

TEST(TileQueue, KeepsOnlyTheWantedTilesInOrderAsItsRingWraps) {
  TileQueue queue(3);
  for (int first = 0; first < 30; first += 3) {
    for (int tile = first; tile < first + 3; ++tile) {
      queue.push_if(true, tile);
      queue.push_if(false, -1);
    }
    for (int tile = first; tile < first + 3; ++tile) EXPECT_EQ(queue.pop(), tile);
    EXPECT_TRUE(queue.empty());
  }
}

TEST(Chart, PacksOnlyTheBandsNearTheSearchAndEachTileOnce) {
  const Squares tiling({800, 800});
  std::multiset<int> surveyed;
  Chart<SquareTile, PaidDownwards> chart(tiling, {400, 400}, [&](Cell corner) {
    surveyed.insert(tiling.spot_of(corner).tile);
    return Survey<PaidDownwards>{every_cell, {}};
  });
  chart.cover(tiling.spot_of({400, 400}).tile);
  EXPECT_EQ(surveyed.size(), 3 * 100);
  for (const int row : {408, 392, 400}) chart.cover(tiling.spot_of({row, 0}).tile);
  EXPECT_EQ(surveyed.size(), 5 * 100);
  EXPECT_EQ(std::set(surveyed.begin(), surveyed.end()).size(), surveyed.size());
  EXPECT_EQ(chart.patches()[tiling.beside(tiling.spot_of({400, 0}).tile, Direction::left)].vacant, 0);
}

TEST(Trail, RetracesAFillThatTurnsCorners) {
  const Squares tiling({8, 8});
  const Route route{{1, 1}, {1, 2}, {2, 2}, {3, 2}, {3, 1}, {3, 0}, {2, 0}};
  Word cells = 0;
  for (const Cell cell : route) cells |= tiling.spot_of(cell).cells;
  const Spot start = tiling.spot_of(route.front());
  Trail trail(tiling);
  trail.note_fill(start.tile, start.cells, Moves::any_way_from(every_cell), cells);
  EXPECT_EQ(trail.route(route.front(), route.back()), route);
}

/// A corridor that runs right along row 0, down column 20 and left along row 30.
class Corridor : public testing::Test {
 protected:
  Corridor() {
    for (int col = 0; col <= 20; ++col) open.insert(open.end(), {{0, col}, {30, col}});
    for (int row = 0; row <= 30; ++row) open.push_back({row, 20});
  }

  /// Where the walker stops, and what it has paid.
  std::pair<Cell, Cost> follow(Cell start, Cell goal) {
    Chart<SquareTile, PaidDownwards> chart(tiling, start, [&](Cell corner) {
      Word passable = 0;
      for (const Cell cell : open) {
        const Spot spot = tiling.spot_of(cell);
        if (cell != start && spot.tile == tiling.spot_of(corner).tile) passable |= spot.cells;
      }
      return Survey<PaidDownwards>{passable, {}};
    });
    const auto goals = [home = tiling.spot_of(goal)](int tile, PaidDownwards) {
      return tile == home.tile ? home.cells : 0;
    };
    Spot walker = tiling.spot_of(start);
    NoTrail trail;
    const Cost paid = follow_corridor(tiling, chart, goals, trail, walker);
    return {tiling.cell_of(walker), paid};
  }

  const Squares tiling{{40, 40}};
  std::vector<Cell> open;
};

TEST_F(Corridor, IsFollowedRoundItsBendsToItsEnd) {
  EXPECT_EQ(follow({0, 0}, {39, 39}), std::pair(Cell{30, 0}, Cost{30}));
  EXPECT_EQ(follow({30, 0}, {39, 39}), std::pair(Cell{0, 0}, Cost{0}));
}

TEST_F(Corridor, IsLeftAtAGoal) { EXPECT_EQ(follow({0, 0}, {11, 20}), std::pair(Cell{11, 20}, Cost{11})); }

TEST_F(Corridor, IsLeftAtAForkEvenIfTheBranchIsInAnotherTile) {
  open.push_back({31, 5});
  EXPECT_EQ(follow({0, 0}, {39, 39}), std::pair(Cell{30, 5}, Cost{30}));
  open.push_back({7, 21});
  EXPECT_EQ(follow({0, 0}, {39, 39}), std::pair(Cell{7, 20}, Cost{7}));
  open = {{7, 0}, {7, 1}, {7, 2}, {7, 3}, {8, 2}};
  EXPECT_EQ(follow({7, 0}, {39, 39}), std::pair(Cell{7, 2}, Cost{0}));
}

TEST_F(Corridor, IsNotEnteredInTheMiddle) { EXPECT_EQ(follow({9, 20}, {39, 39}), std::pair(Cell{9, 20}, Cost{0})); }

/// A row of five tiles, of which tile k opens at level 10k.
class Terraces : public testing::Test {
 protected:
  /// Returns how many times a tile was visited.
  int rise_to(Cost level) {
    int visits = 0;
    for (; const std::optional<int> tile = flood.next(level); ++visits) {
      const Cell corner = tiling.cell_of({*tile, every_cell});
      const Cost opens_at = corner.col / 8 * 10;
      const bool open = level >= opens_at;
      flood.spread(*tile, corner, open ? tiling.on_grid(corner) : Moves{}, open ? 1000 : opens_at - 1);
    }
    return visits;
  }

  int full_tiles() const {
    int count = 0;
    for (int tile = 0; tile < tiling.size(); ++tile) count += flood.wet(tile) == every_cell ? 1 : 0;
    return count;
  }

  const Squares tiling{{8, 40}};
  Flood<SquareTile> flood{tiling, {0, 0}, {7, 39}};
};

TEST_F(Terraces, AFloodThatRunsDryKnowsTheNextLevelThatMatters) {
  rise_to(13);
  EXPECT_EQ(full_tiles(), 2);
  EXPECT_EQ(flood.still_up_to(), 19);
}

TEST_F(Terraces, AKeptFloodWakesOnlyTheTilesThatARiseOpens) {
  rise_to(13);
  flood.keep();
  EXPECT_EQ(rise_to(19), 0);
  flood.keep();
  EXPECT_EQ(rise_to(20), 2);  // The third tile, and the fourth, into which it overflows.
}

TEST_F(Terraces, AnUndoneFloodIsAsItWasLastKept) {
  rise_to(13);
  flood.keep();
  rise_to(99);
  EXPECT_EQ(full_tiles(), 5);
  flood.undo();
  EXPECT_EQ(full_tiles(), 2);
  rise_to(25);
  EXPECT_EQ(full_tiles(), 3);
}

}  // namespace
}  // namespace gridcheck::solvers::tiles
