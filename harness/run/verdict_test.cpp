#include "harness/run/verdict.hpp"

#include <cmath>

#include <gmock/gmock.h>

#include "gridcheck/fuzz.hpp"
#include "harness/report/case_store.hpp"
#include "harness/system/scratch_folder.hpp"
#include "oracles/oracles.hpp"
#include "problems/catalogue.hpp"
#include "problems/rules.hpp"
#include "properties/planted/catalogue.hpp"

namespace gridcheck {
namespace {

const Problem& octile() { return problem_or_variant("maze-eight"); }

Outcome verdict_on(const SolverReply& reply, const Instance& in, const RouteRules& rules = {}) {
  const Problem asked = with_rules(octile(), rules);
  return judged(outcome_of(reply), asked, in, oracles::dijkstra(asked, in));
}

TEST(Verdict, ForgivesRoundingAndNothingMore) {
  const Instance field = corner_to_corner(Grid({3, 4}));  // 1 + 2√2 = 3.828427…
  for (const double cost : {3.82842712, 3.83, 3.828, 3.8287}) EXPECT_FALSE(verdict_on(cost, field).failed()) << cost;
  for (const double cost : {3.8, 3.82, 3.829, 4.0, HUGE_VAL}) EXPECT_TRUE(verdict_on(cost, field).failed()) << cost;
  EXPECT_EQ(verdict_on(NAN, field).verdict, Verdict::bad_output);
}

TEST(Verdict, ForgivesALongRouteMoreByItsStepsNotByItsGrid) {
  EXPECT_FALSE(verdict_on(20'000 * 1.001, corner_to_corner(Grid({1, 20'001}))).failed());
  EXPECT_TRUE(verdict_on(20'000 * 1.002, corner_to_corner(Grid({1, 20'001}))).failed());
  EXPECT_TRUE(verdict_on(100 * 1.001, {Grid({1, 20'001}), {0, 0}, {0, 100}}).failed());
}

TEST(Verdict, LetsACostLieAboveTheBestByTheToleranceAndNeverBelow) {
  const Instance strip = corner_to_corner(Grid({1, 6}));
  for (const MoveSet moves : {MoveSet::four, MoveSet::eight}) {
    EXPECT_FALSE(verdict_on(6.0, strip, {.moves = moves, .tolerance = 0.2}).failed());
    EXPECT_TRUE(verdict_on(6.1, strip, {.moves = moves, .tolerance = 0.2}).failed());
    EXPECT_TRUE(verdict_on(4.9, strip, {.moves = moves, .tolerance = 0.2}).failed());
  }
  const Route wandering{{0, 4}, {0, 0}, {0, 5}};
  EXPECT_EQ(verdict_on(wandering, strip, {.tolerance = 0.2}).cause,
            "takes a route that costs 13, which is over 20% more");
  EXPECT_FALSE(verdict_on(wandering, strip, {.tolerance = any_tolerance}).failed());
  EXPECT_EQ(verdict_on(Route{}, strip, {.tolerance = any_tolerance}).cause, "finds no route");
  EXPECT_THROW(verdict_on(5.0, strip, {.tolerance = any_tolerance}), InputError);
}

TEST(Verdict, WantsACostBesideARouteToBeItsOwn) {
  const Instance strip = corner_to_corner(Grid({1, 6}));
  EXPECT_EQ(verdict_on({6, {{0, 5}}}, strip, {.tolerance = 0.5}).cause, "answers 6, beside a route that costs 5");
  EXPECT_EQ(verdict_on({5, {}}, strip).cause, "answers 5, beside an empty route");
}

Route best_route(const Instance& in) {
  Route route;
  solve_with_fractions(octile(), in, &route);
  return route;
}

TEST(Library, ChecksRoutesAndSavesTheirRules) {
  const ScratchFolder folder;
  const Options options{
      .seed = 1, .cases = 100, .constraints = {.max_size = 12, .any_ends = true}, .save_dir = folder.path()};
  EXPECT_TRUE(check_routes(octile(), best_route, options).passed());
  const ReplyingSolver wrong = planted::bug("maze", "cuts-corners").find;
  const Counterexample found = check_routes(octile(), wrong, options).counterexample.value();
  EXPECT_EQ(found.expected_cost, 2);
  EXPECT_EQ(found.actual_route, (Route{{0, 0}, {1, 1}}));
  EXPECT_EQ(found.both_routes, "best: 2    yours: not legal\nA*         A.\n#B         #B\n");
  EXPECT_EQ(load_case(found.file).rules, octile().rules);
  EXPECT_FALSE(replay_routes(octile(), wrong, found.file).passed());
  EXPECT_THROW(replay_routes(problem("maze"), wrong, found.file), InputError) << "it is no case of a plain maze";
}

TEST(Library, RefusesFractionsWhereItDealsInAnswers) {
  const auto says = [](const char* name) { return testing::ThrowsMessage<InputError>(testing::HasSubstr(name)); };
  EXPECT_THAT([] { solve(octile(), corner_to_corner(Grid({2, 2}))); }, says("solve_with_fractions"));
  EXPECT_THAT([] { check(octile(), [](const Instance&) { return Answer{}; }); }, says("check_routes"));
}

TEST(Library, TakesTheRulesOfAJudge) {
  const auto cells_on_the_way = [](const Instance& in) { return solve(problem_or_variant("maze-king"), in); };
  const Options options{.seed = 1, .cases = 60, .constraints = {.judge = Judge::leetcode}, .save_dir = ""};
  EXPECT_TRUE(check(problem("maze"), cells_on_the_way, options).passed());
  EXPECT_FALSE(check(with_rules(problem("maze"), {.count_start = false}), cells_on_the_way, options).passed());
}

TEST(Library, TellsTheKindOfAFuzzedSolverByWhatItReturns) {
  const auto fraction = [](const Instance& in) { return solve_with_fractions(octile(), in); };
  EXPECT_TRUE(fuzz_detail::target({octile(), best_route}).route_solver);
  EXPECT_TRUE(fuzz_detail::target({octile(), fraction, {.any_ends = true}}).route_solver);
  EXPECT_TRUE(fuzz_detail::target({.problem = problem("maze"), .solver = [](const Instance&) { return 1; }}).solver);
}

}  // namespace
}  // namespace gridcheck
