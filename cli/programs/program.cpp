#include "cli/programs/program.hpp"

#include <algorithm>
#include <fstream>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/programs/folder_copy.hpp"
#include "problems/messages.hpp"
#include "problems/text/format.hpp"

namespace gridcheck::cli {
namespace {

void add(std::vector<std::string>& words, const std::string& option, const std::optional<std::string>& value) {
  if (value) std::ranges::move(option_words(option, *value), std::back_inserter(words));
}

/// Whether the command looks like `./a.out`, and not like an interpreter with its script.
bool is_compiled(const std::vector<std::string>& command) {
  std::string magic(4, '\0');
  std::error_code ignored;
  const auto is_file = [&](const std::string& word) { return std::filesystem::is_regular_file(word, ignored); };
  if (command.front().find('/') == std::string::npos || !is_file(command.front())) return false;
  std::ifstream(command.front()).read(magic.data(), std::ssize(magic));
  return magic == "\177ELF" && std::none_of(command.begin() + 1, command.end(), is_file);
}

/// The counts go by the kind of program and not by its measured speed, so that a seed gives one counterexample.
ShrinkBudget shrink_budget_for(const Program& program) {
  constexpr Seconds time{30};
  if (program.is_long_lived()) return {.patience = 10'000, .exhaustive = 30'000, .work = 6'000'000, .time = time};
  if (is_compiled(program.command)) return {.patience = 1500, .exhaustive = 2000, .time = time};
  return {.patience = 300, .exhaustive = 300, .work = 3'000'000, .time = time};
}

}  // namespace

bool Program::takes_a_path() const {
  const auto has_placeholder = [](const std::string& word) { return word.find(grid_placeholder) != std::string::npos; };
  return !source && std::ranges::any_of(command, has_placeholder);
}

std::vector<std::string> Program::words() const {
  std::vector<std::string> words;
  add(words, "--input-file", input_file);
  add(words, "--answer", answer);
  add(words, "--unreachable", unreachable);
  add(words, "--source", source);
  if (source || command.empty()) return words;
  if (stream) words.emplace_back("--stream");
  words.emplace_back("--");
  words.insert(words.end(), command.begin(), command.end());
  return words;
}

void require_valid(const Program& program, const Format& format) {
  const auto refuse = [](bool wrong, const std::string& message) {
    if (wrong) throw InputError(message);
  };
  if (!program.is_given()) {
    const char* idle = program.input_file ? "--input-file" : program.answer ? "--answer" : "--stream";
    refuse(program.input_file || program.answer || program.stream,
           fmt::format("{} is for a program: end the line with -- COMMAND", idle));
    refuse(program.unreachable.has_value(), "--unreachable is for your own solver: add --source FILE or -- COMMAND");
    return;
  }
  refuse(program.source && !program.command.empty(), "--source and -- COMMAND each name a solver: give one");
  refuse(program.source && program.answer, "--answer does not go with --source, which takes what the function returns");
  if (program.input_file) require_valid_input_file(*program.input_file);
  if (!program.is_long_lived()) return;
  const std::string option = program.source ? "--source" : "--stream";
  // Within a longer word, the braces may be a script's own.
  refuse(
      program.input_file || std::ranges::count(program.command, grid_placeholder) > 0,
      fmt::format("{} does not go with {}, which passes no file", program.input_file ? "--input-file" : "{}", option));
  refuse(
      format.layout.value_or(Layout::json) != Layout::json || format.separator,
      fmt::format("{} does not go with {}, which sends JSON", format.separator ? "--separator" : "--layout", option));
}

Subject program_subject(const Problem& problem, const Program& program, Format format) {
  if (program.is_long_lived()) format.layout = Layout::json;
  require_valid(problem, format);
  Subject subject = subject_that_runs(problem, program, format);
  subject.budget = shrink_budget_for(program);
  subject.longest_search = Seconds{60};
  subject.time_to_start = program.time_to_start();
  return subject;
}

std::vector<std::string> option_words(const std::string& option, const std::string& value) {
  if (value.starts_with('-')) return {fmt::format("{}={}", option, value)};
  return {option, value};
}

std::vector<std::string> format_words(const Format& format) {
  std::vector<std::string> words;
  if (format.layout) add(words, "--layout", std::string(layout_name(*format.layout)));
  add(words, "--symbols", format.symbols);
  add(words, "--separator", format.separator);
  add(words, "--marks", format.marks);
  if (format.ends) words.emplace_back("--any-ends");
  if (format.xy) words.emplace_back("--xy");
  return words;
}

std::string shell_line(const std::vector<std::string>& words) {
  std::vector<std::string> quoted(words.size());
  std::ranges::transform(words, quoted.begin(), shell_word);
  return fmt::format("{}", fmt::join(quoted, " "));
}

}  // namespace gridcheck::cli
