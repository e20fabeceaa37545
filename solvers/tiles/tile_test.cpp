// Each bit trick against a twin that works one cell at a time.
#include "solvers/tiles/tile.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>
#include <numeric>
#include <random>
#include <set>

#include <gtest/gtest.h>

#include "gridcheck/problem.hpp"
#include "solvers/tiles/hadlock.hpp"
#include "solvers/tiles/simd_packer.hpp"

namespace gridcheck::solvers::tiles {
namespace {

constexpr Word bit(int index) { return Word{1} << index; }

template <class Tile>
constexpr Cell cell_at(int index, Cell corner = {}) {
  return {corner.row + index / Tile::cols, corner.col + index % Tile::cols};
}

template <class Test>
Word bits_where(Test test) {
  Word word = 0;
  for (int index = 0; index < 64; ++index) word |= test(index) ? bit(index) : 0;
  return word;
}

template <class Tile>
Word naive_step(Word cells, Direction direction) {
  return bits_where([&](int index) {
    const Cell source = neighbour(cell_at<Tile>(index), opposite(direction));
    return Shape{Tile::rows, Tile::cols}.contains(source) && (cells & bit(source.row * Tile::cols + source.col)) != 0;
  });
}

/// From about half full, for a `density` of 0, to full for a large one.
Word random_word(std::mt19937_64& random, int density) {
  Word word = random();
  for (int i = 0; i < density; ++i) word |= random();
  return word;
}

template <class Tile>
class EveryTileShape : public testing::Test {};
using TileShapes = testing::Types<SquareTile, RowTile, ColumnTile>;
TYPED_TEST_SUITE(EveryTileShape, TileShapes, );

TYPED_TEST(EveryTileShape, AStepOrACrossingTakesEachCellToItsNeighbour) {
  using Tile = TypeParam;
  const Tiling<Tile> tiling({192, 192});
  for (int index = 0; index < 64; ++index) {
    const Cell cell = cell_at<Tile>(index, {64, 64});
    const TileCells here = tiling.locate(cell);
    ASSERT_EQ(here.cells, bit(index));
    ASSERT_EQ(tiling.cell_of(here), cell);
    for (const Direction direction : directions) {
      const TileCells there = tiling.locate(neighbour(cell, direction));
      const bool stays = there.tile == here.tile;
      EXPECT_EQ(Tile::step(here.cells, direction), stays ? there.cells : 0) << index;
      EXPECT_EQ(Tile::cross(here.cells, direction), stays ? 0 : there.cells) << index;
      EXPECT_TRUE(stays || there.tile == tiling.beside(here.tile, direction)) << index;
    }
  }
}

TYPED_TEST(EveryTileShape, ASlideIsManyStepsInOneDirection) {
  using Tile = TypeParam;
  std::mt19937_64 random(1);
  for (int trial = 0; trial < 400; ++trial) {
    const Direction direction = directions[trial % 4];
    const Word movers = random_word(random, trial % 9) & ~Tile::edge(direction);
    const Word seeds = ~random_word(random, trial % 5);
    Word expected = seeds;
    while (const Word more = naive_step<Tile>(expected & movers, direction) & ~expected) expected |= more;
    ASSERT_EQ(Tile::slide(seeds, movers, direction), expected) << "trial " << trial;
  }
}

TYPED_TEST(EveryTileShape, AFillIsManyStepsInAnyDirection) {
  using Tile = TypeParam;
  std::mt19937_64 random(2);
  for (int trial = 0; trial < 400; ++trial) {
    Moves moves{};
    for (Word& word : moves.words) word = random_word(random, trial % 11);
    const Word seeds = bit(trial % 64) | ~random_word(random, 5);
    const Word vacant = random_word(random, trial % 13) & ~seeds;
    Word expected = seeds;
    for (Word before = 0; before != expected;) {
      before = expected;
      for (const Direction way : directions) expected |= naive_step<Tile>(expected & moves[way], way) & vacant;
    }
    ASSERT_EQ(Tile::fill(seeds, moves, vacant), expected) << "trial " << trial;
  }
}

TYPED_TEST(EveryTileShape, TheTilesHoldEachCellOnceAndShowItsValue) {
  using Tile = TypeParam;
  for (const Shape shape : {Shape{1, 1}, {3, 3}, {8, 8}, {1, 130}, {130, 1}, {17, 65}, {129, 9}}) {
    Grid grid(shape);
    std::iota(grid.values().begin(), grid.values().end(), 1);
    const Tiling<Tile> tiling(shape);
    WindowReader<Tile> view(grid);
    std::multiset<Value> seen;
    const auto inspect = [&](Cell corner, Word cells) {
      const auto inside = [&](int index) { return shape.contains(cell_at<Tile>(index, corner)); };
      EXPECT_EQ(cells, bits_where(inside));
      for (int index = 0; index < 64; ++index) {
        if (!inside(index)) continue;
        const Cell cell = cell_at<Tile>(index, corner);
        const auto shown = [index](Window window) { return window.first[index / 8 * window.stride + index % 8]; };
        seen.insert(shown(view(corner)));
        for (const Direction way : directions) {
          const Cell next = neighbour(cell, way);
          EXPECT_EQ((tiling.on_grid(corner)[way] & bit(index)) != 0, shape.contains(next));
          EXPECT_TRUE(!shape.contains(next) || shown(view(neighbour(corner, way))) == grid[next]);
        }
      }
    };
    for (int band = 0; band < tiling.bands(); ++band) tiling.each_tile_of(band, inspect);
    EXPECT_TRUE(std::ranges::equal(seen, grid.values())) << shape.rows << " by " << shape.cols;
  }
}

TYPED_TEST(EveryTileShape, TheCompassPointsToTheMovesThatGetNearer) {
  using Tile = TypeParam;
  for (const Cell goal : {Cell{0, 0}, {63, 64}, {70, 127}}) {
    const GoalDirections<Tile> goal_directions(goal);
    for (const Cell corner : {Cell{0, 0}, {0, 64}, {64, 64}, {64, 128}, {128, 0}, {192, 192}}) {
      for (const Direction way : directions) {
        const auto nearer = [&](int index) {
          const Cell cell = cell_at<Tile>(index, corner);
          return manhattan_distance(neighbour(cell, way), goal) < manhattan_distance(cell, goal);
        };
        EXPECT_EQ(goal_directions.towards(corner)[way], bits_where(nearer));
      }
    }
  }
}

TEST(Tiling, StripsGetTilesOfTheirOwnShape) {
  const auto width = [](Shape shape) {
    return with_tiling<SquareTile>(shape, []<class Tile>(const Tiling<Tile>&) { return Tile::cols; });
  };
  EXPECT_EQ(width({8, 8}), 8);
  EXPECT_EQ(width({300, 300}), 8);
  EXPECT_EQ(width({2, 300}), 64);
  EXPECT_EQ(width({300, 2}), 2);
}

constexpr Range any_value{std::numeric_limits<Value>::min(), std::numeric_limits<Value>::max()};

/// Values whose runs are nine apart, so that a packer which ignored the stride would be found out.
struct Sample {
  Sample(std::mt19937_64& random, Range range) {
    for (Value& value : values) value = static_cast<Value>(range.low + static_cast<Cost>(random() % range.size()));
    values[random() % 72] = range.low;
    values[random() % 72] = range.high;
  }
  Window window() const { return {values.data(), 9}; }
  Cost operator[](int index) const { return values[index / 8 * 9 + index % 8]; }

