// The SVG document: a caption, the grid, a key and what the solver printed, one below the other.
#include <cmath>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "cli/pictures/cell_labels.hpp"
#include "cli/pictures/pictures.hpp"
#include "cli/pictures/svg.hpp"
#include "harness/report/report_text.hpp"
#include "problems/legend.hpp"
#include "problems/messages.hpp"
#include "problems/text/characters.hpp"

namespace gridcheck::cli {
namespace {

constexpr double margin = 20;
constexpr double narrowest_page = 360;
constexpr double line_height = 24;
constexpr double letter_width = 8.5;  ///< A generous mean, as the viewer picks the font.

std::string escaped(std::string_view text) {
  std::string xml;
  for (const char c : text) {
    xml += c == '<' ? "&lt;" : c == '>' ? "&gt;" : c == '&' ? "&amp;" : c == '\'' ? "&#39;" : std::string(1, c);
  }
  return xml;
}

/// `text` in lines of at most `length` bytes, broken at spaces where it has them and never within a character.
std::vector<std::string_view> wrapped(std::string_view text, std::size_t length) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    std::size_t end = std::min(text.find('\n'), text.size());
    if (end > length) {
      end = text.rfind(' ', length);
      if (end == std::string_view::npos) end = length;
      while (continues_character(text[end])) --end;
    }
    lines.push_back(text.substr(0, end));
    text.remove_prefix(end);
    if (text.starts_with(' ') || text.starts_with('\n')) text.remove_prefix(1);
  }
  return lines;
}

Drawing draw_caption(std::string_view caption, double width, std::size_t most_lines = 4) {
  const auto length = static_cast<std::size_t>(width / letter_width);
  const std::string safe = printable(caption.substr(0, 2 * most_lines * length));
  const std::vector<std::string_view> lines = wrapped(safe, length);
  Drawing drawing{.width = width};
  for (std::size_t i = 0; i < std::min(lines.size(), most_lines); ++i) {
    const bool cut = i + 1 == most_lines && lines.size() > most_lines;
    drawing.svg += fmt::format("<text y='{:g}' font-size='15' fill='#0f172a'>{}{}</text>\n", drawing.height + 12,
                               escaped(lines[i]), cut ? "…" : "");
    drawing.height += line_height;
  }
  return drawing;
}

/// The entries of the key. Each is a sample centred on the line y = 0, and its meaning.
std::vector<std::pair<Drawing, std::string>> keys(const Problem& problem, const Instance& instance, const Route& route,
                                                  const SolverSide& solver) {
  const std::optional<Route>& theirs = solver.route;
  const auto swatches = [&](int first, int count, int width) {
    Drawing sample{.width = static_cast<double>(count * width)};
    for (int i = 0; i < count; ++i) {
      sample.svg += fmt::format("<rect x='{}' y='-7' width='{}' height='14' fill='{}'/>\n", i * width, width,
                                shade_colour(legend_of(problem), first + i));
    }
    return sample;
  };
  const auto [start, goal] = ends_of(instance, route);
  std::vector<std::pair<Drawing, std::string>> all{{{start_mark(7, 0, 12), 14}, "start " + to_string(start)},
                                                   {{goal_mark(7, 0, 12), 14}, "goal " + to_string(goal)}};
  if (route.empty()) {
    if (!solver.has_own_oracle) all.emplace_back(Drawing{}, "no route");
  } else {
    const Drawing sample{route_line("M0 0h20", std::min(route_width(instance.grid.shape()), 8.0)), 20};
    all.emplace_back(sample, (theirs ? "best: " : "") + counted(std::ssize(route) - 1, "step"));
  }
  if (theirs) {
    all.emplace_back(Drawing{wrong_route_line("M0 0h20", 12), 20},
                     "yours: " + (theirs->empty() ? "no route" : counted(std::ssize(*theirs) - 1, "step")));
  }
  if (legend_of(problem).has_walls) {
    all.emplace_back(swatches(shade_count - 1, 1, 14), "wall");
  } else if (legend_of(problem).has_arrows) {
    int shade = 0;
    for (const char* name : {"right", "left", "down", "up"}) all.emplace_back(swatches(shade++, 1, 14), name);
  } else {
    const std::optional<Value> wall = legend_of(problem).wall;
    const Value high = std::ranges::max(instance.grid.values());
    Value low = high;
    for (const Value value : instance.grid.values()) low = value == wall ? low : std::min(low, value);
    const std::string range = fmt::format("{} to {}", label(legend_of(problem), low), label(legend_of(problem), high));
    if (low != high) all.emplace_back(swatches(0, shade_count - (wall ? 1 : 0), 3), range);
    if (wall && std::ranges::count(instance.grid.values(), *wall) > 0)
      all.emplace_back(swatches(shade_count - 1, 1, 14), "wall");
  }
  return all;
}

Drawing draw_key(const Problem& problem, const Instance& instance, const Route& route, const SolverSide& theirs,
                 double width) {
  Drawing key{.width = width, .height = line_height};
  double x = 0;
  for (const auto& [sample, meaning] : keys(problem, instance, route, theirs)) {
    const double key_width = sample.width + 6 + 7 * static_cast<double>(meaning.size());
    if (x > 0 && x + key_width > width) {
      x = 0;
      key.height += line_height;
    }
    key.svg += fmt::format(
        "<g transform='translate({:g} {:g})'>\n{}<text x='{:g}' y='4.5' font-size='13' "
        "fill='#475569'>{}</text>\n</g>\n",
        x, key.height - 6, sample.svg, sample.width + 6, meaning);
    x += key_width + 12;
  }
  return key;
}

}  // namespace

std::string draw_svg(const Problem& problem, const Instance& instance, const Route& route, std::string_view caption,
                     const SolverSide& theirs) {
  const Drawing board = draw_grid(problem, instance, route, theirs.route.value_or(Route{}));
  const double width = std::ceil(std::max(board.width, narrowest_page));
  const Drawing heading = draw_caption(caption, width);
  const Drawing key = draw_key(problem, instance, route, theirs, width);
  Drawing printed = draw_caption(quote_lines("it printed", theirs.printed), width, 13);
  if (!printed.svg.empty())
    printed = {"<g transform='translate(0 12)'>" + printed.svg + "</g>\n", width, printed.height + 12};
  std::string body;
  double y = margin;
  for (const Drawing* part : {&heading, &board, &key, &std::as_const(printed)}) {
    if (part->svg.empty()) continue;
    const double x = margin + std::floor((width - part->width) / 2);
    body += fmt::format("<g transform='translate({:g} {:g})'>\n{}</g>\n", x, y, part->svg);
    y += std::ceil(part->height) + 6;
  }
  std::string svg = fmt::format(
      "<svg xmlns='http://www.w3.org/2000/svg' width='{0:g}' height='{1:g}' viewBox='0 0 {0:g} {1:g}' role='img' "
      "fill='none' font-family='Helvetica, Arial, sans-serif'>\n<title>{2}, {3}</title>\n"
      "<rect width='{0:g}' height='{1:g}' rx='6' fill='#fff'/>\n{4}</svg>\n",
      width + 2 * margin, y + margin - 6, escaped(printable(problem.name)), to_string(instance.grid.shape()), body);
  std::ranges::replace(svg, '\'', '"');  // Apostrophes are easier on the eye in C++, and quotes are usual in SVG.
  return svg;
}

}  // namespace gridcheck::cli
