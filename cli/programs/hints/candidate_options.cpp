#include <algorithm>
#include <fstream>
#include <sstream>

#include <fmt/format.h>
#include <re2/re2.h>

#include "cli/programs/answer_reader.hpp"
#include "cli/programs/hints/hints.hpp"
#include "harness/system/files.hpp"
#include "problems/legend.hpp"
#include "problems/text/format.hpp"

namespace gridcheck::cli {
namespace {

/// `text` as a pattern, with no more backslashes than it needs.
std::string literally(std::string text) {
  static const RE2 special(R"([\\.+*?()|\[\]{}^$])", RE2::Latin1);
  RE2::GlobalReplace(&text, special, R"(\\\0)");
  return text;
}

/// The files that the program's complaints, or the program itself, seem to name as its input.
std::vector<std::string> input_files(const Program& program, const Outcome& outcome) {
  std::vector<std::string> names;
  const auto gather = [&](re2::StringPiece text, const RE2& pattern, const fs::path& beside) {
    for (std::string name; names.size() < 4 && RE2::FindAndConsume(&text, pattern, &name);) {
      for (const fs::path& folder : {beside, fs::path()}) {
        std::error_code ignored;
        const fs::path file = fs::absolute(folder / name).lexically_normal().lexically_relative(fs::current_path());
        if (file.has_stem() && !fs::is_directory(file, ignored) && std::ranges::count(names, file.string()) == 0)
          names.push_back(file);
      }
    }
  };
  static const RE2 missing(R"((?i)no such file or directory[:, open]*'([^']+)')");
  static const RE2 likely(R"(["'`\x00]/?([\w./-]*(?:\w\.txt|\w\.in|\binput))["'`\x00])", RE2::Latin1);
  gather(outcome.errors, missing, {});
  for (const std::string& word : program.command) {
    std::error_code ignored;
    if (!fs::is_regular_file(word, ignored)) continue;
    std::string text(1 << 20, '\0');
    std::ifstream(word, std::ios::binary).read(text.data(), std::ssize(text));
    gather(text, likely, fs::path(word).parent_path());
  }
  return names;
}

std::vector<Program> other_deliveries(const Program& given, const Outcome& outcome, bool deaf) {
  std::vector<Program> programs;
  if (given.stream) programs.emplace_back(given).stream = false;
  if (given.is_long_lived() || !deaf) return programs;
  for (const std::string& name : input_files(given, outcome)) {
    if (name != given.input_file) programs.emplace_back(given).input_file = name;
  }
  if (!given.takes_a_path() && !given.input_file) programs.emplace_back(given).command.emplace_back(grid_placeholder);
  return programs;
}

std::vector<Format> other_formats(const Setup& given) {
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
  for (Format format : spellings) {
    for (const std::optional<Layout>& layout : layouts) {
      format.layout = layout;
      if (format != given.format) formats.push_back(format);
    }
  }
  return formats;
}

bool is_valid(const Setup& setup) {
  try {
    require_valid(setup.program, setup.format);
    setup.subject();
    return true;
  } catch (const InputError&) {
    return false;
  }
}

}  // namespace

std::vector<std::string> answer_patterns(std::string_view output, const Answer& expected) {
  if (!expected) return {};
  std::vector<std::string> patterns;
  const RE2 around(fmt::format(R"(^\s*((?:[ -~]*[^\d.-])?){}(\D|$))", *expected));
  std::istringstream lines(plain_text(output));
  for (std::string line, before, after; std::getline(lines, line) && patterns.size() < 8;) {
    if (!RE2::PartialMatch(line, around, &before, &after) || before.empty() || !RE2(literally(before)).ok()) continue;
    patterns.push_back(literally(before) + (trimmed(after).empty() ? R"((\S+))" : R"((-?\d+))"));
  }
  // The first word, the last word, a line of its own, and the last number.
  patterns.insert(patterns.end(), {R"(\A\s*(\S+))", R"((\S+)\s*\z)", R"(^(-?\d+)$)", R"((-?\d+))"});
  return patterns;
}

std::vector<Setup> other_setups(const Setup& given, const Outcome& outcome, bool deaf) {
  std::vector<Setup> setups{given};  // It may only need another --answer.
  std::vector<Program> programs = other_deliveries(given.program, outcome, deaf);
  for (const Program& program : programs) setups.push_back({program, given.format, given.space});
  if (given.program.stream) setups.back().format.layout = Layout::json;
  programs.insert(programs.begin(), given.program);
  for (const Format& format : other_formats(given)) {
    for (const Program& program : programs) setups.push_back({program, format, given.space});
  }
  std::erase_if(setups, [](const Setup& setup) { return !is_valid(setup); });
  return setups;
}

}  // namespace gridcheck::cli