  std::array<Value, 72> values{};
};

template <class CostAt>
void expect_cut(const Partition& partition, CostAt cost_at, Cost limit, Cost highest_within, Cost lowest_beyond) {
  for (int index = 0; index < 64; ++index) {
    const Cost cost = cost_at(index);
    if (cost <= limit) highest_within = std::max(highest_within, cost);
    if (cost > limit) lowest_beyond = std::min(lowest_beyond, cost);
  }
  EXPECT_EQ(partition.within, bits_where([&](int index) { return cost_at(index) <= limit; })) << "limit " << limit;
  EXPECT_EQ(partition.highest_within, highest_within) << "limit " << limit;
  EXPECT_EQ(partition.lowest_beyond, lowest_beyond) << "limit " << limit;
}

TEST(EveryPacker, ComparesEachCell) {
  std::mt19937_64 random(3);
  for (const Packer& pack : packers()) {
    for (Value value = 0; value < 5; ++value) {
      const Sample from(random, {0, 4});
      const Sample to(random, {0, 4});
      EXPECT_EQ(pack.equal(from.window(), value), bits_where([&](int i) { return from[i] == value; })) << pack.name;
      EXPECT_EQ(pack.climbable(from.window(), to.window()), bits_where([&](int i) { return to[i] <= from[i] + 1; }))
          << pack.name;
    }
  }
}

TEST(EveryPacker, CutsHeightsAndGapsOverTheirWholeRange) {
  constexpr Cost widest_gap = any_value.size() - 1;
  std::mt19937_64 random(4);
  for (const Packer& pack : packers()) {
    SCOPED_TRACE(pack.name);
    for (const Range range : {any_value, Range{-3, 3}, Range{any_value.high - 2, any_value.high}}) {
      const Sample from(random, range);
      const Sample to(random, range);
      const auto height = [&](int index) { return from[index]; };
      const auto gap = [&](int index) { return std::abs(to[index] - from[index]); };
      for (const Cost limit : {Cost{any_value.low}, Cost{-1}, height(5), height(63), Cost{any_value.high}}) {
        expect_cut(pack.partition_heights(from.window(), limit), height, limit, any_value.low, any_value.high);
      }
      for (const Cost limit : {Cost{0}, gap(5), gap(63), Cost{any_value.high} + 1, widest_gap}) {
        expect_cut(pack.partition_gaps(from.window(), to.window(), limit), gap, limit, 0, widest_gap);
      }
    }
  }
}

}  // namespace
}  // namespace gridcheck::solvers::tiles
