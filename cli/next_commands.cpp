#include "cli/next_commands.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "cli/programs/environment.hpp"
#include "cli/programs/program.hpp"
#include "problems/route_rules.hpp"

namespace gridcheck::cli {
namespace {

using Words = std::vector<std::string>;

bool is_option(const std::string& word, std::string_view option) {
  return word.starts_with(option) && (word.size() == option.size() || word[option.size()] == '=');
}

/// Takes each `option` and its value out of the words before `--`.
void drop_option(Words& words, std::string_view option) {
  for (auto word = words.begin(); word != words.end() && *word != "--";) {
    const bool is_apart = *word == option && word + 1 != words.end();
    word = is_option(*word, option) ? words.erase(word, word + (is_apart ? 2 : 1)) : word + 1;
  }
}

void drop_word(Words& words, const std::string& word) {
  const auto ours_end = std::ranges::find(words, "--");
  if (const auto found = std::find(words.begin(), ours_end, word); found != ours_end) words.erase(found);
}

/// This run's words with its seed, and with a count in place of a time limit, which a busier machine would reach first.
Words words_to_search_again(const Report& report, const Arguments& arguments) {
  const Options& options = arguments.options;
  Words words = arguments.words;
  drop_option(words, "--seconds");
  if (!options.cases && !options.exhaustive)
    words.insert(words.begin() + 1, {"--cases", std::to_string(report.cases * options.shard.count)});
  if (!options.seed) words.insert(words.begin() + 1, {"--seed", std::to_string(report.seed)});
  return words;
}

std::string as_argument(const std::filesystem::path& file) {
  return (file.string().starts_with('-') ? "." / file : file).string();
}

std::string command_of(Words words, const Arguments& arguments) {
  words.insert(words.begin(), arguments.invoked_as);
  return assignments_for(arguments.program) + shell_line(words);
}

}  // namespace

std::string again(const Report& report, const Arguments& arguments) {
  const std::filesystem::path& file = report.counterexample.value().file;
  std::vector<std::string> words = arguments.words;
  if (!file.empty()) {
    words = {"replay", as_argument(file)};
    if (arguments.command == Command::replay && arguments.solver)
      words.insert(words.end(), {"--solver", *arguments.solver});
    if (arguments.program.yes_or_no) words.insert(words.end(), {"--judge", "cses"});
    if (arguments.command == Command::replay) std::ranges::move(rule_words(arguments.rules), std::back_inserter(words));
    if (const auto timeout = arguments.options.timeout)
      words.insert(words.end(), {"--timeout", fmt::format("{}", timeout->count())});
    if (arguments.program.is_given()) {
      std::ranges::move(format_words(arguments.format), std::back_inserter(words));
      std::ranges::move(arguments.program.words(), std::back_inserter(words));
    }
  } else if (arguments.command == Command::check) {
    words = words_to_search_again(report, arguments);
  }
  return command_of(words, arguments);
}

std::string further(const Problem& problem, const Report& report, const Arguments& arguments) {
  const Counterexample& found = report.counterexample.value();
  if (!found.cut_short || found.file.empty() || found.earlier) return "";
  Words words(arguments.words.begin() + 1, arguments.words.end());
  for (const char* option : {"--seed", "--cases", "--seconds", "--shard", "--exhaustive", "--on", "--from", "--to",
                             "--shrink-seconds", "--solver"})
    drop_option(words, option);
  drop_word(words, problem.name);
  if (arguments.command == Command::shrink) drop_word(words, arguments.file);

  const Seconds longer = std::max(Seconds{60}, 4 * arguments.options.shrink_seconds.value_or(found.shrink_time));
  Words front{"shrink", problem.name, as_argument(found.file), "--shrink-seconds",
              fmt::format("{}", std::ceil(longer.count()))};
  if (!arguments.program.is_given()) front.insert(front.end(), {"--solver", report.solver});
  if (!arguments.maps.empty()) {  // What `--on` has implied.
    const auto add = [&](bool is_implied, const Words& option) {
      const auto is_typed = [&](const std::string& word) { return is_option(word, option.front()); };
      if (is_implied && std::ranges::none_of(words, is_typed)) front.insert(front.end(), option.begin(), option.end());
    };
    add(arguments.format.ends, {"--any-ends"});
    add(arguments.options.constraints.open_ends, {"--open-ends"});
    add(problem.rules.moves == MoveSet::eight, {"--moves", "8"});
  }
  words.insert(words.begin(), front.begin(), front.end());
  return command_of(words, arguments);
}

}  // namespace gridcheck::cli
