#include "cli/pictures/pictures.hpp"

#include <cstdlib>
#include <limits>
#include <random>
#include <sstream>

#include <fcntl.h>
#include <gmock/gmock.h>
#include <unistd.h>

#include "cli/pictures/downsample.hpp"
#include "cli/pictures/svg.hpp"
#include "gridcheck/text.hpp"
#include "problems/rules.hpp"

namespace gridcheck::cli {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

/// The route that leaves `cell` by `moves`, which are spelled as arrows.
Route walk(Cell cell, std::string_view moves) {
  Route route{cell};
  for (const char move : moves) {
    route.push_back(neighbour(route.back(), directions.at(std::string_view("><v^").find(move))));
  }
  return route;
}

std::string text_of(std::string_view name, std::string_view grid, const Route& route, Colour colour = Colour::off) {
  return draw_text(problem(name), parse(problem(name), grid), route, colour);
}

std::string svg_of(std::string_view name, std::string_view grid, const Route& route, std::string_view caption = "") {
  return draw_svg(problem(name), parse(problem(name), grid), route, caption);
}

std::string without_escapes(std::string text) {
  for (std::size_t at = 0; (at = text.find('\x1b')) != std::string::npos;) text.erase(at, text.find('m', at) - at + 1);
  return text;
}

/// The value of the first `attribute` that follows `after`.
std::string attribute_of(const std::string& svg, const std::string& attribute, const std::string& after = "<svg") {
  const std::size_t start = svg.find(" " + attribute + "=\"", svg.find(after)) + attribute.size() + 3;
  return svg.substr(start, svg.find('"', start) - start);
}

Instance noise(Shape shape, Range values) {
  std::mt19937 random(1);
  Grid grid(shape);
  for (Value& value : grid.values()) value = static_cast<Value>(values.low + random() % values.size());
  return corner_to_corner(std::move(grid));
}

TEST(TextPicture, ShowsARouteAroundWallsAsArrows) {
  EXPECT_EQ(text_of("maze", ".#...\n.#.#.\n...#.\n", walk({0, 0}, "vv>>^^>>vv")), "S#→→↓\n↓#↑#↓\n→→↑#E\n");
}

TEST(TextPicture, MarksTheWallsThatARouteCrossesOrEndsOn) {
  EXPECT_EQ(text_of("obstacles", ".#.#\n", walk({0, 0}, ">>>")), "SX→X\n");
}

TEST(TextPicture, ShowsOnlyTheEndsWhereThereIsNoRoute) {
  EXPECT_EQ(text_of("maze", ".#\n#.\n", {}), "S#\n#E\n");
  EXPECT_EQ(text_of("swim", "[[1,20],[3,4]]", {}), " [1]  20\n  3   [4]\n");
}

TEST(TextPicture, StartsWhereTheRouteDoes) { EXPECT_EQ(text_of("hill-any", "SaabE\n", walk({0, 2}, ">>")), "aaS→E\n"); }

TEST(TextPicture, RunsBetweenNumbersAndKeepsThemAllInView) {
  EXPECT_EQ(text_of("effort", "[[1,20],[-3,4],[5,6]]", walk({0, 0}, ">v<v>")),
            " [1]→ 20\n"
            "       ↓\n"
            " -3 ←  4\n"
            "  ↓\n"
            "  5 → [6]\n");
}

TEST(TextPicture, SaysTheSameInColourAndEndsEachLinePlain) {
  for (const auto& [name, grid] : {std::pair{"maze", "..#\n#..\n"}, std::pair{"hill", "Sbq\nmcE\n"},
                                   std::pair{"arrows", "123\n412\n"}, std::pair{"swim", "1 20 3\n-4 5 600\n"}}) {
    const Route route = walk({0, 0}, ">v>");
    const std::string coloured = text_of(name, grid, route, Colour::on);
    EXPECT_EQ(without_escapes(coloured), text_of(name, grid, route)) << name;
    EXPECT_THAT(coloured, testing::EndsWith("\x1b[0m\n")) << name;
  }
}

TEST(Colour, IsOnForATerminalThatWantsIt) {
  const int terminal = posix_openpt(O_RDWR | O_NOCTTY);
  if (terminal < 0) GTEST_SKIP() << "no pseudo-terminal can be opened";
  const auto colour_with = [&](int fd, const char* term, const char* no_color) {
    setenv("TERM", term, 1);
    setenv("NO_COLOR", no_color, 1);
    return colour_for(fd);
  };
  const int file = open("/dev/null", O_WRONLY);
  EXPECT_EQ(colour_with(terminal, "xterm", ""), Colour::on);
  EXPECT_EQ(colour_with(terminal, "xterm", "1"), Colour::off);
  EXPECT_EQ(colour_with(terminal, "dumb", ""), Colour::off);
  EXPECT_EQ(colour_with(file, "xterm", ""), Colour::off);
  close(file);
  close(terminal);
}

TEST(Shades, FollowRankSoThatOneHugeHeightDoesNotFlattenTheRest) {
  const Grid grid({1, 4}, {3, std::numeric_limits<Value>::max(), 1, 2});
  EXPECT_THAT(shade(problem("swim"), grid, grid.shape(), 4).values(), ElementsAre(2, 3, 0, 1));
}

TEST(Shades, GiveTheShareOfWallsInATile) {
  const Grid grid({2, 6}, {0, 0, 1, 0, 1, 1, 0, 0, 0, 1, 1, 1});
  EXPECT_THAT(shade(problem("maze"), grid, {1, 3}, 5).values(), ElementsAre(0, 2, 4));
}

TEST(SvgPicture, PaintsExactlyTheWalls) {
  const Instance maze = noise({40, 70}, {0, 1});
  const std::string svg = draw_svg(problem("maze"), maze, {}, "");
  std::istringstream path(
      attribute_of(svg, "d", "stroke=\"" + shade_colour(legend_of(problem("maze")), shade_count - 1)));
  Grid painted(maze.grid.shape());
  Cell pen;
  char command = 0;
  for (int right = 0, down = 0, length = 0; path >> command >> right >> down >> command >> length;) {
    pen = {pen.row + down, pen.col + right};
    for (; length > 0; --length, ++pen.col) painted[pen] = 1;
  }
  EXPECT_EQ(painted, maze.grid);
}

TEST(SvgPicture, TurnsTheRouteAtTheCentresOfCells) {
  EXPECT_THAT(svg_of("maze", "...\n##.\n", walk({0, 0}, ">>v")),
              AllOf(HasSubstr("d=\"M32 32 160 32 160 96\""), HasSubstr("3 steps"), HasSubstr("goal (1,2)")));
}

TEST(SvgPicture, SaysWhenThereIsNoRoute) { EXPECT_THAT(svg_of("maze", "#\n", {}), HasSubstr(">no route<")); }

TEST(SvgPicture, WritesOutTheHeightsOfASmallGrid) {
  EXPECT_THAT(svg_of("swim", "[[-2147483648,17]]", {}), AllOf(HasSubstr(">-2147483648<"), HasSubstr(">17<")));
}

TEST(SvgPicture, KeepsACaptionText) {
  EXPECT_THAT(svg_of("maze", ".\n", {}, "<script>'&\x1b[1m\xff"),
              AllOf(HasSubstr(">&lt;script&gt;&#39;&amp;\\x1b[1m\\xff<"), Not(HasSubstr("<script"))));
}

TEST(SvgPicture, CutsALongCaptionBetweenCharacters) {
  std::string caption = "x";
  for (int i = 0; i < 10'000; ++i) caption += "é";
  const std::string svg = svg_of("maze", ".\n", {}, caption);
  EXPECT_THAT(svg, AllOf(HasSubstr("é…<"), Not(HasSubstr("\xc3<")), Not(HasSubstr(">\xa9"))));
  EXPECT_LT(svg.size(), 3'000);
}

TEST(SvgPicture, StaysUnderTwoMegabytesForAMillionCellsOfNoise) {
  for (const auto& [name, values] : {std::pair{"maze", Range{0, 1}}, std::pair{"swim", Range{0, 999}}}) {
    EXPECT_LT(draw_svg(problem(name), noise({1024, 1024}, values), {}, "").size(), 2'000'000) << name;
  }
}

TEST(SvgPicture, WidensAStripUntilItCanBeSeen) {
  const std::string svg = draw_svg(problem("arrows"), noise({100'000, 1}, {1, 4}), {}, "");
  EXPECT_THAT(svg, HasSubstr("<rect width=\"32\" height=\"1024\""));
  EXPECT_LT(std::stoi(attribute_of(svg, "height")), 1200);
}

}  // namespace
}  // namespace gridcheck::cli
