#include "properties/laws/laws.hpp"

#include <algorithm>
#include <limits>
#include <vector>

#include <fmt/format.h>

#include "problems/cells.hpp"
#include "problems/rules.hpp"
#include "problems/wording.hpp"
#include "properties/check/panel.hpp"
#include "properties/generate/edits.hpp"
#include "properties/generate/palette.hpp"

namespace gridcheck::laws {
namespace {

using solvers::NamedSolver;

Answer ask(const NamedSolver& solver, const Instance& in) { return solver.solve(in, nullptr); }

Violation unless_equal(const Answer& expected, const Answer& actual, std::string_view how) {
  if (expected == actual) return std::nullopt;
  return fmt::format("expected {}, got {} {}", to_string(expected), to_string(actual), how);
}

/// Every cell of a tiny grid, so that shrinking does not depend on luck, and a few of a larger one.
Route some_cells(const Instance& in) {
  constexpr std::int64_t tiny = 12;
  Random random(fingerprint(in));
  Route cells(in.grid.cells() <= tiny ? in.grid.cells() : 2);
  for (std::size_t i = 0; i < cells.size(); ++i) {
    cells[i] = in.grid.cells() <= tiny ? in.grid.cell(i) : random.cell_in(in.grid.shape());
  }
  return cells;
}

template <class Test>
Violation at_some_cell(const Instance& in, const Test& test) {
  for (const Cell cell : some_cells(in)) {
    if (Violation violation = test(cell)) return violation;
  }
  return std::nullopt;
}

}  // namespace

Violation agrees_with_the_oracles(const Problem& problem, const NamedSolver& solver, const Instance& in) {
  return unless_equal(expected_answer(problem, in), ask(solver, in), "from the solver");
}

Violation agrees_between_other_ends(const Problem& problem, const NamedSolver& solver, const Instance& in) {
  return at_some_cell(in, [&](Cell cell) {
    const Violation there = agrees_with_the_oracles(problem, solver, {in.grid, in.from, cell});
    const Violation back = there ? there : agrees_with_the_oracles(problem, solver, {in.grid, cell, in.to});
    return back ? Violation{fmt::format("{} with an end at {}", *back, to_string(cell))} : back;
  });
}

Violation returns_a_best_route(const Problem& problem, const NamedSolver& solver, const Instance& in) {
  Route route;
  const Answer answer = solver.solve(in, &route);
  if (!answer && !route.empty()) return "expected no cells with no route, got " + counted(std::ssize(route), "cell");
  return unless_equal(answer, route_cost(problem, in, route), "as the cost of the route that it gave");
}

Violation survives_mirroring(const Problem& problem, const NamedSolver& solver, const Instance& in) {
  const Answer answer = ask(solver, in);
  const Violation sideways = unless_equal(answer, ask(solver, mirrored(problem, in)), "with left and right swapped");
  return sideways ? sideways : unless_equal(answer, ask(solver, flipped(problem, in)), "upside down");
}

Violation survives_transposing(const Problem& problem, const NamedSolver& solver, const Instance& in) {
  return unless_equal(ask(solver, in), ask(solver, transposed(problem, in)), "transposed");
}

Violation survives_swapping_ends(const Problem&, const NamedSolver& solver, const Instance& in) {
  return unless_equal(ask(solver, in), ask(solver, {in.grid, in.to, in.from}), "on the way back");
}

Violation lowering_never_hurts(const Problem& problem, const NamedSolver& solver, const Instance& in) {
  const Answer before = ask(solver, in);
  return at_some_cell(in, [&](Cell cell) {
    Instance lowered = in;
    Random random(fingerprint(in), in.grid.index(cell));
    const Value other = std::min(random.pick(in.grid.values()), in.grid[cell]);
    lowered.grid[cell] = other < in.grid[cell] ? other : problem.values.low;
    const Answer after = ask(solver, lowered);
    return unless_equal(better(before, after), after,
                        fmt::format("with {} lowered to {}", to_string(cell), lowered.grid[cell]));
  });
}

Violation no_detour_is_cheaper(const Problem& problem, const NamedSolver& solver, const Instance& in) {
  const Answer direct = ask(solver, in);
  return at_some_cell(in, [&](Cell via) {
    const Answer first = ask(solver, {in.grid, in.from, via});
    const Answer second = ask(solver, {in.grid, via, in.to});
    const Answer detour = first && second ? Answer{extend(problem.total, *first, *second)} : std::nullopt;
    return unless_equal(better(detour, direct), direct,
                        fmt::format("although it finds the former by way of {}", to_string(via)));
  });
}

Violation has_parity_of_rows(const Problem&, const NamedSolver& solver, const Instance& in) {
  const Answer answer = ask(solver, in);
  if (!answer || (*answer + in.to.row - in.from.row) % 2 == 0) return std::nullopt;
  return fmt::format("expected an {} count, got {}", *answer % 2 == 0 ? "odd" : "even", *answer);
}

Violation commutes_with_rescaling(const Problem&, const NamedSolver& solver, const Instance& in) {
  const std::vector<Value> heights = distinct(in.grid.values());
  // The map gives each height a slot of its own in the whole range, and a random place in that slot.
  const std::int64_t slot = (std::int64_t{1} << 32) / std::ssize(heights);
  const std::uint64_t seed = fingerprint(in);
  const auto rescaled = [&](Cost height) {
    const auto rank = std::ranges::lower_bound(heights, height) - heights.begin();
    return std::numeric_limits<Value>::min() + rank * slot + Random(seed, rank).below(slot);
  };
  Instance other = in;
  for (Value& value : other.grid.values()) value = static_cast<Value>(rescaled(value));
  const Answer level = ask(solver, in);
  if (!level || !std::ranges::binary_search(heights, *level))
    return "expected a cell's height, got " + to_string(level);
  return unless_equal(rescaled(*level), ask(solver, other),
                      fmt::format("after an increasing map of heights took {} to the former", *level));
}

Violation is_best_single_start(const Problem&, const NamedSolver& solver, const Instance& in) {
  const NamedSolver& from_one_start = solvers::solvers_for("hill").front();
  Answer best;
  for (Instance single = in; const Value& height : in.grid.values()) {
    single.from = in.grid.cell(&height - in.grid.values().data());
    if (height == hill_foot) best = better(best, ask(from_one_start, single));
  }
  return unless_equal(best, ask(solver, in), "from all the starts at once");
}

}  // namespace gridcheck::laws
