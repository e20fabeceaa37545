#include <fmt/format.h>

#include "cli/commands/commands.hpp"
#include "cli/lineup.hpp"
#include "problems/wording.hpp"
#include "properties/check/conclusion.hpp"
#include "properties/check/panel.hpp"
#include "properties/check/trial.hpp"

namespace gridcheck::cli {

Exit shrink_command(const Arguments& arguments) {
  const Problem& asked = problem(arguments.problem.value());
  const Options& options = arguments.options;
  require_valid(options);
  const Instance instance = read_grid(asked, arguments, arguments.format);
  const std::string file = printable(arguments.file);

  const auto interrupts = catch_interrupts();
  const Lineup lineup = lineup_for(asked, arguments);
  const Generator generator(space_around(asked, lineup.constraints, instance));
  if (const auto option = generator.space().objection(instance)) {
    throw InputError(fmt::format("{}: the grid does not keep to {}, which the solver may assume", file, *option));
  }
  const auto say = [&](const std::string& what) {
    const std::string line = fmt::format("{} ({}): expected {}, {}", file, to_string(instance.grid.shape()),
                                         to_string(expected_answer(asked, instance)), what);
    arguments.json ? print_note(line) : print(line + "\n");
  };

  Results results(arguments);
  for (const Subject& subject : lineup.subjects) {
    const Outcome outcome = Trial(asked, subject, options.timeout.value_or(default_timeout)).afresh(instance);
    if (interrupted()) return Exit::interrupted;
    if (!outcome.failed()) continue;
    say(outcome.verdict == Verdict::wrong_answer ? "got " + to_string(outcome.answer)
                                                 : "but the solver " + printable(outcome.cause));
    const Failure failure{
        .instance = instance, .outcome = outcome, .origin = arguments.file, .from_fresh_solver = true};
    std::optional<Report> report = [&] {
      ProgressLine line;
      return conclude(generator, subject, failure, options, progress_on(line, asked).shrinking);
    }();
    if (!report) throw InputError("no small grid hangs the solver, so it may only be slow: raise --timeout");
    results.add(std::move(*report));
    return results.finish();
  }
  say("and got that: this file passes, so there is nothing to shrink");
  results.add({.problem = asked.name, .solver = lineup.subjects.front().name, .cases = 1});
  return results.finish();
}

}  // namespace gridcheck::cli
