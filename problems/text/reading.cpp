// Finds where the grid begins and which layout it has.
#include "problems/text/reading.hpp"

#include <algorithm>
#include <deque>
#include <memory>
#include <utility>

#include <fmt/format.h>

#include "problems/messages.hpp"
#include "problems/rules.hpp"
#include "problems/text/characters.hpp"
#include "problems/text/format.hpp"
#include "problems/text/limits.hpp"
#include "problems/text/run_together.hpp"
#include "problems/text/title_lines.hpp"

namespace gridcheck {
namespace {

using Kind = Token::Kind;

/// Where a list in braces opens in `line`: at its start, or after the likes of `int g[2][2] =` or `new int[][]`.
std::optional<std::size_t> brace_list_start(std::string_view line) {
  const std::size_t brace = line.find('{');
  if (brace == std::string_view::npos) return std::nullopt;
  const std::string_view before = line.substr(0, line.substr(0, brace).find_last_not_of(" \t") + 1);
  const std::size_t after = line.find_first_not_of(" \t", brace + 1);
  const bool quotes_a_row = after != std::string_view::npos && line[after] == '"' && !holds(line, ':');
  const bool holds_rows = after == std::string_view::npos || line[after] == '{' || quotes_a_row;
  const bool is_declared = before.empty() || before.find_first_of("=]>") != std::string_view::npos;
  return holds_rows && is_declared ? std::optional{brace} : std::nullopt;
}

/// Where a list opens in `line`: at its start, or after the likes of `grid =`.
std::optional<std::size_t> list_start(std::string_view line) {
  if (const std::optional<std::size_t> brace = brace_list_start(line)) return brace;
  const std::size_t bracket = line.find('[');
  if (bracket == std::string_view::npos) return std::nullopt;
  const std::size_t before = line.substr(0, bracket).find_last_not_of(" \t");
  const std::size_t after = line.find_first_not_of(" \t", bracket + 1);
  const bool holds_rows = after == std::string_view::npos || holds("[]\"'", line[after]);
  const bool opens = before == std::string_view::npos || line[before] == '=' || (line[before] == ':' && holds_rows);
  return opens ? std::optional{bracket} : std::nullopt;
}

bool opens_map(std::string_view line) {
  return line.substr(std::min(line.find_first_not_of(" \t"), line.size())).starts_with("type octile");
}

void require_layout(const Reading& reading, const Line& line, bool is_list) {
  const std::optional<Layout> layout = reading.format.layout;
  if (!layout || (layout == Layout::json) == is_list) return;
  reading.tokens.fail(line.place, fmt::format("--layout {} was given, but this is {} list", layout_name(*layout),
                                              is_list ? "a" : "no"));
}

/// Passes over the titles and reads the grid below them.
std::vector<Title> read_titles_and_grid(Reading& reading) {
  std::vector<Title> titles;
  for (;;) {
    Line line = peek_filled_line(reading);
    if (line.text.empty() || titles.size() > title_limit) {
      if (titles.empty()) reading.tokens.fail({}, "there is no grid: the input is empty");
      require_true_titles(reading, titles, 0);
      throw InputError(titles[0].fault);
    }
    if (const std::optional<std::size_t> start = list_start(line.text)) {
      require_layout(reading, line, true);
      reading.tokens.skip(*start);
      read_list(reading);
      return titles;
    }
    if (opens_map(line.text)) {
      read_map(reading);
      return titles;
    }
    GridBuilder scratch = reading.grid.scratch();
    const bool may_be_title = line.text.size() < title_length_limit && !is_line_of_numbers(line.text);
    const std::optional<InputError> fault = may_be_title ? try_row(reading, line, scratch) : std::nullopt;
    if (!fault) {
      require_layout(reading, line, false);
      read_lines(reading, titles);
      return titles;
    }
    reading.tokens.skip(line.text.size());
    titles.push_back({std::move(line), *fault});
  }
}

/// The first chunk of `source`, which will still give it.
std::string_view peek(Source& source) {
  const auto rest = std::make_shared<Source>(std::move(source));
  const std::string_view first = (*rest)();
  source = [rest, first, given = false]() mutable { return std::exchange(given, true) ? (*rest)() : first; };
  return first;
}

}  // namespace

Line peek_filled_line(Reading& reading) {
  Tokenizer& tokens = reading.tokens;
  const std::string_view filler = holds(reading.format.symbols.value_or(""), ' ') ? "\t,;" : " \t,;";
  for (;;) {
    const std::string_view text = tokens.peek_line();
    if (text.find_first_not_of(filler) != std::string_view::npos) return {std::string(text), tokens.unread_place()};
    tokens.skip(text.size());
    if (text.size() < title_length_limit) tokens.advance();
    if (tokens.at(Kind::end)) return {"", tokens.unread_place()};
  }
}

std::optional<InputError> try_row(const Reading& reading, const Line& line, GridBuilder& grid) {
  try {
    Tokenizer tokens = reading.tokens.within(line, reading.format);
    grid.read_row(tokens);
    return std::nullopt;
  } catch (const InputError& fault) {
    return fault;
  }
}

void require_true_titles(const Reading& reading, const std::vector<Title>& titles, int cols) {
  for (const Title& title : titles) {
    if (might_be_row(title.line.text, reading.problem, reading.grid.alphabet(), cols)) throw InputError(title.fault);
  }
}

void read_rows(Reading& reading, std::int64_t most) {
  Tokenizer& tokens = reading.tokens;
  bool noted = false;
  while (reading.grid.shape().rows < most) {
    // A spreadsheet writes a blank line as bare separators, and a row whose cells were all lost in the same way.
    std::optional<Place> bare_separators;
    for (; tokens.at(Kind::newline); tokens.advance()) {
      if (!is_blank(tokens.token().separator)) bare_separators = Place{tokens.place().line - 1, 1};
    }
    if (!tokens.at(Kind::word) || tokens.token().text.starts_with(code_fence)) return;
    if (bare_separators && !std::exchange(noted, true)) {
      reading.notes.push_back(tokens.message(*bare_separators, "skipped a row of empty cells as a blank line"));
    }
    if (reading.grid.shape().rows == 0) reading.empty_last_column = tokens.place();
    reading.grid.read_row(tokens);
    if (tokens.token().separators == 0) reading.empty_last_column.reset();
    if (tokens.at(Kind::newline)) tokens.advance();
  }
}

void require_end(Reading& reading, std::string_view what_ended) {
  Tokenizer& tokens = reading.tokens;
  tokens.skip_newlines();
  if (tokens.token().text == code_fence) tokens.advance();
  tokens.skip_newlines();
  if (tokens.at(Kind::end)) return;
  tokens.fail(tokens.place(), fmt::format("stray text after {}: {}", what_ended, excerpt(tokens.token().text)));
}

Instance read_grid(const Problem& problem, std::string name, Source source, const Format& format,
                   std::vector<std::string>* notes, std::size_t parameters) {
  require_valid(problem, format);
  const bool has_ends = format.ends && !format.marks;
  std::deque<LastLineHolder> holders;  // For the lines after the grid, in order.
  while (holders.size() < parameters + (has_ends ? 1 : 0))
    source = [&holder = holders.emplace_front(std::move(source))] { return holder.next(); };
  std::optional<Problem> one_digit;
  if (problem.walls_among_numbers && !can_run_together(problem) && weights_run_together(peek(source), format))
    one_digit.emplace(problem).values.high = 9;

  const Problem& spelled = one_digit ? *one_digit : problem;
  Reading reading{spelled, format, {std::move(name), std::move(source), format}, {spelled, {spelled, format}}};
  const std::vector<Title> titles = read_titles_and_grid(reading);
  Instance instance = std::move(reading.grid).finish(reading.tokens, reading.notes);
  for (const LastLineHolder& holder : holders) {
    if (!holder.last_line()) continue;
    if (has_ends && !reading.ends) {
      reading.ends = read_ends_line(reading.tokens, *holder.last_line());
    } else {
      reading.parameters.push_back(read_parameter_line(reading.tokens, *holder.last_line()));
    }
  }
  if (parameters > 0) instance.grid.parameters() = std::move(reading.parameters);
  if (has_ends && !reading.ends) reading.tokens.fail(reading.tokens.place(), "expected the ends after the grid");
  if (reading.ends) set_ends(instance, *reading.ends, format, reading.tokens);
  if (one_digit && !format.separator) {
    reading.notes.push_back(reading.tokens.message(
        {},
        "read each digit as a weight of its own (--separator '' says so; --separator ' ' makes each row one number)"));
  }
  if (reading.empty_last_column) {
    const std::string_view note = "every row ends with a separator: if the last column is empty, it has been left out";
    reading.notes.push_back(reading.tokens.message(*reading.empty_last_column, note));
  }
  if (notes != nullptr) {
    for (const Title& title : titles) {
      const std::string note = fmt::format("skipped {} as a title", excerpt(title.line.text));
      notes->push_back(reading.tokens.message(title.line.place, note));
    }
    notes->insert(notes->end(), reading.notes.begin(), reading.notes.end());
  }
  return instance;
}

Instance parse(const Problem& problem, std::string_view text, const Format& format, std::vector<std::string>* notes) {
  return read_grid(problem, "<text>", source_of(text), format, notes);
}

}  // namespace gridcheck
