#include "properties/laws/property.hpp"

#include <algorithm>
#include <cstdlib>
#include <sstream>

#include <fmt/format.h>
#include <rapidcheck/detail/TestListenerAdapter.h>

#include "gridcheck/rapidcheck.hpp"
#include "problems/wording.hpp"
#include "properties/check/conclusion.hpp"
#include "properties/check/crash_note.hpp"
#include "properties/check/own_subjects.hpp"
#include "properties/check/panel.hpp"
#include "properties/check/report.hpp"

namespace gridcheck::laws {
namespace {

std::optional<std::uint64_t> number_in(const char* variable) {
  const char* text = std::getenv(variable);
  if (text == nullptr || *text == '\0') return std::nullopt;
  if (std::string_view(text).find_first_not_of("0123456789") != std::string_view::npos) {
    throw InputError(fmt::format("{} must be a whole number, not {}", variable, excerpt(text)));
  }
  return std::stoull(text);
}

/// A law may ask about several grids. This finds one of them that the solver gets wrong, so that the saved case fails
/// when it is replayed against the oracles. There is none if the oracles share the mistake.
std::optional<Failure> culprit(Law law, const Problem& problem, const solvers::NamedSolver& solver,
                               const Instance& instance) {
  std::optional<Failure> first;
  const auto watched = [&](const Instance& asked, Route* route) {
    Outcome outcome = judged(answer_with_checked_route(problem, solver, asked), expected_answer(problem, asked));
    if (outcome.failed() && !first)
      first = {asked, std::move(outcome), asked == instance ? "the property's grid" : "a grid that it leads to"};
    return solver.solve(asked, route);
  };
  law(problem, {solver.name, solver.summary, watched}, instance);
  return first;
}

}  // namespace

std::uint64_t test_seed() { return number_in("GRIDCHECK_SEED").value_or(1); }

int test_cases(int usual) {
  return static_cast<int>(std::clamp<std::uint64_t>(number_in("GRIDCHECK_CASES").value_or(usual), 1, 1'000'000'000));
}

std::string command_to_repeat(std::string_view test) {
  const auto cases = number_in("GRIDCHECK_CASES");
  return fmt::format("GRIDCHECK_SEED={} {}./run test -R '^{}$'", test_seed(),
                     cases ? fmt::format("GRIDCHECK_CASES={} ", *cases) : "", test);
}

std::optional<Instance> falsify(const Problem& problem, const Constraints& constraints,
                                const std::function<bool(const Instance&)>& holds) {
  const rc::Gen<Instance> grids = instances(problem, holds, constraints);
  std::optional<Instance> last_failure;  // RapidCheck tries the shrunk instance last.
  const auto property = [&] {
    Instance instance = *grids;
    const bool held = holds(instance);
    if (!held) last_failure = std::move(instance);
    RC_ASSERT(held);
  };
  // rc::check takes its seed from RC_PARAMS or from chance, and with `reproduce=` set there it passes untried.
  rc::detail::TestParams parameters;
  parameters.seed = test_seed();
  parameters.maxSuccess = test_cases();
  rc::detail::TestListenerAdapter silent;
  const rc::detail::TestResult result =
      rc::detail::checkProperty(rc::detail::toProperty(property), {}, parameters, silent, {});
  if (last_failure || result.is<rc::detail::SuccessResult>()) return last_failure;
  std::ostringstream message;
  rc::detail::printResultMessage(result, message);
  throw std::runtime_error(message.str());
}

Violation check_law(Law law, const Problem& problem, const Constraints& constraints,
                    std::span<const solvers::NamedSolver> solvers, const std::filesystem::path& save_dir) {
  const auto crashes = print_crash_notes();
  const solvers::NamedSolver* blamed = nullptr;  // The first to fail stays the only one asked while shrinking.
  const std::optional<Instance> shrunk = falsify(problem, constraints, [&](const Instance& instance) {
    const CrashNote note(problem.notation, instance);
    if (blamed != nullptr) return !law(problem, *blamed, instance);
    const auto breaks =
        std::ranges::find_if(solvers, [&](const auto& solver) { return law(problem, solver, instance).has_value(); });
    if (breaks != solvers.end()) blamed = &*breaks;
    return blamed == nullptr;
  });
  if (!shrunk) return std::nullopt;

  std::ostringstream text;
  text << fmt::format("{} solver {}, from {} to {}: {}\n\n", problem.name, blamed->name, to_string(shrunk->from),
                      to_string(shrunk->to), law(problem, *blamed, *shrunk).value_or("it failed only once"));
  const std::optional<Failure> failure = culprit(law, problem, *blamed, *shrunk);
  if (!failure || failure->instance != *shrunk) text << to_text(problem, *shrunk) << '\n';
  if (failure) {
    const Subject subject{.name = blamed->name, .start = {}, .built_in = true};
    Report report = report_of(problem, subject, *failure);
    save(report, problem, subject, save_dir);
    text << report;
  }
  return text.str();
}

}  // namespace gridcheck::laws
