#include <fmt/format.h>

#include "cli/commands/commands.hpp"
#include "cli/lineup.hpp"
#include "problems/cells.hpp"
#include "problems/wording.hpp"
#include "properties/check/case_store.hpp"

namespace gridcheck::cli {
namespace {

struct Replay {
  std::filesystem::path file;
  CaseFile saved;
  const Problem& problem;
  Lineup lineup;
};

/// The case's solver and format hold where the command line is silent.
Replay prepare(const std::filesystem::path& file, Arguments arguments) {
  CaseFile saved = load_case(file);
  const auto naming_the_file = [&](const auto& step) -> decltype(auto) {
    try {
      return step();
    } catch (const InputError& error) {
      throw InputError(fmt::format("{}: {}", printable(file.string()), error.what()));
    }
  };
  const Problem& asked = naming_the_file([&]() -> const Problem& { return problem(saved.problem); });
  require_valid(asked, saved, file);
  if (!arguments.format.layout) arguments.format.layout = saved.format.layout;
  if (!arguments.format.symbols) arguments.format.symbols = saved.format.symbols;
  if (!arguments.format.separator) arguments.format.separator = saved.format.separator;
  Lineup lineup = naming_the_file([&] {
    if (!arguments.solver && !saved.built_in) {
      // Running ours in its place would pass, and look like a fix.
      throw InputError(
          "this case is from a solver that is not built in, so name it: --source FILE, --solver NAME or -- COMMAND");
    }
    if (!arguments.solver) arguments.solver = saved.solver;
    Lineup chosen = lineup_for(asked, arguments);
    if (saved.instance.grid.cells() > chosen.constraints.max_cells.value_or(cell_limit)) {
      throw InputError("the grid is too large for that solver");
    }
    return chosen;
  });
  return {file, std::move(saved), asked, std::move(lineup)};
}

}  // namespace

Exit replay_command(const Arguments& arguments) {
  require_valid(arguments.options);
  const auto interrupts = catch_interrupts();
  std::vector<Replay> replays;
  for (const std::string& path : arguments.case_paths) {
    const std::vector<std::filesystem::path> files = case_files_at(path);
    if (files.empty()) throw InputError(printable(path) + ": the folder has no case files, so no case was tried");
    for (const std::filesystem::path& file : files) replays.push_back(prepare(file, arguments));
  }
  Results results(arguments);
  for (const Replay& replay : replays) {
    results.add(run_replay(replay.problem, replay.lineup.subjects, replay.saved, replay.file,
                           arguments.options.timeout.value_or(default_timeout)));
    if (interrupted()) break;
  }
  return results.finish();
}

}  // namespace gridcheck::cli
