#include <algorithm>

#include <fmt/format.h>

#include "cli/commands/commands.hpp"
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

/// The numbers of `--arg` follow the grid, as they were sent. Those that have only one value may be left out.
Instance read_with_parameters(const Problem& problem, const Arguments& arguments, const Format& format,
                              std::vector<std::string>& notes) {
  const std::vector<Range>& ranges = arguments.parameters;
  const bool are_fixed = std::ranges::all_of(ranges, [](Range range) { return range.size() == 1; });
  std::vector<Value> fixed(ranges.size());
  std::ranges::transform(ranges, fixed.begin(), &Range::low);
  const bool can_do_without = are_fixed && !ranges.empty() && fs::is_regular_file(arguments.file);
  try {
    Instance instance = read_grid_file(problem, arguments.file, format, &notes, ranges.size());
    if (instance.grid.parameters().empty() && are_fixed) instance.grid.parameters() = fixed;
    if (!can_do_without || instance.grid.parameters() == fixed) return instance;
  } catch (const InputError&) {
    if (!can_do_without) throw;
  }
  Instance instance = read_grid_file(problem, arguments.file, format, &(notes = {}));
  instance.grid.parameters() = fixed;
  return instance;
}

}  // namespace

Instance read_grid(const Problem& problem, const Arguments& arguments, const Format& format) {
  if (arguments.from && has_many_starts(problem))
    throw InputError(problem.name + " starts from every a, so it takes no --from");
  Format spelling = format;
  spelling.ends &= !arguments.from || !arguments.to;
  std::vector<std::string> notes;
  Instance instance = read_with_parameters(problem, arguments, spelling, notes);
  for (const std::string& note : notes) print_note(note);
  move_end(instance.from, arguments.from, "--from", arguments, instance.grid.shape());
  move_end(instance.to, arguments.to, "--to", arguments, instance.grid.shape());
  return instance;
}

}  // namespace gridcheck::cli
