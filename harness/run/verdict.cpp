#include "harness/run/verdict.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "oracles/consensus.hpp"
#include "oracles/oracles.hpp"
#include "problems/messages.hpp"
#include "problems/routes.hpp"

namespace gridcheck {
namespace {

constexpr long double least_rounding = 1e-4L;
constexpr long double rounding_for_a_step = 1.0L / (1 << 24);  // What one addition of 32-bit floats can lose.

class CostComparison {
 public:
  CostComparison(const Problem& problem, const Instance& instance, std::size_t cells_in_route)
      : problem_(problem), instance_(instance), cells_in_route_(cells_in_route) {}

  /// Whether the cost in `given` lies from `least` up to that share above it.
  bool fits(const Outcome& given, const Answer& least, double tolerance) const {
    if (!least || (!given.answer && !given.decimal)) return !least && !given.answer && !given.decimal;
    constexpr long double just_over = 1 + 1e-12L;  // A share such as 0.2 is a little off in binary.
    const long double cost = given.decimal ? given.decimal->value : as_number(problem_, *given.answer);
    const long double low = as_number(problem_, *least);
    const long double high = tolerance == any_tolerance ? HUGE_VALL : low + std::abs(low) * tolerance * just_over;
    const long double nearest = std::clamp(cost, low, high);
    if (cost == nearest || !has_fractions(problem_)) return cost == nearest;
    return (given.decimal && may_be_rounded(*given.decimal, nearest)) ||
           is_rounding(std::abs(cost - nearest) / std::abs(nearest));
  }

 private:
  /// Counting the steps takes a search, so the cases that need none come first.
  bool is_rounding(long double share) const {
    if (share <= least_rounding) return true;
    if (share > rounding_for_a_step * instance_.grid.cells()) return false;
    Route best;
    oracles::dijkstra(problem_, instance_, &best);
    return share <= rounding_for_a_step * std::max(best.size(), cells_in_route_);
  }

  const Problem& problem_;
  const Instance& instance_;
  std::size_t cells_in_route_;
};

/// What is wrong with a reply that has a route, if anything.
std::string route_fault(Outcome& outcome, const Problem& problem, const Instance& instance, const Answer& expected) {
  FollowedRoute followed = follow(problem, instance, outcome.route);
  outcome.route = std::move(followed.cells);
  if (!followed.fault.empty()) return followed.fault;
  const CostComparison costs(problem, instance, outcome.route.size());
  const double tolerance = problem.rules.tolerance.value_or(0);
  const bool is_good = costs.fits({.answer = followed.cost}, expected, tolerance);
  if (is_good && (outcome.gives == Gives::route || costs.fits(outcome, followed.cost, 0))) return "";

  if (outcome.gives == Gives::route) outcome.answer = followed.cost;
  if (outcome.gives == Gives::route && followed.cost && has_fractions(problem))
    outcome.decimal = {exact_cost(problem, instance, outcome.route)};
  const std::string its_cost = cost_text(problem, instance, outcome.route);
  if (!costs.fits(outcome, followed.cost, 0)) {
    return fmt::format("answers {}, beside {}",
                       outcome.decimal && followed.cost
                           ? stated_text(outcome.decimal->value, exact_cost(problem, instance, outcome.route))
                           : given_text(problem, outcome),
                       followed.cost ? "a route that costs " + its_cost : "an empty route");
  }
  if (!followed.cost) return "finds no route";
  return fmt::format("takes a route that costs {}{}", its_cost,
                     tolerance > 0 ? fmt::format(", which is over {:g}% more", 100 * tolerance) : "");
}

/// The rules are unknown, so fractions are compared as they would be on a short route.
bool agrees(const Outcome& given, const TrustedAnswer& trusted) {
  if (!given.decimal && !trusted.decimal) return given.answer == trusted.answer;
  const long double ours = given.decimal ? given.decimal->value : static_cast<long double>(given.answer.value());
  const long double theirs =
      trusted.decimal ? trusted.decimal->value : static_cast<long double>(trusted.answer.value());
  return std::abs(ours - theirs) <= least_rounding * std::abs(theirs) ||
         (given.decimal && may_be_rounded(*given.decimal, theirs)) ||
         (trusted.decimal && may_be_rounded(*trusted.decimal, ours));
}

}  // namespace

Outcome judged(Outcome outcome, const Problem& problem, const Instance& instance, const Answer& expected) {
  if (outcome.failed() || outcome.is_skipped()) return outcome;
  if (outcome.trusted) {
    if (!agrees(outcome, *outcome.trusted)) outcome.verdict = Verdict::wrong_answer;
    return outcome;
  }
  if (outcome.gives != Gives::cost) {
    outcome.cause = route_fault(outcome, problem, instance, expected);
    if (!outcome.cause.empty()) outcome.verdict = Verdict::wrong_answer;
    return outcome;
  }
  const double tolerance = problem.rules.tolerance.value_or(0);
  if (tolerance == any_tolerance && (outcome.answer || outcome.decimal))
    throw InputError(
        "--tolerance any asks only for a legal route, so it needs routes, and the solver gave a cost alone");
  const bool is_exact = !outcome.decimal && outcome.answer == expected;
  if (!is_exact && !CostComparison(problem, instance, 0).fits(outcome, expected, tolerance))
    outcome.verdict = Verdict::wrong_answer;
  return outcome;
}

std::string given_text(const Problem& problem, const Outcome& outcome) {
  if (outcome.decimal) return decimal_text(outcome.decimal->value);
  if (!outcome.trusted) return answer_text(problem, outcome.answer);
  return answer_or_truth_text(outcome.answer, outcome.trusted->is_a_truth_value);
}

std::string expected_text(const Problem& problem, const Instance& instance, const Outcome& outcome) {
  if (!outcome.trusted) return expected_text(problem, instance);
  return given_text(
      problem, {.answer = outcome.trusted->answer, .decimal = outcome.trusted->decimal, .trusted = outcome.trusted});
}

std::string failure_text(const Problem& problem, const Outcome& outcome) {
  return outcome.cause.empty() ? "got " + given_text(problem, outcome) : "but the solver " + printable(outcome.cause);
}

}  // namespace gridcheck
