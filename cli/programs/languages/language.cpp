#include "cli/programs/languages/language.hpp"

#include <cstdlib>
#include <iterator>
#include <sstream>

#include <fmt/format.h>
#include <sys/wait.h>

#include "cli/output.hpp"
#include "cli/programs/answer_reader.hpp"
#include "cli/programs/process.hpp"
#include "problems/messages.hpp"

namespace gridcheck::cli {

Words words_of(const char* variable, const char* otherwise) {
  const char* value = std::getenv(variable);
  std::istringstream text(value != nullptr && !trimmed(value).empty() ? value : otherwise);
  return {std::istream_iterator<std::string>(text), {}};
}

Words operator+(Words words, const Words& more) {
  words.insert(words.end(), more.begin(), more.end());
  return words;
}

Outcome run_to_its_end(const Words& command, const Source& source, std::string_view failure) {
  Process process({command, source.scratch}, {.input = ""});
  const std::optional<Outcome> mishap = process.run({Seconds{60}});
  if (interrupted()) throw Interrupted{};
  if (!mishap) return {.output = process.output, .took = process.took()};
  const std::string said = printable(process.errors.substr(0, process.errors.find_last_not_of('\n') + 1));
  if (mishap->cause == died(W_EXITCODE(2, 0)).cause && !said.empty()) throw InputError(said);  // A wrong call.
  const bool explains = mishap->verdict == Verdict::crash && !said.empty();
  throw InputError(fmt::format("{}{}", failure, explains ? ":\n" + said : ": it " + mishap->cause));
}

void note_choice(const Source& source, const std::string& chosen, const std::string& rivals) {
  if (!source.name.empty() || rivals.empty() || is_a_usual_solver_name(chosen.substr(chosen.find_last_of(".:") + 1)))
    return;
  std::string others = rivals;
  if (const std::size_t comma = others.rfind(", "); comma != std::string::npos) others.replace(comma, 1, " or");
  print_note(printable(fmt::format("{}: testing {}, not {} (FILE:NAME picks another)", source.file, chosen, others)));
}

std::string load_script(Program& program, const Source& source, const Words& command) {
  program.command = command +
                    Words{source.file, source.name, source.signature.wants_ends ? "yes" : "maybe",
                          std::to_string(source.signature.numbers)} +
                    Words(usual_solver_names.begin(), usual_solver_names.end());
  const Outcome loaded = run_to_its_end(program.command, source, "it cannot be loaded");
  std::istringstream text(loaded.output);
  std::array<std::string, 4> lines;
  for (std::string& line : lines) std::getline(text, line);
  const auto& [chosen, takes_ends, rivals, interpreter] = lines;
  note_choice(source, chosen, rivals);
  program.takes_ends = takes_ends == "yes";
  program.load_time = loaded.took;
  return interpreter;
}

}  // namespace gridcheck::cli
