#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/programs/answer_reader.hpp"
#include "cli/programs/hints/hints.hpp"
#include "harness/generate/judge_constraints.hpp"
#include "harness/run/check_loop.hpp"
#include "oracles/oracles.hpp"
#include "problems/messages.hpp"
#include "problems/rules.hpp"

namespace gridcheck::cli {
namespace {

struct Assumption {
  std::string option;
  std::string fails_on;
  std::function<void(Setup&)> grant;
  bool is_about_no_route = false;  ///< It rules no grid out, but changes how those without a route are judged.
};

/// In the order in which they are tried.
std::vector<Assumption> assumptions_for(const Setup& given, const Report& report) {
  const Counterexample& found = report.counterexample.value();
  const InputSpace& space = given.space;
  std::vector<Assumption> all;
  const std::optional<std::string> said = AnswerReader(space.problem, given.program.answer, {}).find(found.output);
  const bool answered = report.verdict == Verdict::wrong_answer || report.verdict == Verdict::bad_output;
  if (!found.expected && answered && said && said->size() <= 40 && said->find('\n') == std::string::npos) {
    all.push_back({shell_line(option_words("--unreachable", *said)), "grids with no route",
                   [said](Setup& setup) { setup.program.unreachable = said; }, true});
  }
  if (legend_of(space.problem).has_walls)
    all.push_back({"--open-ends", "grids with a blocked end", [](Setup& setup) { setup.space.open_ends = true; }});
  if (can_lack_route(space.problem)) {
    all.push_back({"--solvable", "grids with no route", [](Setup& setup) {
                     setup.space.solvable = true;
                     setup.space.shapes = setup.space.shapes.from(setup.space.fewest_route_cells());
                   }});
  }
  const Value highest = std::ranges::max(found.instance.grid.values());
  Value high = highest > 100 ? 100 : 1000;
  while (high < 1'000'000'000 && 10 * high < highest) high *= 10;
  if (!space.permutation && space.values.low < high && high < space.values.high) {
    const Assumption low_heights{fmt::format("--values {}..{}", space.values.low, high), "huge heights",
                                 [high](Setup& setup) { setup.space.values.high = high; }};
    all.push_back(low_heights);
  }
  all.push_back({"--square", "grids that are not square", [](Setup& setup) { setup.space.shapes.square = true; }});
  all.push_back(
      {"--min-cells 2", "a single cell", [](Setup& setup) { setup.space.shapes = setup.space.shapes.from(2); }});
  const Constraints leetcode{.judge = Judge::leetcode};
  const bool often_permuted =
      poses(leetcode.judge, space.problem) && with_promises(leetcode, space.problem).permutation;
  if (often_permuted && space.values.low <= 0 && space.values.high >= 1'000'000) {
    all.push_back({"--values permutation", "heights that repeat or leave gaps",
                   [](Setup& setup) { setup.space.permutation = true; }});
  }
  return all;
}

class AssumptionSearch {
 public:
  AssumptionSearch(const Setup& given, const Report& report, int jobs) : given_(given), report_(report), jobs_(jobs) {}

  /// Grants one assumption after another, each of which the last failure broke, until a search finds nothing.
  bool find_enough() {
    std::vector<Assumption> untried = assumptions_for(given_, report_);
    for (Instance failing = report_.counterexample.value().instance; !interrupted();) {
      const auto broken = std::ranges::find_if(untried, [&](const Assumption& one) { return breaks(failing, one); });
      if (broken == untried.end()) return false;
      granted_.push_back(std::move(*broken));
      untried.erase(broken);
      SearchResult searched = search_with(granted_);
      if (!searched.failure) return accept(searched);
      failing = std::move(searched.failure->instance);
    }
    return false;
  }

  /// The last one is needed, since there was a failure without it.
  void drop_the_needless() {
    for (auto i = std::ssize(granted_) - 2; i >= 0; --i) {
      std::vector<Assumption> fewer = granted_;
      fewer.erase(fewer.begin() + i);
      const auto rules_out = [&](const Assumption& one) { return breaks(report_.counterexample->instance, one); };
      if (std::ranges::any_of(fewer, rules_out) && accept(search_with(fewer))) granted_ = std::move(fewer);
    }
  }

  std::string note() const {
    std::vector<std::string> options;
    std::vector<std::string> causes;
    for (const Assumption& one : granted_) {
      options.push_back(one.option);
      causes.push_back(one.fails_on);
    }
    return fmt::format("it may fail only on {}: it passed {} with {}", fmt::join(causes, " and on "),
                       counted(passed_, "case"), fmt::join(options, " "));
  }

 private:
  bool breaks(const Instance& instance, const Assumption& assumption) const {
    if (assumption.is_about_no_route) return !oracles::dijkstra(given_.space.problem, instance);
    Setup setup = given_;
    assumption.grant(setup);
    return !setup.space.allows(instance);
  }

  SearchResult search_with(const std::vector<Assumption>& assumptions) const {
    Setup setup = given_;
    for (const Assumption& one : assumptions) one.grant(setup);
    if (setup.space.permutation) setup.space.values = given_.space.values;
    // Larger grids would spend the time on few cases.
    const Shape failed = report_.counterexample->instance.grid.shape();
    const std::int64_t side = std::max({failed.rows, failed.cols, 20});
    if (!setup.space.shapes.smallest() || interrupted()) return {};
    const Generator generator(setup.space);
    const Subject subject = setup.subject();
    const auto case_at = [&](std::int64_t number, std::int64_t most_cells) {
      return std::optional{generator.at(report_.seed, number, most_cells)};
    };
    return search(setup.space.problem, {&subject, 1},
                  {.case_at = case_at,
                   .last_case = std::max<std::int64_t>(subject.budget.patience, 10 * report_.cases),
                   .time = Seconds{3},
                   .jobs = jobs_,
                   .timeout = Seconds{3},
                   .most_cells = side * side});
  }

  /// A pass says little unless it lasted much longer than the search that failed, and reached grids as large.
  bool accept(const SearchResult& searched) {
    if (searched.failure || searched.cases < std::max<std::int64_t>(5, 3 * report_.cases)) return false;
    if (searched.coverage.largest.cells() < report_.counterexample->instance.grid.cells()) return false;
    passed_ = searched.cases;
    return true;
  }

  const Setup& given_;
  const Report& report_;
  int jobs_;
  std::vector<Assumption> granted_;
  std::int64_t passed_ = 0;
};

}  // namespace

std::optional<std::string> hidden_assumptions(const Setup& setup, const Report& report, int jobs) {
  AssumptionSearch assumptions(setup, report, jobs);
  if (!assumptions.find_enough()) return std::nullopt;
  assumptions.drop_the_needless();
  return assumptions.note();
}

}  // namespace gridcheck::cli
