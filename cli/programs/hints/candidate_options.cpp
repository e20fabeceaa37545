#include <algorithm>
#include <sstream>

#include <fmt/format.h>
#include <re2/re2.h>

#include "cli/programs/answer_reader.hpp"
#include "cli/programs/hints/hints.hpp"
#include "harness/system/files.hpp"
#include "problems/legend.hpp"
#include "problems/text/read_file.hpp"

namespace gridcheck::cli {
namespace {

/// `text` as a pattern, with no more backslashes than it needs.
std::string literally(std::string text) {
  static const RE2 special(R"([\\.+*?()|\[\]{}^$])", RE2::Latin1);
  RE2::GlobalReplace(&text, special, R"(\\\0)");
  return text;
}

bool holds_a_grid(const Problem& problem, const fs::path& file) try {
  return fs::file_size(file) < 1 << 20 && read_grid_file(problem, file, {}, nullptr).grid.cells() > 0;
} catch (const std::exception&) {
  return false;
}

/// The files that the program complains of or mentions, and then those near by that hold a grid.
std::vector<std::string> input_files(const Setup& given, const Outcome& outcome) {
  constexpr std::size_t most_names = 8;
  std::vector<std::string> names;
  std::error_code ignored;
  const auto add = [&](const fs::path& path) {
    const fs::path file = fs::absolute(path).lexically_normal().lexically_relative(fs::current_path());
    if (names.size() < most_names && std::ranges::count(names, file.string()) == 0) names.push_back(file);
  };
  const auto gather = [&](re2::StringPiece text, const RE2& pattern, const fs::path& beside) {
    for (std::string name; RE2::FindAndConsume(&text, pattern, &name);) add(beside / name), add(name);
  };
  static const RE2 missing(R"((?i)no such file or directory[:, open]*'([^']+)')");
  static const RE2 likely(R"(["'`\x00]/?([\w./-]*(?:\w\.txt|\w\.in|\binput))["'`\x00])", RE2::Latin1);
  gather(outcome.errors, missing, {});
  for (const std::string& word : given.program.command) {
    if (fs::is_regular_file(word, ignored) && fs::file_size(word) < 1 << 20)
      gather(read_file(word), likely, fs::path(word).parent_path());
  }
  int entries_left = 2000;
  for (fs::recursive_directory_iterator entry(".", fs::directory_options::skip_permission_denied, ignored), end;
       entry != end && entries_left-- > 0; entry.increment(ignored)) {
    if (entry.depth() > 2 || entry->path().filename().string().starts_with('.')) entry.disable_recursion_pending();
    if (entry->is_regular_file(ignored) && holds_a_grid(given.space.problem, *entry)) add(*entry);
  }
  return names;
}

std::vector<Setup> other_deliveries(const Setup& given, const Outcome& outcome) {
  std::vector<Setup> setups;
  if (given.program.stream) {
    setups.emplace_back(given).program.stream = false;
    setups.back().format.layout = Layout::json;
  }
  if (given.program.is_long_lived()) return setups;
  if (given.program.batch == 0) setups.emplace_back(given).program.batch = 100;
  if (!outcome.errors.empty()) {
    setups.emplace_back(given).remark = "its answer is on standard error: ";
    wrap_in_shell(setups.back().program, R"(exec "$@" 2>&1)");
  }
  for (const std::string& name : input_files(given, outcome)) {
    if (name != given.program.input_file) setups.emplace_back(given).program.input_file = name;
  }
  if (!given.program.takes_a_path() && !given.program.input_file)
    setups.emplace_back(given).program.command.emplace_back(grid_placeholder);
  return setups;
}

std::vector<Format> other_formats(const Setup& given, const Outcome& outcome) {
  const Problem& problem = given.space.problem;
  std::vector<Format> spellings{{.symbols = given.format.symbols, .separator = given.format.separator}};
  if (legend_of(problem).has_walls) {
    spellings.insert(spellings.end(), {{.symbols = "01", .separator = " "}, {.symbols = "01"}, {.symbols = ".#"}});
  } else if (!marks_ends(problem)) {
    spellings.insert(spellings.end(), {{.separator = ","}, {.separator = ""}});
  }
  std::vector<std::optional<Layout>> layouts{given.format.layout};
  for (const Layout layout : {Layout::bare, Layout::rows_cols, Layout::json, Layout::cols_rows, Layout::n}) {
    if (layout != given.format.layout.value_or(legend_of(problem).layout)) layouts.emplace_back(layout);
  }
  std::vector<Format> formats;
  if (given.format.ends || outcome.gives != Gives::cost) formats.emplace_back(given.format).xy = !given.format.xy;
  for (const Format& spelling : spellings) {
    for (const std::optional<Layout>& layout : layouts) {
      const Format format{layout,         spelling.symbols, spelling.separator, given.format.ends, given.format.marks,
                          given.format.xy};
      if (format != given.format) formats.push_back(format);
    }
  }
  return formats;
}

}  // namespace

std::vector<std::string> answer_patterns(std::string_view output, long double expected, bool by_place,
                                         bool any_numbers) {
  std::vector<std::string> patterns;
  const auto whole = static_cast<Cost>(expected);
  const std::string decimals = whole == expected ? "" : R"(\.\d+)";
  const std::string any_number = decimals.empty() ? R"((-?\d+))" : R"((-?\d+(?:\.\d+)?))";
  const RE2 around(fmt::format(R"(^\s*((?:[ -~]*[^\d.-])?){}{}(\D|$))", whole, decimals));
  std::istringstream lines(plain_text(output));
  for (std::string line, before, after; std::getline(lines, line) && patterns.size() < 8;) {
    if (!RE2::PartialMatch(line, around, &before, &after) || before.empty() || !RE2(literally(before)).ok()) continue;
    before = literally(before);
    if (any_numbers) RE2::GlobalReplace(&before, R"(\d+)", R"(\\d+)");
    patterns.push_back(before + (trimmed(after).empty() ? R"((\S+))" : any_number));
  }
  // The first word, the last word, a line of its own, and the last number.
  if (by_place) patterns.insert(patterns.end(), {R"(\A\s*(\S+))", R"((\S+)\s*\z)", "^" + any_number + "$", any_number});
  return patterns;
}

std::vector<Setup> other_setups(const Setup& given, const Outcome& outcome, bool gets_its_grid) {
  std::vector<Setup> deliveries = gets_its_grid ? std::vector<Setup>{} : other_deliveries(given, outcome);
  deliveries.insert(deliveries.begin(), given);  // It may only need another --answer.
  std::vector<Setup> setups = deliveries;
  for (const Format& format : other_formats(given, outcome)) {
    for (Setup setup : deliveries) {
      setup.format = format;
      setup.space.shapes.square |= format.layout == Layout::n;
      const bool is_sent_json =
          setup.program.is_long_lived() && (format.layout != given.format.layout || format.separator);
      if (setup.space.shapes.smallest() && !is_sent_json) setups.push_back(std::move(setup));
    }
  }
  return setups;
}

}  // namespace gridcheck::cli
