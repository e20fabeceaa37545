#include "harness/generate/judge_constraints.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "problems/messages.hpp"

namespace gridcheck {
namespace {

struct Statement {
  std::string_view problem;
  Constraints promises;
};

// Advent of Code promises no size. Its real inputs have 41 rows, and the widest that we know has 181 columns.
constexpr Constraints day_12{.judge = Judge::aoc, .max_size = 181, .max_cells = advent_rows * 181, .solvable = true};

constexpr std::array statements{
    // LeetCode 778, 1631, 1368 and 2290.
    Statement{"swim", {.judge = Judge::leetcode, .max_size = 50, .square = true, .permutation = true}},
    Statement{"effort", {.judge = Judge::leetcode, .max_size = 100, .values = Range{1, 1'000'000}}},
    Statement{"arrows", {.judge = Judge::leetcode, .max_size = 100}},
    Statement{"obstacles",
              {.judge = Judge::leetcode, .max_size = 100'000, .min_cells = 2, .max_cells = 100'000, .open_ends = true}},
    Statement{"hill", day_12},
    Statement{"hill-any", day_12},
};

const Statement* statement_of(Judge judge, const Problem& problem) {
  const auto* found = std::ranges::find_if(statements, [&](const Statement& known) {
    return known.promises.judge == judge && known.problem == problem.name;
  });
  return found == statements.end() ? nullptr : found;
}

}  // namespace

Judge judge_named(std::string_view name) {
  if (name == "leetcode") return Judge::leetcode;
  if (name == "aoc") return Judge::aoc;
  throw unknown_name("judge", name, {"leetcode", "aoc"});
}

bool poses(Judge judge, const Problem& problem) { return statement_of(judge, problem) != nullptr; }

Constraints with_promises(const Constraints& constraints, const Problem& problem) {
  if (constraints.judge == Judge::none) return constraints;
  const Statement* statement = statement_of(constraints.judge, problem);
  if (statement == nullptr) {
    std::vector<std::string_view> posed;
    for (const Statement& known : statements) {
      if (known.promises.judge == constraints.judge) posed.push_back(known.problem);
    }
    throw InputError(fmt::format("--judge: that judge has no statement for {} (it has {})", printable(problem.name),
                                 fmt::join(posed, ", ")));
  }
  const Constraints& promised = statement->promises;
  Constraints merged = constraints;
  if (!merged.max_size) merged.max_size = promised.max_size;
  if (!merged.min_cells) merged.min_cells = promised.min_cells;
  if (!merged.max_cells) merged.max_cells = promised.max_cells;
  if (!merged.values && !merged.permutation) {
    merged.values = promised.values;
    merged.permutation = promised.permutation;
  }
  merged.square |= promised.square;
  merged.solvable |= promised.solvable;
  merged.open_ends |= promised.open_ends;
  return merged;
}

}  // namespace gridcheck
