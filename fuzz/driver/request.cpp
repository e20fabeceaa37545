#include "fuzz/driver/request.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <thread>

#include <fmt/format.h>

#include "problems/wording.hpp"
#include "properties/check/run_check.hpp"

namespace gridcheck::fuzz {
namespace {

constexpr std::array<std::string_view, 6> command_names{"run", "replay", "shrink", "seed", "list", "--help"};
constexpr std::string_view flag_prefix = "--target=";

Target* find_target(const Targets& targets, std::string_view name) {
  const auto found = std::ranges::find(targets, name, &Target::name);
  return found == targets.end() ? nullptr : found->get();
}

Target& target_named(const Targets& targets, std::string_view name) {
  if (Target* const target = find_target(targets, name)) return *target;
  std::vector<std::string> names;
  for (const auto& target : targets) names.push_back(target->name());
  throw unknown_name("target", name, names);
}

/// libFuzzer counts in whole seconds and in `int`, and takes 0 for no limit.
int positive(std::string_view option, std::string_view text) {
  int number = 0;
  const char* const end = text.data() + text.size();
  if (std::from_chars(text.data(), end, number).ptr == end && number > 0) return number;
  throw InputError(fmt::format("{}: expected a whole number from 1, not {}", option, excerpt(text)));
}

void set_option(Options& options, std::string_view name, std::string_view value) {
  if (name == "--seconds") {
    options.seconds = Seconds{positive(name, value)};
  } else if (name == "--runs") {
    options.cases = positive(name, value);
  } else if (name == "--jobs") {
    options.jobs = positive(name, value);
  } else if (name == "--seed") {
    options.seed = positive(name, value);
  } else if (name == "--timeout") {
    options.timeout = Seconds{positive(name, value)};
  } else if (name == "--shrink-seconds") {
    options.shrink_seconds = Seconds{positive(name, value)};
  } else if (name == "--save-dir") {
    if (value.empty()) throw InputError("--save-dir needs a folder");
    options.save_dir = value;
  } else {
    throw unknown_name("option", name,
                       {"--seconds", "--runs", "--jobs", "--seed", "--timeout", "--shrink-seconds", "--save-dir"});
  }
}

void take_operands(Request& request, const Targets& targets, std::span<const std::string> operands) {
  const bool takes_paths =
      request.command == Command::replay || request.command == Command::shrink || request.command == Command::seed;
  if (!operands.empty() && (request.several_targets || !takes_paths)) {
    request.targets = {&target_named(targets, operands.front())};
    operands = operands.subspan(1);
  } else {
    for (const auto& target : targets) request.targets.push_back(target.get());
  }
  request.paths.assign(operands.begin(), operands.end());
  if (takes_paths == operands.empty() || (request.command == Command::seed && operands.size() > 1)) {
    throw InputError(fmt::format("too {} arguments\n{}", operands.empty() ? "few" : "many", usage(request.program)));
  }
}

}  // namespace

std::string usage(std::string_view program) {
  return fmt::format(R"(usage: {0} run [TARGET] [options]   fuzz, keep the corpus, and shrink what fails
       {0} replay TARGET PATH...    run case files, raw artifacts or folders of them again
       {0} shrink TARGET PATH...    shrink them, and save the results
       {0} seed TARGET FOLDER       write the starting corpus
       {0} list                     name the targets
       {0} --target=TARGET ...      plain libFuzzer; -help=1 lists its flags
Leave out TARGET where a program has only one.

  --seconds S          time for all the targets together (default 50)
  --runs N             executions of each target; alone, it lifts the time limit
  --jobs N             workers (default: all cores)
  --seed N             for the engine (default: random)
  --timeout S          for one input (default 60)
  --shrink-seconds S   for shrinking one finding (default 60)
  --save-dir DIR       for findings and the corpus (default .gridcheck))",
                     printable(program));
}

std::optional<Request> parse_request(const Targets& targets, const std::vector<std::string>& words) {
  const auto* const named = std::ranges::find(command_names, words.size() > 1 ? words[1] : "");
  if (named == command_names.end()) return std::nullopt;
  Request request{.program = words[0], .several_targets = targets.size() > 1};
  if (std::ranges::count(words, "--help") > 0) return request;
  request.command = static_cast<Command>(named - command_names.begin());
  request.options.jobs = static_cast<int>(std::max(std::thread::hardware_concurrency(), 1U));
  std::vector<std::string> operands;
  for (std::size_t i = 2; i < words.size(); ++i) {
    const std::string_view word = words[i];
    if (!word.starts_with('-')) {
      operands.push_back(words[i]);
    } else if (const std::size_t equals = word.find('='); equals != std::string_view::npos) {
      set_option(request.options, word.substr(0, equals), word.substr(equals + 1));
    } else {
      set_option(request.options, word, ++i < words.size() ? words[i] : "");
    }
  }
  require_valid(request.options);
  take_operands(request, targets, operands);
  return request;
}

std::string target_flag(const Target& target) { return fmt::format("{}{}", flag_prefix, target.name()); }

Target& engine_target(const Targets& targets, const std::vector<std::string>& words) {
  for (const std::string& word : words) {
    if (word.starts_with(flag_prefix)) return target_named(targets, word.substr(flag_prefix.size()));
  }
  if (targets.size() == 1) return *targets.front();
  if (Target* const target = find_target(targets, std::filesystem::path(words[0]).filename().string())) return *target;
  throw InputError("give a command or a target\n" + usage(words[0]));
}

}  // namespace gridcheck::fuzz
