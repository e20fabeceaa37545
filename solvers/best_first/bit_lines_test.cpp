#include "solvers/best_first/bit_lines.hpp"

#include <random>

#include <gtest/gtest.h>

#include "problems/cell_values.hpp"
#include "problems/messages.hpp"

namespace gridcheck::solvers::best_first {
namespace {

/// Each word must show the cells in its way, up to and with the wall at the end of the line.
void expect_lines(const BitLines& packed, int lines, int length, const auto& is_open) {
  for (int line = -1; line <= lines; ++line) {
    for (int at = 0; at < length; ++at) {
      for (int steps = 0; steps <= BitLines::reach; ++steps) {
        const bool forwards = (packed.ahead<1>(line, at) >> steps & 1) != 0;
        const bool backwards = (packed.ahead<-1>(line, at) >> (63 - steps) & 1) != 0;
        ASSERT_TRUE(at + steps > length || forwards == is_open(line, at + steps)) << line << ' ' << at << '+' << steps;
        ASSERT_TRUE(at - steps < -1 || backwards == is_open(line, at - steps)) << line << ' ' << at << '-' << steps;
      }
    }
  }
}

TEST(PackedMaze, ShowsTheCellsAheadInRowsAndColumnsWithAWallAllRound) {
  std::mt19937 random(1);
  for (const Shape shape : {Shape{1, 1}, {1, 130}, {128, 2}, {7, 8}, {9, 63}, {64, 65}}) {
    SCOPED_TRACE(to_string(shape));
    Grid grid(shape);
    for (Value& value : grid.values()) value = random() % 3 == 0 ? wall_cell : open_cell;
    const auto is_open = [&](int row, int col) { return grid.contains({row, col}) && grid(row, col) == open_cell; };
    const PackedMaze maze(tiles::packers().front(), grid);
    expect_lines(maze.rows, shape.rows, shape.cols, is_open);
    expect_lines(maze.cols, shape.cols, shape.rows, [&](int col, int row) { return is_open(row, col); });
  }
}

}  // namespace
}  // namespace gridcheck::solvers::best_first
