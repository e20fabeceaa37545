#include "cli/programs/hints/hints.hpp"

#include <csignal>

#include "harness/run/confirm_and_shrink.hpp"

namespace gridcheck::cli {

std::vector<std::string> hints_for(const Setup& setup, const Report& report, int jobs) {
  const Counterexample& found = report.counterexample.value();
  if (found.flaky || interrupted()) return {};
  IoMismatch mismatch = find_io_mismatch(setup);
  std::optional<std::string> remedy = std::move(mismatch.remedy);
  if (!remedy && mismatch.ever_answers && !found.earlier) remedy = hidden_assumptions(setup, report, jobs);
  if (interrupted()) return {};

  std::vector<std::string> notes;
  if (mismatch.trouble) notes.push_back(*mismatch.trouble);
  if (remedy || mismatch.trouble) notes.push_back(remedy.value_or(mismatch.guess));
  if (!setup.program.source && found.instance.grid.cells() > small_grid_cells && found.cause == died(SIGSEGV).cause)
    notes.emplace_back("only large grids crash it: if it recurses and its judge allows that, raise `ulimit -s`");
  return notes;
}

}  // namespace gridcheck::cli
