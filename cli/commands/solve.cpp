#include <fmt/format.h>
#include <unistd.h>

#include "cli/commands/commands.hpp"
#include "cli/known_solvers.hpp"
#include "cli/pictures/pictures.hpp"
#include "cli/results.hpp"
#include "harness/system/files.hpp"
#include "problems/messages.hpp"
#include "problems/rules.hpp"
#include "problems/text/read_file.hpp"

namespace gridcheck::cli {
namespace {

void move_end(Cell& end, const std::optional<Cell>& to, std::string_view option, const Arguments& arguments,
              Shape shape) {
  if (to && !shape.contains(*to)) {
    throw InputError(fmt::format("{}: {} {},{} is outside the {} grid (rows and columns count from 0)",
                                 arguments.file == "-" ? "<stdin>" : printable(arguments.file), option, to->row,
                                 to->col, to_string(shape)));
  }
  end = to.value_or(end);
}

}  // namespace

Instance read_grid(const Problem& problem, const Arguments& arguments, const Format& format) {
  std::vector<std::string> notes;
  Instance instance = read_grid_file(problem, arguments.file, format, &notes);
  for (const std::string& note : notes) print_note(note);
  return instance;
}

Exit solve_command(const Arguments& arguments) {
  const Problem& asked = *arguments.problem;
  if (arguments.from && has_many_starts(asked))
    throw InputError(asked.name + " starts from every a, so it takes no --from");
  const KnownSolver solver = arguments.solver ? known_solver(asked, *arguments.solver) : known_solvers(asked).front();
  if (solver.is_planted() && (arguments.path || arguments.svg))
    throw InputError(solver.name + " gives no route to draw");

  Instance instance = read_grid(asked, arguments, arguments.format);
  move_end(instance.from, arguments.from, "--from", arguments, instance.grid.shape());
  move_end(instance.to, arguments.to, "--to", arguments, instance.grid.shape());
  if (instance.grid.cells() > solver.most_cells) {
    throw InputError(fmt::format("{} takes up to {}, and the grid is {}", solver.name,
                                 counted(solver.most_cells, "cell"), to_string(instance.grid.shape())));
  }

  Route route;
  Route* const wanted = (arguments.path || arguments.json || arguments.svg) && !solver.is_planted() ? &route : nullptr;
  const Answer answer = solver.solve(instance, wanted);
  print(arguments.json ? solution_to_json(answer, wanted) : fmt::format("{}\n", answer.value_or(-1)));
  if (arguments.path && !arguments.json) print(draw_text(asked, instance, route, colour_for(STDOUT_FILENO)));
  if (arguments.svg)
    write_file(*arguments.svg, draw_svg(asked, instance, route, asked.name + ": " + to_string(answer)));
  return Exit::passed;
}

}  // namespace gridcheck::cli
