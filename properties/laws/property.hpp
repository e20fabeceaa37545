// Running a property with RapidCheck, seeded, and explaining its failure.
#pragma once

#include <functional>
#include <span>

#include "gridcheck/check.hpp"
#include "properties/laws/laws.hpp"

namespace gridcheck::laws {

/// GRIDCHECK_SEED, or 1.
std::uint64_t test_seed();

/// GRIDCHECK_CASES, or `usual`.
int test_cases(int usual = 200);

/// The command that runs the test of that name again, as it is running now.
std::string command_to_repeat(std::string_view test);

/// The instance, shrunk, on which `holds` is false. Nothing if it holds on every case.
std::optional<Instance> falsify(const Problem& problem, const Constraints& constraints,
                                const std::function<bool(const Instance&)>& holds);

/// Tries `law` on each of `solvers`. If it fails, saves the case in `save_dir` and gives the text to show.
Violation check_law(Law law, const Problem& problem, const Constraints& constraints,
                    std::span<const solvers::NamedSolver> solvers, const std::filesystem::path& save_dir);

}  // namespace gridcheck::laws
