#include <array>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/commands/commands.hpp"
#include "cli/known_solvers.hpp"
#include "problems/catalogue.hpp"

namespace gridcheck::cli {

Exit list_command(const Arguments& arguments) {
  constexpr std::array kinds{"solver", "oracle", "odd but right", "planted bug"};
  std::vector<std::string> sections;
  for (const Problem& problem : problems()) {
    if (arguments.problem != nullptr && arguments.problem != &problem) continue;
    std::string& section = sections.emplace_back(fmt::format("{}: {}\n", problem.name, problem.summary));
    const std::vector<KnownSolver> solvers = known_solvers(problem);
    for (const KnownSolver& known : solvers) {
      const char* kind = &known == solvers.data() ? "default solver" : kinds.at(static_cast<std::size_t>(known.kind));
      section += fmt::format("  {:<22}{:<16}{}\n", known.name, kind, known.summary);
    }
  }
  print(fmt::format("{}", fmt::join(sections, "\n")));
  return Exit::passed;
}

}  // namespace gridcheck::cli
