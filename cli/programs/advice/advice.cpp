#include "cli/programs/advice/advice.hpp"

#include <csignal>

#include "cli/programs/advice/assumptions.hpp"
#include "cli/programs/advice/first_contact.hpp"
#include "properties/check/pursuit.hpp"

namespace gridcheck::cli {

std::vector<std::string> advise(const Setup& setup, const Report& report, int jobs) {
  const Counterexample& found = report.counterexample.value();
  if (found.flaky || interrupted()) return {};
  FirstContact contact = first_contact(setup);
  std::optional<std::string> remedy = std::move(contact.remedy);
  if (!remedy && contact.ever_answers && !found.earlier) remedy = hidden_assumptions(setup, report, jobs);
  if (interrupted()) return {};

  std::vector<std::string> notes;
  if (contact.trouble) notes.push_back(*contact.trouble);
  if (remedy || contact.trouble) notes.push_back(remedy.value_or(contact.guess));
  if (!setup.program.source && found.instance.grid.cells() > small_grid_cells && found.cause == died(SIGSEGV).cause)
    notes.emplace_back("only large grids crash it: if it recurses and its judge allows that, raise `ulimit -s`");
  return notes;
}

}  // namespace gridcheck::cli
