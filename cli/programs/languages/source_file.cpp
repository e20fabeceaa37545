#include <cstdlib>
#include <iterator>
#include <sstream>

#include <fmt/format.h>
#include <re2/re2.h>
#include <sys/wait.h>

#include "adapters.hpp"
#include "cli/output.hpp"
#include "cli/programs/answer_reader.hpp"
#include "cli/programs/languages/find_cpp_function.hpp"
#include "cli/programs/process.hpp"
#include "cli/programs/program.hpp"
#include "harness/system/files.hpp"
#include "problems/messages.hpp"

namespace gridcheck::cli {
namespace {

using Words = std::vector<std::string>;

struct Source {
  std::string file;
  std::string name;  ///< Empty if it was left to us.
  bool is_python = false;
};

Source source_named(const std::string& text) {
  static const RE2 shape(R"((?s)(.*\.(py|cpp|cc|cxx|hpp|h))(?::([\w:.]+))?)", RE2::Latin1);
  Source source;
  std::string extension;
  if (!RE2::FullMatch(text, shape, &source.file, &extension, &source.name))
    throw InputError("it takes FILE or FILE:NAME, for a .py or .cpp file; run anything else with -- COMMAND");
  std::error_code ignored;
  if (!fs::is_regular_file(source.file, ignored)) throw InputError("there is no such file");
  source.is_python = extension == "py";
  return source;
}

/// The words of an environment variable, or `otherwise`.
Words words_of(const char* variable, const char* otherwise) {
  const char* value = std::getenv(variable);
  std::istringstream text(value != nullptr && !trimmed(value).empty() ? value : otherwise);
  return {std::istream_iterator<std::string>(text), {}};
}

Words operator+(Words words, const Words& more) {
  words.insert(words.end(), more.begin(), more.end());
  return words;
}

/// Runs `command` with no input, and gives its output and its time. If it fails, throws what it said.
Outcome run_to_its_end(const Words& command, const fs::path& scratch, std::string_view failure) {
  Process process({command, scratch}, {.input = ""});
  const std::optional<Outcome> mishap = process.run({Seconds{60}});
  if (interrupted()) throw Interrupted{};
  if (!mishap) return {.output = process.output, .took = process.took()};
  const std::string said = printable(process.errors.substr(0, process.errors.find_last_not_of('\n') + 1));
  if (mishap->cause == died(W_EXITCODE(2, 0)).cause && !said.empty()) throw InputError(said);  // A wrong call.
  const bool explains = mishap->verdict == Verdict::crash && !said.empty();
  throw InputError(fmt::format("{}{}", failure, explains ? ":\n" + said : ": it " + mishap->cause));
}

/// A pass means nothing if it was some other function that passed, so a choice that was a guess is spoken.
void note_choice(const Source& source, const std::string& chosen, const std::string& rivals) {
  if (!source.name.empty() || rivals.empty() || is_a_usual_solver_name(chosen.substr(chosen.find_last_of(".:") + 1)))
    return;
  print_note(printable(fmt::format("{}: testing {}, not {} (FILE:NAME picks another)", source.file, chosen, rivals)));
}

void adapt_python(Program& program, const Source& source, const fs::path& scratch) {
  const fs::path adapter = scratch / "adapter.py";
  write_file(adapter, python_adapter);
  const Words arguments =
      Words{adapter, source.file, source.name} + Words(usual_solver_names.begin(), usual_solver_names.end());
  Words python = words_of("PYTHON", "python3");
  const Outcome loaded = run_to_its_end(python + arguments, scratch, "it cannot be loaded");
  std::istringstream lines(loaded.output);
  std::string interpreter;
  std::string chosen;
  std::string rivals;
  for (std::string* line : {&interpreter, &chosen, &rivals}) std::getline(lines, *line);
  note_choice(source, chosen, rivals);
  if (python.size() == 1 && interpreter.starts_with('/')) python = {interpreter};
  program.command = python + arguments;
  program.load_time = loaded.took;
}

/// The line that lets the compiler's messages name the user's file.
std::string line_directive(const std::string& file) {
  std::string escaped;
  for (const unsigned char byte : file) escaped += fmt::format("\\{:03o}", byte);
  return fmt::format("#line 1 \"{}\"\n", escaped);
}

std::string offer_of(const CppEntry& entry) {
  const std::string callee = entry.is_method ? fmt::format("std::make_unique<{}>()->{}",
                                                           entry.scope.substr(0, entry.scope.size() - 2), entry.name)
                                             : fmt::format("::{}{}", entry.scope, entry.name);
  return fmt::format(
      "\n\n#line 1 \"gridcheck's call\"\nconst bool gridcheck_offered = gridcheck_adapter::offer(\n"
      "    [](auto& gridcheck_rows) -> decltype({0}(gridcheck_rows)) {{ return {0}(gridcheck_rows); }});\n",
      callee);
}

/// Whether `code` is seen to use what came with C++23.
bool looks_like_cpp23(const std::string& code) {
  static const RE2 features(
      R"(\(\s*this\s+\w|ranges::(to\b|fold_|contains)|views::(zip|enumerate|pairwise|adjacent|slide|chunk|stride|cartesian))"
      R"(|\b(flat_map|flat_set|mdspan|println|append_range|from_range)\b)",
      RE2::Latin1);
  return RE2::PartialMatch(code, features);
}

void adapt_cpp(Program& program, const Source& source, const fs::path& scratch) {
  std::string code = read_file(source.file);
  if (code.starts_with("\xef\xbb\xbf")) code.erase(0, 3);

  const fs::path unit = scratch / "adapted.cpp";
  program.command = {scratch / "adapted"};
  const Words flags{"-O1",
                    "-w",
                    "-pthread",
                    "-D_GLIBCXX_ASSERTIONS",
                    "-iquote",
                    fs::absolute(source.file).parent_path(),
                    unit,
                    "-o",
                    program.command.front()};
  const auto errors_in = [&](const char* standard, const std::string& text) -> std::optional<std::string> {
    write_file(unit, text);
    try {
      run_to_its_end(words_of("CXX", "c++") + Words{standard} + flags + words_of("CXXFLAGS", ""), scratch,
                     "it does not compile");
      return std::nullopt;
    } catch (const InputError& error) {
      return error.what();
    }
  };
  // LeetCode compiles C++23. An older standard is quicker, and every compiler has it, so that comes first.
  constexpr const char* cpp20 = "-std=c++20";
  constexpr const char* cpp23 = "-std=c++2b";
  const auto compile = [&](const std::string& offer) {
    const auto text_with = [&](std::string_view prelude) {
      return fmt::format("{}{}{}{}{}", cpp_adapter, prelude, line_directive(source.file), code, offer);
    };
    const std::string as_on_a_judge = text_with("using namespace std;\n");
    std::optional<std::string> errors = errors_in(cpp20, as_on_a_judge);
    // A file that does without the directive may have names of its own that clash with the library's.
    if (errors && errors->find("ambiguous") != std::string::npos) errors = errors_in(cpp20, text_with(""));
    if (!errors) return;
    const std::optional<std::string> newer_errors = errors_in(cpp23, as_on_a_judge);
    if (!newer_errors) return;
    if (!looks_like_cpp23(code)) throw InputError(*errors);
    if (!errors_in(cpp23, "int main() { return [](this auto&&) { return 0; }(); }")) throw InputError(*newer_errors);
    throw InputError(*errors +
                     "\nit seems to be C++23, which needs a newer compiler: set CXX to g++ 14, clang++ 18 or later");
  };
  std::string offer;
  try {
    const CppEntry entry = find_cpp_entry(code, source.name);
    note_choice(source, entry.scope + entry.name, entry.rivals);
    offer = offer_of(entry);
  } catch (const InputError&) {
    compile("");  // A syntax error may be what hid the function.
    throw;
  }
  compile(offer);
  // A table that it fills before `main` must not count against the first grid. If it crashes, the check will show that.
  Process start({program.command, scratch}, {.input = ""});
  start.run({});
  program.load_time = start.took();
}

}  // namespace

Program adapted(Program program) {
  if (!program.source) return program;
  try {
    const Source source = source_named(*program.source);
    program.adapter = std::make_shared<ScratchFolder>();
    (source.is_python ? adapt_python : adapt_cpp)(program, source, program.adapter->path());
    return program;
  } catch (const InputError& error) {
    throw InputError(fmt::format("--source {}: {}", printable(*program.source), error.what()));
  }
}

}  // namespace gridcheck::cli
