#include <fmt/format.h>

#include "cli/chosen_solvers.hpp"
#include "cli/commands/commands.hpp"
#include "harness/report/case_store.hpp"
#include "harness/report/fuzz_artifact.hpp"
#include "harness/run/hang_or_slow.hpp"
#include "problems/cell_values.hpp"
#include "problems/messages.hpp"
#include "problems/rules.hpp"

namespace gridcheck::cli {
namespace {

struct Replay {
  std::filesystem::path file;
  CaseFile saved;
  const Problem& problem;
  ChosenSolvers solvers;
};

/// The case's solver and format hold where the command line is silent.
Replay prepare(const std::filesystem::path& file, Arguments arguments) {
  CaseFile saved = load_case_or_artifact(file);
  const auto naming_the_file = [&](const auto& step) -> decltype(auto) {
    try {
      return step();
    } catch (const InputError& error) {
      throw InputError(fmt::format("{}: {}", printable(file.string()), error.what()));
    }
  };
  const Problem& asked = naming_the_file([&]() -> const Problem& { return problem(saved.problem); });
  require_valid(asked, saved, file);
  // How one kind of program wanted its grid says nothing about a stream of JSON.
  if (arguments.program.is_long_lived() && saved.format.layout != Layout::json) saved.format = {};
  if (arguments.format.layout == Layout::json) saved.format.separator.reset();
  if (!arguments.format.layout) arguments.format.layout = saved.format.layout;
  if (!arguments.format.symbols) arguments.format.symbols = saved.format.symbols;
  if (!arguments.format.separator) arguments.format.separator = saved.format.separator;
  ChosenSolvers solvers = naming_the_file([&] {
    const bool named = arguments.solver || arguments.program.is_given();
    if (!named && !saved.built_in) {
      // Running ours in its place would pass, and look like a fix.
      throw InputError(
          "this case is from a solver that is not built in, so name it: --source FILE, --solver NAME or -- COMMAND");
    }
    if (!named) arguments.solver = saved.solver;
    ChosenSolvers chosen = chosen_solvers(asked, arguments);
    if (saved.instance.grid.cells() > chosen.constraints.max_cells.value_or(cell_limit)) {
      throw InputError("the grid is too large for that solver");
    }
    if (arguments.program.is_given() && !has_default_ends(asked, saved.instance)) {
      throw InputError("this case has ends of its own, and a program cannot be told them");
    }
    return chosen;
  });
  return {file, std::move(saved), asked, std::move(solvers)};
}

}  // namespace

Exit replay_command(const Arguments& given) {
  require_valid(given.options);
  const auto interrupts = catch_interrupts();
  const Arguments arguments = with_source_adapted(given);
  std::vector<Replay> replays;
  for (const std::string& path : arguments.case_paths) {
    const std::vector<std::filesystem::path> files = case_files_at(path);
    if (files.empty()) throw InputError(printable(path) + ": the folder has no case files, so no case was tried");
    for (const std::filesystem::path& file : files) replays.push_back(prepare(file, arguments));
  }
  Results results(arguments);
  for (const Replay& replay : replays) {
    const bool may_be_slow =
        replay.saved.verdict != Verdict::timeout && replay.saved.instance.grid.cells() > small_grid_cells;
    const Seconds timeout = arguments.options.timeout.value_or(may_be_slow ? patient_timeout : default_timeout);
    results.add(replay.problem,
                run_replay(replay.problem, replay.solvers.subjects, replay.saved, replay.file, timeout));
    if (interrupted()) break;
  }
  return results.finish();
}

}  // namespace gridcheck::cli
