// Each law becomes one test for each problem that it holds for, and one more that shows it catching a planted bug.
#include "properties/laws/laws.hpp"

#include <map>
#include <set>

#include <gmock/gmock.h>

#include "oracles/oracles.hpp"
#include "problems/catalogue.hpp"
#include "problems/cells.hpp"
#include "problems/rules.hpp"
#include "properties/check/case_store.hpp"
#include "properties/check/scratch_folder.hpp"
#include "properties/laws/property.hpp"
#include "properties/planted/catalogue.hpp"

namespace gridcheck::laws {
namespace {

using solvers::NamedSolver;
using testing::HasSubstr;

struct Mutant {
  std::string problem;
  NamedSolver solver;
};

Mutant planted_bug(const std::string& problem, const std::string& name) {
  return {problem,
          {name, "", [solve = planted::bug(problem, name).solve](const Instance& in, Route*) { return solve(in); }}};
}

Mutant stops_one_cell_short() {
  const auto solve = [](const Instance& in, Route* route) {
    const Answer answer = oracles::dijkstra(problem("staircases"), in, route);
    if (route != nullptr && route->size() > 1) route->pop_back();
    return answer;
  };
  return {"staircases", {"stops-short", "", solve}};
}

Mutant counts_sideways_steps() { return {"staircases", solvers::solvers_for("maze").front()}; }

struct Claim {
  std::string sentence;
  Law law;
  std::vector<std::string> problems;
  Mutant caught;
  int max_size = 300;
};

std::vector<std::string> all_but(const std::set<std::string>& excepted = {}) {
  std::vector<std::string> names;
  for (const Problem& known : problems()) {
    if (!excepted.contains(known.name)) names.push_back(known.name);
  }
  return names;
}

std::vector<Claim> claims() {
  return {
      {"EverySolverAgreesWithEveryOracle", agrees_with_the_oracles, all_but(), planted_bug("effort", "closed-on-push")},
      {"AnyTwoCellsCanBeTheEnds",
       agrees_between_other_ends,
       {"hill", "hill-any"},
       planted_bug("hill", "corner-start"),
       80},
      {"ARouteIsLegalJoinsTheEndsAndCostsTheAnswer", returns_a_best_route, all_but(), stops_one_cell_short()},
      {"MirroringKeepsTheAnswer", survives_mirroring, all_but(), planted_bug("arrows", "never-up")},
      {"TransposingKeepsTheAnswer", survives_transposing, all_but({"staircases"}), planted_bug("maze", "never-left")},
      {"SwappingTheEndsKeepsTheAnswer", survives_swapping_ends, all_but({"arrows", "hill", "hill-any"}),
       planted_bug("swim", "free-start")},
      {"OpeningAWallNeverMakesItWorse",
       lowering_never_hurts,
       {"staircases", "maze", "obstacles"},
       planted_bug("maze", "zero-for-no-route")},
      {"LoweringACellNeverMakesItWorse", lowering_never_hurts, {"swim"}, planted_bug("swim", "greedy")},
      {"NoDetourIsCheaperThanTheAnswer", no_detour_is_cheaper, all_but({"hill-any"}),
       planted_bug("swim", "plain-queue")},
      {"TheCountHasTheParityOfTheRowDifference", has_parity_of_rows, {"staircases"}, counts_sideways_steps()},
      {"AnIncreasingMapOfHeightsMapsTheAnswer",
       commutes_with_rescaling,
       {"swim"},
       planted_bug("swim", "16-bit-heights")},
      {"TheAnswerIsTheBestOfTheSingleStarts",
       is_best_single_start,
       {"hill-any"},
       planted_bug("hill-any", "s-is-not-a"),
       24},
  };
}

/// Our solvers take any ends and any heights.
Constraints anything(const Problem& problem, int max_size = 300) {
  const bool heights = problem.notation == Notation::numbers;
  return {.max_size = max_size, .values = heights ? std::optional{problem.values} : std::nullopt, .any_ends = true};
}

void expect_holds(Law law, const Problem& problem, int max_size, std::span<const NamedSolver> solvers) {
  const testing::TestInfo& test = *testing::UnitTest::GetInstance()->current_test_info();
  const Violation violation =
      check_law(law, problem, anything(problem, max_size), solvers, std::filesystem::absolute(".gridcheck"));
  if (violation)
    FAIL() << *violation << "again: " << command_to_repeat(std::string(test.test_suite_name()) + "." + test.name());
}

void expect_caught(const Claim& claim) {
  const Problem& rules = problem(claim.caught.problem);
  const ScratchFolder saved;
  const Violation violation =
      check_law(claim.law, rules, anything(rules, claim.max_size), {&claim.caught.solver, 1}, saved.path());
  ASSERT_TRUE(violation.has_value());
  const std::vector<std::filesystem::path> files = case_files_at(saved.path());
  ASSERT_EQ(files.size(), 1) << *violation;
  const Instance smallest = load_case(files.front()).instance;
  EXPECT_LE(smallest.grid.cells(), rules.notation == Notation::letters ? 30 : 12) << *violation;
  EXPECT_THAT(*violation, testing::AllOf(HasSubstr(to_text(rules, smallest)), HasSubstr("expected ")));
}

/// The other oracles stand in as solvers, against Dijkstra.
void expect_oracles_agree(const Problem& problem) {
  for (const oracles::Oracle& oracle : oracles::all().subspan(1)) {
    if (!oracle.applies(problem, {1, 1})) continue;
    const NamedSolver solver{std::string(oracle.name), "",
                             [&](const Instance& in, Route*) { return oracle.solve(problem, in); }};
    const Law law = oracle.applies(problem, {300, 300}) ? agrees_with_the_oracles : agrees_between_other_ends;
    expect_holds(law, problem, oracle.applies(problem, {300, 300}) ? 300 : 4, {&solver, 1});
  }
}

/// Asks `falsify` for its cases, so that this is the mix that the laws really get.
void expect_a_good_mix(const Problem& problem) {
  std::map<std::string, int> seen;
  falsify(problem, anything(problem), [&](const Instance& in) {
    const Shape shape = in.grid.shape();
    const bool walled = problem.notation == Notation::walls;
    ++seen["cases"];
    ++seen[oracles::dijkstra(problem, in) ? "a route" : "no route"];
    seen["smallest"] += shape.cells() == (problem.notation == Notation::letters ? 2 : 1);
    seen["strip"] += std::min(shape.rows, shape.cols) == 1 && shape.cells() > 8;
    seen["wider than a word"] += shape.cols > 64;
    seen["300×300"] += shape == Shape{300, 300};
    seen["blocked end"] += walled && (in.grid[in.from] == wall_cell || in.grid[in.to] == wall_cell);
    return true;
  });
  SCOPED_TRACE(testing::PrintToString(seen));
  for (const char* kind : {"smallest", "strip", "wider than a word", "300×300"}) EXPECT_GT(seen[kind], 0) << kind;
  EXPECT_GT(seen["a route"], seen["cases"] * 55 / 100);
  EXPECT_EQ(seen["blocked end"] > seen["cases"] / 25, problem.notation == Notation::walls);
  EXPECT_EQ(seen["no route"] > seen["cases"] / 20, can_lack_route(problem));
}

void add_test(const std::string& suite, const std::string& name, const std::function<void()>& body) {
  struct Case : testing::Test {
    explicit Case(std::function<void()> to_run) : run(std::move(to_run)) {}
    void TestBody() override { run(); }
    std::function<void()> run;
  };
  testing::RegisterTest(suite.c_str(), name.c_str(), nullptr, nullptr, __FILE__, __LINE__,
                        [body]() -> testing::Test* { return new Case(body); });
}

/// `hill-any` becomes `HillAny`.
std::string suite_of(std::string name) {
  for (std::size_t i = 0; i < name.size(); i = name.find('-', i)) {
    if (name[i] == '-') name.erase(i, 1);
    name[i] = static_cast<char>(std::toupper(name[i]));
  }
  return name;
}

[[maybe_unused]] const bool registered = [] {
  for (const Claim& claim : claims()) {
    for (const std::string& name : claim.problems) {
      add_test(suite_of(name), claim.sentence,
               [=] { expect_holds(claim.law, problem(name), claim.max_size, solvers::solvers_for(name)); });
    }
    add_test("APlantedBugFails", claim.sentence, [=] { expect_caught(claim); });
  }
  for (const Problem& known : problems()) {
    add_test(suite_of(known.name), "TheOraclesAgreeWithEachOther", [&] { expect_oracles_agree(known); });
    add_test(suite_of(known.name), "GeneratedGridsCoverEveryKindOfCase", [&] { expect_a_good_mix(known); });
  }
  return true;
}();

}  // namespace
}  // namespace gridcheck::laws
