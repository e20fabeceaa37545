// The picture for a terminal.
#include <cstdlib>
#include <utility>
#include <vector>

#include <unistd.h>

#include "cli/pictures/cell_labels.hpp"
#include "cli/pictures/downsample.hpp"
#include "cli/pictures/pictures.hpp"
#include "problems/cell_values.hpp"
#include "problems/rules.hpp"

namespace gridcheck::cli {
namespace {

// Parameters of the escape sequence that sets a style. The tints are middling, to show on dark and on light.
constexpr std::string_view plain;
constexpr std::string_view faint = "2";
constexpr std::string_view route_style = "38;5;16;48;5;220";
constexpr std::string_view end_style = "1;38;5;231;48;5;161";
constexpr std::array<std::string_view, 6> height_tints{"38;5;68",  "38;5;73",  "38;5;71",
                                                       "38;5;143", "38;5;173", "38;5;131"};

/// For a step to one of the eight cells around.
std::string_view arrow_of(Cell from, Cell to) {
  constexpr std::array<std::string_view, 9> arrows{"↖", "↑", "↗", "←", "", "→", "↙", "↓", "↘"};
  return arrows.at(3 * (to.row - from.row + 1) + to.col - from.col + 1);
}

/// Lines of styled text. It writes an escape only where the style changes, and no spaces at the end of a line.
class Screen {
 public:
  explicit Screen(Colour colour) : colour_(colour) {}

  void pad(std::size_t spaces) { spaces_ += spaces; }

  void put(std::string_view text, std::string_view style) {
    if (spaces_ > 0 && style != style_) set(plain);
    text_.append(std::exchange(spaces_, 0), ' ');
    set(style);
    text_ += text;
  }

  void end_line() {
    spaces_ = 0;
    put("\n", plain);
  }

  std::string text() && { return std::move(text_); }

 private:
  void set(std::string_view style) {
    if (colour_ == Colour::off || std::exchange(style_, style) == style) return;
    text_.append(style.empty() ? "\x1b[0" : "\x1b[0;").append(style) += 'm';
  }

  Colour colour_;
  std::string text_{};
  std::string_view style_{};
  std::size_t spaces_ = 0;
};

/// What is to be shown at each cell.
class Scene {
 public:
  Scene(const Problem& problem, const Instance& instance, const Route& route, Colour colour)
      : legend(legend_of(problem)), grid(instance.grid), ends(ends_of(instance, route)), exits_(grid.cells()) {
    for (std::size_t i = 0; i + 1 < route.size(); ++i) {
      if (grid.contains(route[i])) exits_[grid.index(route[i])] = route[i + 1];
    }
    const bool heights = legend.has_heights();
    if (heights && colour == Colour::on) tints_ = shade(problem, grid, grid.shape(), height_tints.size());
  }

  bool is_end(Cell cell) const { return cell == ends[0] || cell == ends[1]; }

  /// Where the route goes from `cell`.
  std::optional<Cell> exit(Cell cell) const { return exits_[grid.index(cell)]; }

  /// The arrow for the route's step between two cells, in either direction, or an empty string.
  std::string_view link(Cell one, Cell other) const {
    if (!grid.contains(one) || !grid.contains(other)) return "";
    return exit(one) == other ? arrow_of(one, other) : exit(other) == one ? arrow_of(other, one) : "";
  }

  std::string_view style(Cell cell) const {
    if (is_end(cell)) return end_style;
    if (exit(cell)) return route_style;
    if (tints_.cells() > 0 && grid[cell] != legend.wall) return height_tints[tints_[cell]];
    return legend.has_walls && grid[cell] == open_cell ? faint : plain;
  }

  const Legend& legend;
  const Grid& grid;
  std::array<Cell, 2> ends;

 private:
  std::vector<std::optional<Cell>> exits_;
  Grid tints_{};
};

std::string symbol(const Scene& scene, Cell cell) {
  const std::optional<Cell> exit = scene.exit(cell);
  if (!exit && !scene.is_end(cell)) return label(scene.legend, scene.grid[cell]);
  if (scene.legend.has_walls && scene.grid[cell] == wall_cell) return "X";
  if (scene.is_end(cell)) return cell == scene.ends[0] ? "S" : "E";
  return std::string(arrow_of(cell, exit.value_or(cell)));
}

void draw_route_on_cells(const Scene& scene, Screen& screen) {
  for (int row = 0; row < scene.grid.rows(); ++row) {
    for (int col = 0; col < scene.grid.cols(); ++col) screen.put(symbol(scene, {row, col}), scene.style({row, col}));
    screen.end_line();
  }
}

void draw_route_between_cells(const Scene& scene, Screen& screen, bool has_steps) {
  const std::size_t width = label_width(scene.legend, scene.grid);
  const auto put_link = [&](std::string_view arrow) { arrow.empty() ? screen.pad(1) : screen.put(arrow, route_style); };
  for (int row = 0; row < scene.grid.rows(); ++row) {
    for (int col = 0; col < scene.grid.cols(); ++col) {
      const Cell cell{row, col};
      const std::string text = label(scene.legend, scene.grid[cell]);
      const std::size_t inset = scene.is_end(cell) ? 0 : 1;
      screen.pad(width - text.size() + inset);
      screen.put(inset == 0 ? "[" + text + "]" : text, scene.style(cell));
      screen.pad(inset);
      put_link(scene.link(cell, {row, col + 1}));
    }
    screen.end_line();
    if (!has_steps || row + 1 == scene.grid.rows()) continue;
    for (int col = 0; col < scene.grid.cols(); ++col) {
      screen.pad(width);
      put_link(scene.link({row, col}, {row + 1, col}));
      screen.pad(1);
      const std::string_view falling = scene.link({row, col}, {row + 1, col + 1});
      put_link(falling.empty() ? scene.link({row + 1, col}, {row, col + 1}) : falling);
    }
    screen.end_line();
  }
}

}  // namespace

Colour colour_for(int fd) {
  const auto setting = [](const char* name) -> std::string_view {
    const char* const value = std::getenv(name);
    return value != nullptr ? value : "";
  };
  return isatty(fd) == 1 && setting("NO_COLOR").empty() && setting("TERM") != "dumb" ? Colour::on : Colour::off;
}

std::string draw_text(const Problem& problem, const Instance& instance, const Route& route, Colour colour) {
  const Scene scene(problem, instance, route, colour);
  Screen screen(colour);
  if (legend_of(problem).separator.empty()) {
    draw_route_on_cells(scene, screen);
  } else {
    draw_route_between_cells(scene, screen, route.size() > 1);
  }
  return std::move(screen).text();
}

}  // namespace gridcheck::cli
