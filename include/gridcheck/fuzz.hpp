// Fuzzing your own solver. Build the file with gridcheck_add_fuzzer() in CMake.
#pragma once

#include <type_traits>

#include "gridcheck/gridcheck.hpp"

namespace gridcheck {

struct FuzzTarget {
  Problem problem;
  Solver solver;
  Constraints constraints{};
  ReplyingSolver route_solver{};  ///< In place of `solver`.
};

/// How GRIDCHECK_FUZZ tells the two kinds of solver apart, though a fraction would convert to an `Answer`.
namespace fuzz_detail {

template <class Result>
concept RouteOrFraction = std::is_same_v<Result, Route> || std::is_same_v<Result, SolverReply> ||
    std::is_same_v<Result, std::optional<double>> || std::is_same_v<Result, std::optional<float>>;

struct Pathfinder {
  template <class Function>
  requires RouteOrFraction<std::invoke_result_t<Function&, const Instance&>> Pathfinder(Function function)
      : call(std::move(function)) {}

  ReplyingSolver call;
};

struct RouteTarget {
  Problem problem;
  Pathfinder solver;
  Constraints constraints{};
};

inline FuzzTarget target(const RouteTarget& asked) { return {asked.problem, {}, asked.constraints, asked.solver.call}; }

/// A template, so that the other is preferred where both would do.
template <class = void>
FuzzTarget target(FuzzTarget asked) {
  return asked;
}

}  // namespace fuzz_detail

}  // namespace gridcheck

/// What the program fuzzes. It stands outside the namespace, so that a solver named `solve` means yours.
gridcheck::FuzzTarget gridcheck_fuzz_target();

/// Defines it. Write this once in a program, outside any namespace; the constraints may be left out.
/// The solver returns an `Answer`, or what a `ReplyingSolver` may.
///
///     GRIDCHECK_FUZZ(gridcheck::problem("swim"), my_swim, {.max_size = 50});
#define GRIDCHECK_FUZZ(...)                                                                               \
  gridcheck::FuzzTarget gridcheck_fuzz_target() { return gridcheck::fuzz_detail::target({__VA_ARGS__}); } \
  static_assert(true, "takes the semicolon")
